/* From a ledger's entries to instances of locks, and from those to the groups that a programmer would call
 * one lock: all of one variable or member; or else those that were made in one place and are taken in the
 * same. */
#ifndef EVIDENCE_RECORD_LOCKS_LOCK_GROUPS_H
#define EVIDENCE_RECORD_LOCKS_LOCK_GROUPS_H

#include "evidence/record/locks/ledger_places.h"

/* A checked copy of an entry, since the program can write anything there, and may still be running. */
typedef struct {
    LedgerEntry entry;
    uint32_t number, process, image;
    size_t lock_file; /* after dlclose(), another library's lock may have the same address */
} CountedEntry;

typedef struct {
    double acquisitions, noise; /* what sampling is expected to have added to their square */
    double scattered;           /* acquisitions of other locks, which its entries stand for */
    double sightings;           /* those that were surely its own; the rest is of these */
    double by_chief;            /* of the thread that took it most */
    double thread_count;        /* effective */
} InstanceUse;

typedef struct {
    const CountedEntry *entries; /* by thread; some may be of its making, with no acquisitions */
    size_t entry_count;
    const CountedEntry *making; /* or NULL */
    VariableName name;
    InstanceUse use; /* by all threads */
    size_t group;
} CountedInstance;

typedef struct {
    const char *name; /* no two groups have the same */
    const CountedInstance *instances;
    size_t instance_count;
} LockGroup;

typedef struct {
    LockGroup *items;
    size_t count;
    const CountedEntry *entries;
    size_t entry_count;
    const LockGroup **of_entry; /* by the entry's number; or NULL */
} LockGroups;

/* They live in the places' arena, and have no names yet. */
LockGroups lock_groups_find(LedgerPlaces *places);

/* By the ledger's threads that are wanted; by all, if that is NULL. */
InstanceUse instance_use(const CountedInstance *instance, const bool *is_wanted);

#endif
