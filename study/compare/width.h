/* Where the width of a gain's interval comes from, and which measurement would narrow it. */
#ifndef STUDY_COMPARE_WIDTH_H
#define STUDY_COMPARE_WIDTH_H

#include "study/runs/ensemble.h"
#include "study/statistics/statistics.h"

#define LOCKS_COMMAND "perf lock contention -ab -- sleep 5"
#define LINES_COMMAND "perf c2c record -a -- sleep 5 && perf c2c report --stdio"

/* Fills in `width` and `doubt` of a change that has its members and its stake. `logs` are the speed-ups of
 * its pairs, and `own` its ensemble, which may have more unknowns than the baseline's. */
void width_apportion(const Ensemble *shared, const Ensemble *own, Replicates logs, double model_error,
                     const Result *baseline, ChangeResult *change, Arena *arena);

#endif
