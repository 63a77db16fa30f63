/* Telling a server's workers, which are alike and grow in number with the CPUs, from threads that have a job
 * of their own. However long one of those holds a lock, more CPUs do not make it hold it more. */
#ifndef EVIDENCE_RECORD_LOCKS_LONE_THREADS_H
#define EVIDENCE_RECORD_LOCKS_LONE_THREADS_H

#include "evidence/record/locks/lock_groups.h"

typedef enum { THREAD_UNSEEN, THREAD_WORKS, THREAD_IS_LONE } ThreadRole;

/* A role for each of the ledger's threads. Where no pool of workers shows, every thread is one. */
const uint8_t *thread_roles_find(LedgerPlaces *places, const LockGroups *groups);

#endif
