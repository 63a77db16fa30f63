/* The part of a sweep's page that has a control for each axis. report/render/web/explorer.js shows it. */
#ifndef REPORT_ANSWERS_PLANNING_SWEEP_EXPLORER_H
#define REPORT_ANSWERS_PLANNING_SWEEP_EXPLORER_H

#include "report/render/output.h"
#include "study/sweep/sweep.h"

void sweep_add_explorer(const Sweep *sweep, Output *output);

#endif
