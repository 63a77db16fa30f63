/* The answer of `sweep`. */
#ifndef REPORT_ANSWERS_PLANNING_SWEEP_REPORT_H
#define REPORT_ANSWERS_PLANNING_SWEEP_REPORT_H

#include "report/render/output.h"
#include "study/sweep/sweep.h"

/* Of the shard's points that are finished or have failed. Curves are summed up only for a whole sweep. */
void sweep_report(const Sweep *sweep, Shard shard, Output *output);

/* The peak, knee, bottlenecks and USL of each curve: words, JSON, a CSV table and the figures. */
void sweep_report_curves(const Sweep *sweep, Output *output);

#endif
