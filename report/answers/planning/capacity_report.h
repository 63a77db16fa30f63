/* The answer of `capacity`. */
#ifndef REPORT_ANSWERS_PLANNING_CAPACITY_REPORT_H
#define REPORT_ANSWERS_PLANNING_CAPACITY_REPORT_H

#include "report/render/output.h"
#include "study/capacity/sizing.h"

void capacity_report(const Sizing *sizing, Output *output);

/* Parts of it. */
void capacity_report_data(const Sizing *sizing, Output *output);
void capacity_report_figures(const Sizing *sizing, Page *page);

static inline Measure target_measure(TargetKind kind)
{
    return kind == TARGET_CPU ? MEASURE_SHARE : MEASURE_TIME;
}

/* Whether another configuration is as good an answer as the best, as far as the searches can tell. */
bool capacity_ties_with_best(const Sizing *sizing, size_t point);

#endif
