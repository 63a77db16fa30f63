/* What a prediction rests on: the machine's figures, the parameters, and where each came from. */
#ifndef REPORT_ANSWERS_RUNS_ASSUMPTIONS_H
#define REPORT_ANSWERS_RUNS_ASSUMPTIONS_H

#include "model/scenario/scenario.h"
#include "report/render/page.h"
#include "study/sweep/grid.h"

void assumptions_report(const Scenario *scenario, const Grid *varied, Page *page);
void assumptions_of_machine(const Node *machine, Page *page);

#endif
