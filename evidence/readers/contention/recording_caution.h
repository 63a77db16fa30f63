/* Why a recording may not show how its server behaves on more CPUs. */
#ifndef EVIDENCE_READERS_CONTENTION_RECORDING_CAUTION_H
#define EVIDENCE_READERS_CONTENTION_RECORDING_CAUTION_H

#include "evidence/readers/evidence.h"

/* The waits for a recorded lock that its holds, and the waking of its waiters, cannot account for. */
double recording_unexplained_wait(const SeenLock *lock);

/* Whether it has a pool, whose threads seldom ran together. */
bool recording_lacks_overlap(const Evidence *table);

/* NULL if there is none. */
const char *recording_caution(Arena *arena, const Evidence *table);

#endif
