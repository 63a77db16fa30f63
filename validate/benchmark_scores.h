/* How wrong the predictions of some benchmark points are. */
#ifndef VALIDATE_BENCHMARK_SCORES_H
#define VALIDATE_BENCHMARK_SCORES_H

#include "validate/benchmarks.h"

/* Fills in `usl` for one curve, from its first three points. */
void benchmarks_predict_by_usl(BenchmarkPoint *curve, size_t count);

/* Fills in the summaries, from the points that were not fitted on. */
void benchmarks_score(BenchmarkScore *score, const BenchmarkPoint *points, size_t count);

#endif
