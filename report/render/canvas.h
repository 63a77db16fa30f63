/* How a figure is to be drawn: its medium and size, and what its author wants in place of the defaults. */
#ifndef REPORT_RENDER_CANVAS_H
#define REPORT_RENDER_CANVAS_H

#include "model/values/quantity.h"

typedef enum { IMAGE_SVG, IMAGE_PDF, IMAGE_PNG } ImageFormat;

typedef enum { SPACING_DEFAULT, SPACING_LINEAR, SPACING_LOGARITHMIC } AxisSpacing;

typedef struct {
    bool is_set;
    Quantity at;
} RangeEnd;

typedef struct {
    const char *label; /* NULL: the figure's own; "": none */
    AxisSpacing spacing;
    RangeEnd least, most;
} AxisChoices;

/* Starts zeroed, as an SVG for a screen. */
typedef struct {
    ImageFormat format;
    bool is_narrow;       /* for a phone */
    const char *title;    /* NULL: the figure's own; "": none */
    AxisChoices x, y;     /* across the page, and up it */
    double width, height; /* in inches; 0: as suits the figure */
    bool is_in_pixels;    /* the size was given for a screen */
    double font_points;   /* 0: as suits the size */
} Canvas;

enum { POINTS_PER_INCH = 72, PIXELS_PER_INCH = 96 };

bool image_format_of(const char *path, ImageFormat *format, Error *error);

/* "85x60mm", or a width alone: "3.3in". */
bool canvas_read_size(Canvas *canvas, const char *text, Error *error);

/* "0..5M" or "1us..": either end may be left to the data. */
bool axis_read_range(AxisChoices *axis, const char *text, Error *error);

#endif
