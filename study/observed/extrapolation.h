/* Where a fit was made, and whether a result lies far from there. */
#ifndef STUDY_OBSERVED_EXTRAPOLATION_H
#define STUDY_OBSERVED_EXTRAPOLATION_H

#include "model/result/result.h"
#include "study/observed/observed.h"

/* Writes `fitted.covers` from a result at each observed point. Follows scenario_set_ensemble(). */
void extrapolation_record(Scenario *scenario, const Observed *observed, Result *const *results);

/* For a result of a fitted scenario. */
void extrapolation_mark(const Scenario *scenario, Result *result);

#endif
