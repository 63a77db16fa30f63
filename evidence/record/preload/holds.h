/* Counting acquisitions, and timing waits and holds. */
#ifndef EVIDENCE_RECORD_PRELOAD_HOLDS_H
#define EVIDENCE_RECORD_PRELOAD_HOLDS_H

#include "evidence/record/ledger.h"

/* One call that may take a lock. */
typedef struct {
    const void *lock;
    LedgerEntry *first; /* of its site; NULL if the call is not to be counted */
    LedgerEntry *entry; /* of its lock; NULL if it is only to be counted */
    bool is_timed;
    bool is_sample;      /* it stands for those that were only counted */
    uint64_t wait_start; /* 0 unless it was found taken */
} LockCall;

/* Before the lock is tried, so that the search is not part of its hold. */
LockCall holds_prepare(const void *lock, const void *site, PthreadKind kind, LedgerAct act);

/* It was found taken. */
void holds_wait(LockCall *attempt);

/* It is now held. */
void holds_begin(const LockCall *attempt);

/* The lock is about to be released. One that this thread was not seen to take is passed over. */
void holds_end(const void *lock);

#endif
