/* Finding threads with a job of their own, among those that were started alike. */
#ifndef EVIDENCE_RECORD_LOCKS_LONE_THREADS_H
#define EVIDENCE_RECORD_LOCKS_LONE_THREADS_H

#include "evidence/record/locks/lock_groups.h"

/* Whether each of the ledger's threads is lone. */
const bool *lone_threads_find(LedgerPlaces *places, const LockGroups *groups);

#endif
