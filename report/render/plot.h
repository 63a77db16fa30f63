/* Figures drawn by gnuplot, which is run only when one is asked for. */
#ifndef REPORT_RENDER_PLOT_H
#define REPORT_RENDER_PLOT_H

#include "base/text.h"
#include "report/render/figure.h"

typedef enum { IMAGE_SVG, IMAGE_PDF, IMAGE_PNG } ImageFormat;

typedef struct {
    ImageFormat format;
    bool is_narrow;   /* for a phone */
    bool is_untitled; /* it has a caption instead */
} Canvas;

bool image_format_of(const char *path, ImageFormat *format, Error *error);

bool figure_is_empty(const Figure *figure);
void plot_script(const Figure *figure, Canvas canvas, Text *script);
bool plot_draw(const Figure *figure, Canvas canvas, Text *image, Error *error);

#endif
