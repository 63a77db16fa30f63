/* One change's gain, from its paired runs. */
#ifndef STUDY_COMPARE_GAIN_H
#define STUDY_COMPARE_GAIN_H

#include "study/runs/treatment.h"

/* Fills in the gain of a change that has its run, and all that goes into it. The run is rescaled by what the
 * baseline's runs differ from those that it was paired with, so that after / before is exactly the gain. */
void gain_estimate(const Treatment *changed, const Treatment *baseline, double model_error,
                   Comparison *comparison, ChangeResult *change);

#endif
