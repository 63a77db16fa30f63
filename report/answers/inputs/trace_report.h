/* What a trace found to be shared. */
#ifndef REPORT_ANSWERS_INPUTS_TRACE_REPORT_H
#define REPORT_ANSWERS_INPUTS_TRACE_REPORT_H

#include "evidence/readers/evidence.h"
#include "report/render/output.h"

/* `table` has a trace, which `path` names. */
void trace_report(const Evidence *table, const char *path, size_t top, Output *output);

#endif
