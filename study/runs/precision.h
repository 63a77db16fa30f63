/* Speed-ups pair by pair, and whether the noise in them and in the baseline is small yet. */
#ifndef STUDY_RUNS_PRECISION_H
#define STUDY_RUNS_PRECISION_H

#include "study/runs/treatment.h"

bool metric_is_rate(Metric metric); /* so that more is better */

/* Above 0 if going from `before` to `after` is better. */
double metric_log_speedup(Metric metric, double before, double after);

/* That of each run of a change over its control's; free() the values. */
Replicates paired_log_speedups(const Treatment *changed);

bool baseline_is_precise(const Treatment *baseline, bool stands_alone);

/* `other_doubt` is a standard deviation that the gain has beyond its runs, and that more would not lessen. */
bool change_is_precise(const Treatment *changed, double other_doubt);

#endif
