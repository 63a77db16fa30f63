/* Figures drawn by gnuplot, which is run only when one is asked for. */
#ifndef REPORT_RENDER_PLOT_H
#define REPORT_RENDER_PLOT_H

#include "report/render/canvas.h"
#include "report/render/figure.h"

bool figure_is_empty(const Figure *figure);

/* A script that holds its own data, and writes to the file `destination`, or with NULL to standard output.
 * It fails where the canvas asks for what the figure cannot give, such as too small a size. */
bool plot_script(const Figure *figure, Canvas canvas, const char *destination, Text *script, Error *error);
bool plot_draw(const Figure *figure, Canvas canvas, Text *image, Error *error);

#endif
