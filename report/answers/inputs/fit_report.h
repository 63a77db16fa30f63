/* The answer of `fit`: what was explained, and what was learnt of each unknown. */
#ifndef REPORT_ANSWERS_INPUTS_FIT_REPORT_H
#define REPORT_ANSWERS_INPUTS_FIT_REPORT_H

#include "infer/fit/fit.h"
#include "report/render/output.h"

void fit_report(const Fit *fit, Output *output);

#endif
