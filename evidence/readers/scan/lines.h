/* Lines that stand around and among tables. */
#ifndef EVIDENCE_READERS_SCAN_LINES_H
#define EVIDENCE_READERS_SCAN_LINES_H

#include <stdbool.h>

/* What was typed, if the line is a shell's prompt and command; else NULL. */
const char *line_command(const char *line);
/* Whether it is only dashes, dots or the like. */
bool line_is_rule(const char *line);
/* Whether it says that lines were left out: "...", "[snip]". */
bool line_is_elision(const char *line);

#endif
