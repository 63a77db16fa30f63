/* Users' text made harmless for each place that it goes to. Each function appends valid UTF-8. */
#ifndef REPORT_RENDER_ESCAPE_H
#define REPORT_RENDER_ESCAPE_H

#include "base/text.h"

/* Control characters, marks that reorder text and stray bytes are spelled out, as \x1b or \u202e. */
void escape_terminal(Text *out, const char *text);
/* The same, but lines and tabs are kept. */
void escape_terminal_lines(Text *out, const char *text);
/* Only stray bytes are spelled out. */
void escape_stray_bytes(Text *out, const char *text);

void escape_html(Text *out, const char *text);     /* keeps lines; good inside a quoted attribute too */
void escape_markdown(Text *out, const char *text); /* a paragraph, or a cell */
void escape_latex(Text *out, const char *text);
void escape_csv(Text *out, const char *text);     /* one field, which no spreadsheet takes for a formula */
void escape_shell(Text *out, const char *text);   /* one word for bash */
void escape_gnuplot(Text *out, const char *text); /* one string, with its quotes */
/* Takes out of gnuplot's SVG what escape_gnuplot() put in to keep it well formed. */
void unescape_gnuplot_svg(Text *out, const char *svg);

/* How many columns of a terminal `text` takes. */
size_t display_width(const char *text);
/* As much of `text` as fits in `columns`, ending in "..." if it was cut. */
void display_shorten(Text *out, const char *text, size_t columns);

#endif
