/* The curves of a sweep, drawn. */
#ifndef REPORT_ANSWERS_PLANNING_SWEEP_FIGURES_H
#define REPORT_ANSWERS_PLANNING_SWEEP_FIGURES_H

#include "report/render/page.h"
#include "study/sweep/scaling.h"

/* Something that is drawn against the axes of a sweep. */
typedef struct {
    const char *name, *title;
    Axis y;
    Estimate (*of)(const Result *run);
    MetricGroup group; /* with `key`, what it is called under `observed` */
    const char *key;
} SweptMetric;

enum { SWEPT_METRIC_COUNT = 3 };

extern const SweptMetric swept_metrics[SWEPT_METRIC_COUNT];

/* One figure for each of those, with what was measured on the same curves. */
void sweep_draw(const Sweep *sweep, const Scaling *curves, size_t count, Page *page);

#endif
