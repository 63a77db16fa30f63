/* Giving a topology its levels and their hand-offs, from the best that the files hold. */
#ifndef INFER_MACHINES_LEVELS_H
#define INFER_MACHINES_LEVELS_H

#include "base/notes.h"
#include "evidence/readers/evidence.h"
#include "model/scenario/machine.h"

/* From a table of core-to-core latencies. `topology` holds what other files told, which names the levels. */
bool levels_from_latencies(Arena *arena, const Evidence *table, Topology *topology, Notes *notes,
                           Error *error);

/* With nothing measured: the hand-offs of `base`, which may be NULL, or else typical ones, stretched by the
 * firmware's distances. All are marked as assumed. */
void levels_assume(Arena *arena, const Machine *base, Topology *topology);

#endif
