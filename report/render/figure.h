/* A figure, described by its data. Scales, units, colours, dashes and escaping are chosen when it is drawn.
 */
#ifndef REPORT_RENDER_FIGURE_H
#define REPORT_RENDER_FIGURE_H

#include "base/memory.h"
#include "model/values/phrase.h"

typedef enum {
    FIGURE_CURVES,    /* y against x for each series, in a band from low to high */
    FIGURE_SCATTER,   /* marks on like axes, with the line y = x: predicted against measured */
    FIGURE_INTERVALS, /* a row for each label: a mark at y, a bar from low to high. Uses the y axis alone. */
    FIGURE_STACKS,    /* a bar for each label, made of each series' y. Uses the y axis alone. */
    FIGURE_MAP,       /* `cells`, shaded by the y axis; the x axis names both sides */
} FigureKind;

/* Values are in base units. The label is without its unit, which is added: "p99 latency". */
typedef struct {
    const char *label; /* not copied */
    Measure measure;
    bool logarithmic;
} Axis;

/* There is no interval unless low < high. A point that is not finite is left out. */
typedef struct {
    double x, y, low, high;
    /* Names the row. On curves it stands for x, which is then 0, 1, 2, and no line is drawn. */
    const char *label;
    bool is_extrapolated;
} Point;

typedef enum {
    SERIES_RESULT,
    SERIES_MEASURED, /* crosses, with no line */
    SERIES_GUIDE,    /* a thin line with no marks, which the axes need not hold */
} SeriesRole;

typedef struct {
    Arena *arena;
    const char *name; /* in the legend; may be NULL */
    SeriesRole role;
    Point *points;
    size_t point_count;
} Series;

/* A dashed line across curves, such as a latency target. */
typedef struct {
    bool is_vertical;
    double value;
    const char *label;
} Rule;

typedef struct {
    Arena *arena;
    FigureKind kind;
    const char *name, *title;
    Axis x, y;
    bool has_like_axes; /* both logarithmic or neither, so that proportion is a straight line */
    Series **series;
    Rule *rules;
    size_t series_count, rule_count;
    double *cells; /* side * side, row after row; NAN is blank */
    size_t side;
    uint32_t cell_span; /* how many units of the x axis one cell covers; 0 means 1 */
} Figure;

/* These copy their strings. */
Series *figure_series(Figure *figure, const char *name);
void series_add(Series *series, Point point);
void figure_rule(Figure *figure, Rule rule);

bool series_is_extrapolated(const Series *series); /* anywhere */

/* "OLD=NEW" gives a series or a row another name. A series whose new name is `none` is left out. */
bool figure_rename(Figure *figure, const char *assignment, Error *error);

#endif
