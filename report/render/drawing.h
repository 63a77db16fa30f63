/* A gnuplot script in the making: the canvas, axes and styles that every kind of figure shares. */
#ifndef REPORT_RENDER_DRAWING_H
#define REPORT_RENDER_DRAWING_H

#include "report/render/plot.h"

typedef struct {
    const Figure *figure;
    Canvas canvas;
    Text *script;
    Text layers; /* what follows `plot` */
    Arena arena;
} Drawing;

/* The values that an axis must hold, and then how it shows them. */
typedef struct {
    double least, most;
    double factor; /* values are divided by it */
    bool logarithmic;
} Extent;

#define EMPTY_EXTENT ((Extent){.least = INFINITY, .most = -INFINITY})

void extent_include(Extent *extent, double value);

/* The height is in pixels; room for the title and the legend is added. */
void drawing_open(Drawing *drawing, int plot_height);
/* Labels gnuplot's axis `name` and settles the extent's unit, with `room` to spare as a part of its span. */
void drawing_axis(Drawing *drawing, const char *name, Axis axis, Extent *extent, double room);

/* Quoted for the script, and cut to so many columns. */
const char *drawing_quote(Drawing *drawing, const char *text, size_t columns);
/* One entry of a list of tics. */
void drawing_tic(Drawing *drawing, size_t index, const char *label, size_t columns, double position);

/* Starts the next part of the plot command. */
Text *drawing_layer(Drawing *drawing);
/* These give parts of a layer for one of the figure's series. */
const char *drawing_colour(size_t series);
const char *drawing_mark(Drawing *drawing, size_t series);
const char *drawing_key(Drawing *drawing, size_t series);

void draw_curves(Drawing *drawing);
void draw_scatter(Drawing *drawing);
void draw_map(Drawing *drawing);
void draw_intervals(Drawing *drawing);
void draw_stacks(Drawing *drawing);

#endif
