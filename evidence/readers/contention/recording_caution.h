/* Why a recording may not show how its server behaves on more CPUs. */
#ifndef EVIDENCE_READERS_CONTENTION_RECORDING_CAUTION_H
#define EVIDENCE_READERS_CONTENTION_RECORDING_CAUTION_H

#include "evidence/readers/evidence.h"

/* Whether much of the waiting for one of its locks is not accounted for by the holds, nor by the waking of
 * waiters. */
bool recording_has_unexplained_wait(const Evidence *table, const SeenLock *lock);

/* The part of the time for which the lock's busiest instance was held exclusively. */
double recording_lock_use(const Evidence *table, const SeenLock *lock);

/* Whether it has a pool whose threads seldom ran together, and not just because a lock kept them apart. */
bool recording_lacks_overlap(const Evidence *table);

/* NULL if there is none. */
const char *recording_caution(Arena *arena, const Evidence *table);

#endif
