/* Observed beside simulated: how well an ensemble explains `observed`, and what it says of each unknown. */
#ifndef FIT_ASSESSMENT_H
#define FIT_ASSESSMENT_H

#include "base/notes.h"
#include "fit/fit.h"
#include "study/observed/observed.h"

/* For the ensemble that `scenario` holds, by fresh runs of the usual length; the verdict is still to be
 * reached. It also writes there the operating points that the ensemble covers. */
Fit *assessment_make(Scenario *scenario, const Observed *observed, const StudyOptions *options, Notes *notes,
                     Error *error);

/* Sets `explained` and `verdict` from the rest of the fit. */
void verdict_reach(Fit *fit, const Observed *observed);

#endif
