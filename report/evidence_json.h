/* Tables of tool output as JSON and CSV. */
#ifndef REPORT_EVIDENCE_JSON_H
#define REPORT_EVIDENCE_JSON_H

#include "calibrate/readers/evidence.h"
#include "report/output.h"

/* The fields are the main table's, and the first of any other kind of table that has what it lacks. */
void evidence_json(const EvidenceFile *file, Output *output, Notes *notes);

/* A CSV table for each of the lists that evidence_json() gave. */
void evidence_sheets(Output *output);

#endif
