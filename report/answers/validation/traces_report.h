/* The answer of `validate --only traces`. */
#ifndef REPORT_ANSWERS_VALIDATION_TRACES_REPORT_H
#define REPORT_ANSWERS_VALIDATION_TRACES_REPORT_H

#include "report/render/output.h"
#include "validate/traces.h"

void traces_report(const TraceScores *scores, Output *output);

#endif
