/* Which unknown widens an interval most, and so which measurement would narrow it. */
#ifndef STUDY_RUNS_SENSITIVITY_H
#define STUDY_RUNS_SENSITIVITY_H

#include "study/runs/ensemble.h"
#include "study/statistics/statistics.h"

/* Names an unknown only if its link with the figure is stronger than chance would give any of them. The
 * members give `part` of the figure's whole variance. The texts live in `arena`. */
Sensitivity sensitivity_find(const Ensemble *ensemble, Replicates figure, double part, Arena *arena);

#endif
