/* Tidy CSV: a header, then one row for each thing, in base units. */
#ifndef REPORT_RENDER_CSV_H
#define REPORT_RENDER_CSV_H

#include "report/render/output.h"

/* `sheet` names one of the output's tables; NULL is the first. */
bool csv_write(const Output *output, const char *sheet, Text *csv, Error *error);

#endif
