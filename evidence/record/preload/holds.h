/* Counting acquisitions and waits, and knowing which locks a thread holds. */
#ifndef EVIDENCE_RECORD_PRELOAD_HOLDS_H
#define EVIDENCE_RECORD_PRELOAD_HOLDS_H

#include "evidence/record/preload/entries.h"

/* Before the lock is asked for, so that the search is not part of its hold. */
void holds_prepare(LockCall *call);

/* The thread is about to ask, and would wait. */
void holds_ask(LockCall *call, bool is_taken);

/* It is now held. */
void holds_begin(const LockCall *call);

/* The lock is about to be released: for good, or to wait for `condition`. One that this thread was not seen
 * to take is passed over, and its section is empty. */
CriticalSection holds_end(const void *lock, const void *condition);

void holds_note_making(LockCall *call);
void holds_note_signal(const void *condition);

#endif
