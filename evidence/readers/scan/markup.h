/* What forums, pagers and spreadsheets add to the lines of a table. */
#ifndef EVIDENCE_READERS_SCAN_MARKUP_H
#define EVIDENCE_READERS_SCAN_MARKUP_H

#include "evidence/readers/scan/source.h"

/* Takes off emphasis, the tags and entities of a web page, the bars of a Markdown table and the needless
 * quotes of CSV. The line only shrinks. */
void markup_remove(char *line);

/* Takes off the numbers that nl, cat -n, grep -n or an editor put before the lines. */
void source_remove_numbering(Source *source);

#endif
