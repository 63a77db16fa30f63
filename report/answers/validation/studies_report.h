/* The half of `validate` that is about real cases. */
#ifndef REPORT_ANSWERS_VALIDATION_STUDIES_REPORT_H
#define REPORT_ANSWERS_VALIDATION_STUDIES_REPORT_H

#include "report/render/output.h"
#include "validate/studies.h"

void studies_report_answer(Page *page, Study *const *studies, size_t count);
void studies_report_tables(Page *page, Study *const *studies, size_t count);
void studies_report_data(Output *output, Study *const *studies, size_t count);

#endif
