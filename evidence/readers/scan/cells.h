/* The cells of a line that a spreadsheet or a script wrote. */
#ifndef EVIDENCE_READERS_SCAN_CELLS_H
#define EVIDENCE_READERS_SCAN_CELLS_H

#include "evidence/readers/scan/tokens.h"

/* The first of tab, semicolon, bar and comma that the line holds; else a blank. */
char cells_separator(const char *line);

/* The next cell, without its quotes or outer blanks. *cursor is NULL after the last. With a blank as the
 * separator, no cell is empty. */
Word cell_next(const char **cursor, char separator);

/* Whether no cell holds anything. */
bool cells_are_empty(const char *line);

/* Not negative, with a point or a comma for decimals, and perhaps an exponent. */
bool cell_number(Word cell, double *value);
/* A whole number, also as a spreadsheet writes one: "310.0" or "3.1E+02". */
bool cell_count(Word cell, double *value);

#endif
