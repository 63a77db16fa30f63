/* What `import` says of the scenario that it made. */
#ifndef REPORT_ANSWERS_INPUTS_IMPORT_REPORT_H
#define REPORT_ANSWERS_INPUTS_IMPORT_REPORT_H

#include "infer/import.h"
#include "report/render/output.h"

/* `path` is where the scenario goes, or NULL for standard output. */
bool import_report(const Imported *imported, const char *path, Output *output, Error *error);
/* What was assumed and asked, and what to measure next: the end of that answer, and of `predict`'s. */
void import_report_caveats(const Imported *imported, Output *output);
/* What the files say with no model: of an NFS server's limit, and of a profile from after a change. */
void import_report_nfs_answer(const Imported *imported, Page *page);
void import_report_after_change(const Imported *imported, Output *output);

#endif
