/* A gnuplot script in the making: the canvas, axes and styles that every kind of figure shares.
 *
 * Lengths are in dots, of which the text is FONT_DOTS high whatever the medium. */
#ifndef REPORT_RENDER_DRAWING_H
#define REPORT_RENDER_DRAWING_H

#include "report/render/plot.h"

enum { FONT_DOTS = 13 };

typedef struct {
    const Figure *figure;
    Canvas canvas;
    double dots_per_inch, pixels_per_inch; /* the pixels are a PNG's */
    int width;
    bool is_narrow; /* as a phone is, or a paper's column */
    Text *script;
    Text layers;       /* what follows `plot` */
    const char **keys; /* for each series, and then for hollow marks; NULL where there is none */
    Arena arena;
    Error refusal; /* set if the canvas asks for what cannot be drawn */
} Drawing;

/* The values that an axis must hold, and then how it shows them. */
typedef struct {
    double least, most;
    double factor; /* values are divided by it */
    bool logarithmic;
    bool has_units_on_tics; /* and not in its label */
    Measure measure;
} Extent;

#define EMPTY_EXTENT ((Extent){.least = INFINITY, .most = -INFINITY})

/* Settles the width. It comes first. */
void drawing_measure(Drawing *drawing);
/* Room for the title and the legend is added to `plot_height`. A canvas of fixed height may leave the plot
 * less than that, but not less than `least_height`. */
void drawing_open(Drawing *drawing, int plot_height, int least_height);

/* drawing_text.c. Quoted for the script, and cut to so many columns. */
const char *drawing_quote(Drawing *drawing, const char *text, size_t columns);
const char *drawing_file_name(Drawing *drawing, const char *path);
/* How many columns of text fit across the canvas. */
size_t drawing_columns(const Drawing *drawing);
/* One entry of a list of tics. */
void drawing_tic(Drawing *drawing, size_t index, const char *label, size_t columns, double position);

/* Starts the data block $sN of a series, under a comment that names it and its columns. */
void drawing_data(Drawing *drawing, size_t series, const char *columns);
/* Starts the next part of the plot command. */
Text *drawing_layer(Drawing *drawing);
/* These give parts of a layer for one of the figure's series. */
const char *drawing_colour(const Drawing *drawing, size_t series);
const char *drawing_dash(const Drawing *drawing, size_t series);
const char *drawing_mark(Drawing *drawing, size_t series);
/* Hollows the marks of points that are extrapolated, which column 5 of the data tells. It comes last. */
void drawing_hollow_marks(Drawing *drawing);

/* drawing_legend.c */
int legend_height(const Drawing *drawing);
void legend_place(Drawing *drawing, double top, double canvas_height);
/* The part of a layer that puts a series in the legend, or keeps it out. */
const char *drawing_key(const Drawing *drawing, size_t series);

/* drawing_axes.c */
void extent_include(Extent *extent, double value);
/* Whether the axis is to be logarithmic, if its values allow. */
bool axis_wants_logarithms(Axis axis, AxisChoices choices);
/* Labels gnuplot's axis `name` and settles the extent's unit and ends, with `room` to spare as a part of its
 * span. */
void drawing_axis(Drawing *drawing, const char *name, Axis axis, Extent *extent, double room);
/* For an axis that has no scale: its label, unless the canvas has another. */
void drawing_plain_axis(Drawing *drawing, const char *name, const char *label);
const char *drawing_tic_label(Drawing *drawing, const Extent *extent, double value);

void draw_curves(Drawing *drawing);
void draw_scatter(Drawing *drawing);
void draw_map(Drawing *drawing);
void draw_intervals(Drawing *drawing);
void draw_stacks(Drawing *drawing);

#endif
