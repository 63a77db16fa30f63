/* What `inspect` says of a file of tool output. */
#ifndef REPORT_ANSWERS_INPUTS_INSPECT_REPORT_H
#define REPORT_ANSWERS_INPUTS_INSPECT_REPORT_H

#include "evidence/readers/evidence.h"
#include "report/render/page.h"

/* With at most `top` rows of each table. */
void inspect_report(const EvidenceFile *file, size_t top, Page *page);

#endif
