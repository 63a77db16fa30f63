/* What `record` got, and what it could not. */
#ifndef REPORT_ANSWERS_INPUTS_RECORD_REPORT_H
#define REPORT_ANSWERS_INPUTS_RECORD_REPORT_H

#include "evidence/record/record.h"
#include "report/render/output.h"

void record_report(const Recording *recording, const char *folder, size_t top, Output *output);

/* Adds `roles`, `overlap` and `preempted_share`. */
void thread_roles_put(json_t *json, const SeenThreads *threads);

#endif
