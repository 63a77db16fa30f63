/* An operator's first question of a slow NFS server: is it the clients, the network, the threads, the disks
 * or a lock? Each is judged by the tables that bear on it. */
#ifndef EVIDENCE_READERS_NFS_NFS_LIMITS_H
#define EVIDENCE_READERS_NFS_NFS_LIMITS_H

#include "evidence/readers/evidence.h"

typedef enum {
    SUSPECT_CLIENTS,
    SUSPECT_NETWORK,
    SUSPECT_THREADS,
    SUSPECT_DISKS,
    SUSPECT_LOCK,
    SUSPECT_COUNT
} NfsSuspect;
typedef enum { NFS_LIMIT_UNKNOWN, NFS_LIMIT_UNLIKELY, NFS_LIMIT_LIKELY } NfsLikelihood;

extern const char *const nfs_suspect_names[SUSPECT_COUNT], *const nfs_likelihood_names[NFS_LIMIT_LIKELY + 1];

typedef struct {
    NfsLikelihood likelihood;
    const char *reason;  /* a clause; NULL if no table bears on it */
    const char *command; /* whose output would tell; NULL unless it is unknown */
} NfsFinding;

typedef struct {
    const char *answer; /* whole sentences; NULL if no table is of NFS, and then the rest is empty */
    NfsFinding findings[SUSPECT_COUNT];
} NfsLimits;

/* The lock at which most threads wait. */
typedef struct {
    const char *name; /* NULL if there is none */
    double waiters;   /* on average; NAN if nothing tells */
} BusiestLock;

/* By the lock tables that say how long they cover. `seconds` stands in for that, and may be 0. */
BusiestLock busiest_lock_of(const EvidenceFile *file, double seconds);

NfsLimits nfs_limits_find(Arena *arena, const EvidenceFile *files, size_t count, BusiestLock lock);

/* The last table that has the figure; or NULL. */
const Evidence *table_with_figure(const EvidenceFile *files, size_t count, const char *figure);

#endif
