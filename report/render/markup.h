/* A page's tables as people read them, for pasting into a document. `name` is a table's name or its number,
 * from 1. */
#ifndef REPORT_RENDER_MARKUP_H
#define REPORT_RENDER_MARKUP_H

#include "report/render/page.h"

/* With no name, the whole answer. */
bool markdown_write(const Page *page, const char *name, Text *out, Error *error);

/* A `tabular` for the package booktabs. With no name, the first table. */
bool latex_write(const Page *page, const char *name, Text *out, Error *error);

#endif
