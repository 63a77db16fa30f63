/* Seeing a lock that a program builds from a mutex, a condition and a flag, as CPython builds its GIL.
 *
 * A critical section from a site that sometimes waits for the condition may have taken such a lock, and the
 * thread's next section under that mutex would then release it. A queue of work looks the same, except that
 * its takers overlap or do not signal. Both are counted, and hotline judges. */
#ifndef EVIDENCE_RECORD_PRELOAD_BUILT_LOCKS_H
#define EVIDENCE_RECORD_PRELOAD_BUILT_LOCKS_H

#include "evidence/record/preload/entries.h"

/* The mutex is held in each of these. */
void built_locks_note_wait(ThreadBook *book, HeldLock *mutex, const void *condition);
void built_locks_begin_section(ThreadBook *book, HeldLock *mutex);
void built_locks_end_section(ThreadBook *book, const HeldLock *mutex);

void built_locks_note_signal(ThreadBook *book, const void *condition);

#endif
