/* The answer of `capacity`. */
#ifndef REPORT_CAPACITY_REPORT_H
#define REPORT_CAPACITY_REPORT_H

#include "report/output.h"
#include "study/sizing.h"

void capacity_report(const Sizing *sizing, Output *output);

/* Its fields and its CSV table alone. */
void capacity_report_data(const Sizing *sizing, Output *output);

#endif
