/* The answer of `validate --only fuller`. */
#ifndef REPORT_ANSWERS_VALIDATION_FULLER_REPORT_H
#define REPORT_ANSWERS_VALIDATION_FULLER_REPORT_H

#include "report/render/output.h"
#include "validate/fuller.h"

void fuller_report(const FullerScores *scores, Output *output);

#endif
