/* The answer of `fit`: what was explained, and what was learnt of each unknown. */
#ifndef REPORT_FIT_REPORT_H
#define REPORT_FIT_REPORT_H

#include "report/output.h"
#include "study/fit.h"

void fit_report(const Fit *fit, Output *output);

#endif
