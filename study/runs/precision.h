/* Gains pair by pair, and whether the noise in them and in the baseline is small yet. */
#ifndef STUDY_RUNS_PRECISION_H
#define STUDY_RUNS_PRECISION_H

#include "study/runs/treatment.h"

/* What a figure going from `before` to `after` gains. */
double metric_gain(Metric metric, double before, double after);

/* The gain of each pair of runs; free() the values. */
Replicates paired_gains(const Treatment *baseline, const Treatment *changed);

/* The baseline comes first. */
bool treatments_are_precise(const Treatment *treatments, size_t count);

#endif
