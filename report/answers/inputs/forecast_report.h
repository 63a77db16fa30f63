/* The answer of `predict`. */
#ifndef REPORT_ANSWERS_INPUTS_FORECAST_REPORT_H
#define REPORT_ANSWERS_INPUTS_FORECAST_REPORT_H

#include "infer/predict.h"
#include "report/render/output.h"

void forecast_report(const Imported *imported, const Forecast *forecast, const char *baseline, size_t top,
                     Output *output);

#endif
