/* The answer of `check`, a file at a time. */
#ifndef REPORT_ANSWERS_INPUTS_CHECK_REPORT_H
#define REPORT_ANSWERS_INPUTS_CHECK_REPORT_H

#include "model/program/program.h"
#include "report/render/output.h"

void check_report_scenario(const Scenario *scenario, const Program *program, Output *output);
void check_report_machine(const char *name, const Machine *machine, Output *output);

#endif
