/* Tables of tool output as JSON and CSV. */
#ifndef REPORT_ANSWERS_INPUTS_EVIDENCE_JSON_H
#define REPORT_ANSWERS_INPUTS_EVIDENCE_JSON_H

#include "base/notes.h"
#include "evidence/readers/evidence.h"
#include "report/render/output.h"

/* The fields are the main table's, and the first of any other kind of table that has what it lacks. */
void evidence_json(const EvidenceFile *file, Output *output, Notes *notes);

/* A CSV table for each of the lists that evidence_json() gave. */
void evidence_sheets(Output *output);

#endif
