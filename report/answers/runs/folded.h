/* CPU time as folded stacks, the input of flame graphs. */
#ifndef REPORT_ANSWERS_RUNS_FOLDED_H
#define REPORT_ANSWERS_RUNS_FOLDED_H

#include "model/result/result.h"

/* A line for each call path, with its nanoseconds of CPU time in each simulated second. */
void folded_write(const Result *result, Text *out);

#endif
