/* A page as plain text. */
#ifndef REPORT_RENDER_TERMINAL_H
#define REPORT_RENDER_TERMINAL_H

#include "base/text.h"
#include "report/render/page.h"

/* A short answer fits this, even in a file or a mail. */
enum { SCREEN_COLUMNS = 80, SCREEN_LINES = 24 };

typedef struct {
    size_t columns; /* at which prose is wrapped; 0: it is not */
    bool has_styles, is_verbose;
} Terminal;

void terminal_write(const Page *page, Terminal terminal, Text *out);
/* The lines of a screen that its short form leaves free. */
size_t terminal_lines_left(const Page *page);

/* Adds words to a line that has reached `column`; later lines start at `indent`. Ends the last line. */
void terminal_wrap(Text *out, const char *words, size_t column, size_t indent, size_t columns);

#endif
