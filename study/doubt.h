/* Which unknown widens an interval most, and so which measurement would narrow it. */
#ifndef STUDY_DOUBT_H
#define STUDY_DOUBT_H

#include "study/ensemble.h"
#include "study/statistics.h"

/* Names an unknown only if its link with the figure is stronger than chance would give any of them. The
 * texts live in `arena`. */
Doubt doubt_find(const Ensemble *ensemble, Replicates figure, Arena *arena);

#endif
