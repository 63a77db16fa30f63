/* A page as plain text. */
#ifndef REPORT_RENDER_TERMINAL_H
#define REPORT_RENDER_TERMINAL_H

#include "base/text.h"
#include "report/render/page.h"

typedef struct {
    size_t columns; /* at which prose is wrapped; 0: it is not */
    bool has_styles;
} Terminal;

void terminal_write(const Page *page, Terminal terminal, Text *out);

/* Adds words to a line that has reached `column`; later lines start at `indent`. Ends the last line. */
void terminal_wrap(Text *out, const char *words, size_t column, size_t indent, size_t columns);

#endif
