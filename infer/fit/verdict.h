/* Whether a fit explains the data, and the words for it. */
#ifndef INFER_FIT_VERDICT_H
#define INFER_FIT_VERDICT_H

#include "infer/fit/assessment.h"

/* Sets `explained` and `verdict` from the rest of the fit. */
void verdict_reach(const Assessment *assessment, const Observed *observed);

/* Writes under `fitted` what every later answer should know of the fit. */
void verdict_record(const Assessment *assessment, const Observed *observed, Scenario *scenario);

#endif
