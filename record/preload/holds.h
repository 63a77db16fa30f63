/* Counting acquisitions, and timing waits and holds. */
#ifndef RECORD_PRELOAD_HOLDS_H
#define RECORD_PRELOAD_HOLDS_H

#include "record/ledger.h"

/* Before the lock is tried, so that the search is not part of its hold. NULL if it is not to be counted. */
LedgerEntry *holds_prepare(const void *lock, const void *site, PthreadKind kind, LedgerAct act);

/* The lock is now held. `wait_start` is 0 if it was free. `entry` may be NULL. */
void holds_begin(LedgerEntry *entry, const void *lock, uint64_t wait_start);

/* The lock is about to be released. One that this thread was not seen to take is passed over. */
void holds_end(const void *lock);

#endif
