/* How the instances of a group of locks are shared among threads. */
#ifndef EVIDENCE_RECORD_LOCKS_LOCK_SHARING_H
#define EVIDENCE_RECORD_LOCKS_LOCK_SHARING_H

#include "evidence/record/locks/lock_groups.h"

/* By the ledger's threads. */
typedef struct {
    const bool *grows;
    double *scratch; /* zero between calls */
} ThreadTable;

/* Sets the sharing, and the numbers of instances and threads. */
void lock_sharing_find(const LockGroup *group, ThreadTable threads, SeenLockUse *use);

#endif
