/* The half of `validate` that is about real cases. */
#ifndef REPORT_STUDIES_REPORT_H
#define REPORT_STUDIES_REPORT_H

#include "calibrate/validate/studies.h"
#include "report/output.h"

void studies_report_answer(Page *page, Study *const *studies, size_t count);
void studies_report_tables(Page *page, Study *const *studies, size_t count);
void studies_report_data(Output *output, Study *const *studies, size_t count);

#endif
