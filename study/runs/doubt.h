/* Which unknown widens an interval most, and so which measurement would narrow it. */
#ifndef STUDY_RUNS_DOUBT_H
#define STUDY_RUNS_DOUBT_H

#include "study/runs/ensemble.h"
#include "study/statistics/statistics.h"

/* Names an unknown only if its link with the figure is stronger than chance would give any of them. The
 * texts live in `arena`. */
Doubt doubt_find(const Ensemble *ensemble, Replicates figure, Arena *arena);

#endif
