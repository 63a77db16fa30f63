/* How wrong the predictions of some benchmark points are. */
#ifndef VALIDATE_SCORE_H
#define VALIDATE_SCORE_H

#include "validate/benchmarks.h"

/* Fills in `usl` for one curve, from its first three points. */
void score_predict_by_usl(BenchmarkPoint *curve, size_t count);

/* Fills in the summaries, from the points that were not fitted on. */
void score_summarise(BenchmarkScore *score, const BenchmarkPoint *points, size_t count);

#endif
