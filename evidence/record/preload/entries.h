/* Finding the calling thread's entries in the ledger. */
#ifndef EVIDENCE_RECORD_PRELOAD_ENTRIES_H
#define EVIDENCE_RECORD_PRELOAD_ENTRIES_H

#include "evidence/record/preload/books.h"
#include "evidence/record/preload/modules.h"

/* One call that may take or make a lock. */
typedef struct {
    const void *lock;
    CallOrigin origin;
    PthreadKind kind;
    LedgerAct act;

    LedgerEntry *first;      /* of its site; NULL if the call is not to be counted */
    LedgerEntry *entry;      /* of its lock; NULL if it is only to be counted */
    bool is_scattered;       /* there was no room, so `entry` is that of another lock at the site */
    bool is_sample;          /* it stands for those that were only counted */
    bool was_taken;          /* when the thread looked */
    uint64_t wait_start;     /* 0 unless a wait is likely */
    CriticalSection section; /* that goes on, after a wait for a condition */
} LockCall;

void entries_find_site(ThreadBook *book, LockCall *call); /* sets `first`, if there is room */
void entries_find_lock(ThreadBook *book, LockCall *call); /* sets `entry` and `is_scattered` */

static inline LedgerEntry *held_entry(const HeldLock *held)
{
    return held->entry ? held->entry : held->first;
}

/* The lock's place in one of a book's tables of recent locks. */
static inline const void **entries_recent(const void **table, const void *lock)
{
    return &table[books_hash((uintptr_t)lock) >> (64 - RECENT_LOCK_BITS)];
}

static inline void entries_add_wait(LedgerEntry *entry, uint64_t wait)
{
    entry->contended++;
    entry->wait_total += wait;
    entry->wait_max = wait > entry->wait_max ? wait : entry->wait_max;
}

#endif
