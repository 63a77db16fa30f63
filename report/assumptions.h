/* What a prediction rests on: the machine's figures, the parameters, and where each came from. */
#ifndef REPORT_ASSUMPTIONS_H
#define REPORT_ASSUMPTIONS_H

#include "model/scenario.h"
#include "report/page.h"

void assumptions_report(const Scenario *scenario, Page *page);
void assumptions_of_machine(const Node *machine, Page *page);

#endif
