/* What `import` says of the scenario that it made. */
#ifndef REPORT_IMPORT_REPORT_H
#define REPORT_IMPORT_REPORT_H

#include "calibrate/import/import.h"
#include "report/output.h"

/* `path` is where the scenario goes, or NULL for standard output. */
bool import_report(const Imported *imported, const char *path, Output *output, Error *error);

#endif
