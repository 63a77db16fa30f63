/* What `inspect` says of a file of tool output. */
#ifndef REPORT_INSPECT_REPORT_H
#define REPORT_INSPECT_REPORT_H

#include "calibrate/readers/evidence.h"
#include "report/page.h"

/* With at most `top` rows of each table. */
void inspect_report(const EvidenceFile *file, size_t top, Page *page);

#endif
