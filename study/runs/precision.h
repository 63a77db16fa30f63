/* Gains pair by pair, and whether the noise in them and in the baseline is small yet. */
#ifndef STUDY_RUNS_PRECISION_H
#define STUDY_RUNS_PRECISION_H

#include "study/runs/side.h"

/* What a figure going from `before` to `after` gains. */
double metric_gain(Metric metric, double before, double after);

/* The gain of each pair of runs; free() the values. */
Replicates paired_gains(const Side *baseline, const Side *changed);

/* The baseline comes first. */
bool sides_are_precise(const Side *sides, size_t count);

#endif
