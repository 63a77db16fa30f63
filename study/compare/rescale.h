/* A result as it would be if everything ran a little faster or slower. */
#ifndef STUDY_COMPARE_RESCALE_H
#define STUDY_COMPARE_RESCALE_H

#include "model/result/result.h"

void estimate_rescale(Estimate *estimate, double factor);

/* Multiplies its rates by `factor`, and divides its times. Shares and utilisations stay. */
void result_rescale(Result *result, double factor);

#endif
