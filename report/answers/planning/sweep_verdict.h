/* What a sweep found, in a sentence: only what stands clear of the noise. */
#ifndef REPORT_ANSWERS_PLANNING_SWEEP_VERDICT_H
#define REPORT_ANSWERS_PLANNING_SWEEP_VERDICT_H

#include "report/render/output.h"
#include "study/sweep/scaling.h"

/* Of one curve, and of them all. Each starts in lower case and has no full stop. */
const char *verdict_of_curve(const Sweep *sweep, const Scaling *curve, Page *page);
const char *verdict_of_curves(const Sweep *sweep, const Scaling *curves, size_t count, Page *page);

json_t *verdict_json(const Sweep *sweep, const Scaling *curve);

#endif
