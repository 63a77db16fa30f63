/* The answer of `native`. */
#ifndef REPORT_ANSWERS_VALIDATION_NATIVE_REPORT_H
#define REPORT_ANSWERS_VALIDATION_NATIVE_REPORT_H

#include "calibrate/native/native.h"
#include "report/render/output.h"

/* `change` is what was applied to the scenario first, or NULL. */
void native_report(const NativeResult *result, const char *change, Output *output);

#endif
