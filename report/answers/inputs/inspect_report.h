/* What `inspect` says of a file of tool output. */
#ifndef REPORT_ANSWERS_INPUTS_INSPECT_REPORT_H
#define REPORT_ANSWERS_INPUTS_INSPECT_REPORT_H

#include "evidence/readers/evidence.h"
#include "report/render/output.h"

/* With at most `top` rows of each table. */
/* `seconds` are those that a lock table covers; or 0. */
void inspect_report(const EvidenceFile *file, size_t top, double seconds, Output *output);

#endif
