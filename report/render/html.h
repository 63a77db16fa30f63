/* A page as one HTML file that needs nothing else: no script, font or image from outside. It reads whole
 * where scripts do not run. */
#ifndef REPORT_RENDER_HTML_H
#define REPORT_RENDER_HTML_H

#include "base/notes.h"
#include "base/text.h"
#include "report/render/page.h"

/* A figure that cannot be drawn is left out, with a note. */
void html_write(const Page *page, const char *title, Text *html, Notes *notes);

#endif
