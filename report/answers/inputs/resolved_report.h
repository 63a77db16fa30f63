/* What `show --resolved` says: what will really run, and on what machine. */
#ifndef REPORT_ANSWERS_INPUTS_RESOLVED_REPORT_H
#define REPORT_ANSWERS_INPUTS_RESOLVED_REPORT_H

#include "model/program/program.h"
#include "report/render/output.h"

void resolved_report(const Program *program, const char *name, Output *output);

/* The levels and figures as the simulator will use them. */
void machine_report(const Machine *machine, Output *output);
/* A figure of the hand-off between each two cores. */
void machine_add_map(const Machine *machine, Page *page);

#endif
