/* Figures with two scales: curves, scatters and maps. */
#include <math.h>

#include "report/render/drawing.h"

enum { MOST_MARKED_POINTS = 40, MOST_OWN_TICS = 12, LEAST_PLANE_HEIGHT = 130 };

typedef struct {
    Extent x, y;
} Plane;

static Plane measure_plane(const Figure *figure)
{
    Plane plane = {EMPTY_EXTENT, EMPTY_EXTENT};
    for (size_t i = 0; i < figure->series_count; i++)
        for (size_t j = 0; figure->series[i]->role != SERIES_GUIDE && j < figure->series[i]->point_count;
             j++) {
            const Point *point = &figure->series[i]->points[j];
            extent_include(&plane.x, point->x);
            extent_include(&plane.y, point->y);
            extent_include(&plane.y, point->high);
            if (point->low > 0 || point->y <= 0 || figure->y.measure == MEASURE_GAIN)
                extent_include(&plane.y, point->low);
        }
    for (size_t i = 0; i < figure->rule_count; i++)
        extent_include(figure->rules[i].is_vertical ? &plane.x : &plane.y, figure->rules[i].value);
    return plane;
}

static void write_points(Drawing *drawing, size_t index, const Plane *plane)
{
    const Series *series = drawing->figure->series[index];
    double bottom = plane->y.logarithmic ? plane->y.least : -INFINITY;
    drawing_data(drawing, index,
                 arena_format(&drawing->arena, "x / %g, then y, low and high / %g, then 1 if extrapolated",
                              plane->x.factor, plane->y.factor));
    for (const Point *point = series->points; point < series->points + series->point_count; point++)
        text_format(drawing->script, "%.9g %.9g %.9g %.9g %d\n", point->x / plane->x.factor,
                    point->y / plane->y.factor,
                    (point->low > 0 ? point->low : fmax(bottom, point->low)) / plane->y.factor,
                    point->high / plane->y.factor, point->is_extrapolated);
    text_add(drawing->script, "END\n");
}

static void add_marks(Drawing *drawing, size_t index)
{
    text_format(drawing_layer(drawing),
                "$s%zu using 1:2:3:($4 > $3 ? $4 : NaN) with yerrorbars linecolor rgb '%s' "
                "pointtype 0 notitle",
                index, drawing_colour(drawing, index));
    text_format(drawing_layer(drawing), "$s%zu using 1:2 with points %s %s", index,
                drawing_mark(drawing, index), drawing_key(drawing, index));
}

static void add_rules(Drawing *drawing, const Plane *plane)
{
    for (size_t i = 0; i < drawing->figure->rule_count; i++) {
        const Rule *rule = &drawing->figure->rules[i];
        double at = rule->value / (rule->is_vertical ? plane->x.factor : plane->y.factor);
        const char *label = drawing_quote(drawing, rule->label ? rule->label : "", 40);
        if (rule->is_vertical)
            text_format(drawing->script,
                        "set label %s at first %.9g, graph 0.03 rotate left offset 1.2,0 front\n"
                        "set arrow from first %.9g, graph 0 to first %.9g, graph 1",
                        label, at, at, at);
        else
            text_format(drawing->script,
                        "set label %s at graph 0.02, first %.9g offset 0,-0.7 front\n"
                        "set arrow from graph 0, first %.9g to graph 1, first %.9g",
                        label, at, at, at);
        text_add(drawing->script, " nohead linetype 1 dashtype 2 linecolor rgb '#444444'\n");
    }
}

static bool has_labels(const Figure *figure)
{
    for (size_t i = 0; i < figure->series_count; i++)
        if (figure->series[i]->point_count && figure->series[i]->points[0].label)
            return true;
    return false;
}

/* Tics at the points themselves: their labels, or the few values of a sweep such as 1, 2, 4, 8. */
static void set_own_tics(Drawing *drawing, const Extent *x)
{
    const Series *longest = drawing->figure->series[0];
    for (size_t i = 1; i < drawing->figure->series_count; i++)
        if (drawing->figure->series[i]->point_count > longest->point_count &&
            drawing->figure->series[i]->role == SERIES_RESULT)
            longest = drawing->figure->series[i];
    size_t points = longest->point_count;
    if (points < 1)
        return;
    bool is_labelled = longest->points[0].label;
    bool is_whole = true;
    for (size_t i = 0; i < points; i++)
        is_whole &= longest->points[i].x / x->factor == round(longest->points[i].x / x->factor);
    bool is_ranged = drawing->canvas.x.least.is_set || drawing->canvas.x.most.is_set;
    /* Doublings crowd one end of a linear axis, and leave the other bare. */
    bool is_crowded = drawing->figure->x.logarithmic && drawing->canvas.x.spacing == SPACING_LINEAR;
    if (!is_labelled && !(is_whole && !is_crowded && !(is_ranged && !x->logarithmic) &&
                          points <= MOST_OWN_TICS && points > 1))
        return;
    size_t count = 0, columns = drawing_columns(drawing) * 4 / 5 / points;
    bool is_slanted = is_labelled && columns < 12;
    double last = -INFINITY, gap = 36.0 / drawing->width;
    text_format(drawing->script, "set xtics %s(", is_slanted ? "rotate by 40 right " : "");
    for (const Point *point = longest->points; point < longest->points + points; point++) {
        double place = x->logarithmic ? log(point->x / x->least) / log(x->most / x->least)
                                      : (point->x - x->least) / (x->most - x->least);
        if (!is_labelled && fabs(place - last) < gap)
            continue;
        last = place;
        drawing_tic(drawing, count++, point->label ? point->label : drawing_tic_label(drawing, x, point->x),
                    is_slanted || !is_labelled ? 16 : columns, point->x / x->factor);
    }
    text_add(drawing->script, ")\n");
}

static bool is_joined(const Series *series)
{
    return series->role == SERIES_RESULT && series->point_count > 1 && !series->points[0].label;
}

/* What was asked of one axis alone holds for the other too. A range that reaches 0 asks for a linear one. */
static void match_axes(Canvas *canvas)
{
    AxisChoices *x = &canvas->x, *y = &canvas->y;
    bool reaches_zero =
        (x->least.is_set && x->least.at.value <= 0) || (y->least.is_set && y->least.at.value <= 0);
    AxisSpacing asked = x->spacing ? x->spacing : y->spacing;
    AxisSpacing shared = reaches_zero ? SPACING_LINEAR : asked;
    x->spacing = x->spacing ? x->spacing : shared;
    y->spacing = y->spacing ? y->spacing : shared;
}

static void set_curve_axes(Drawing *drawing, Plane *plane)
{
    const Figure *figure = drawing->figure;
    Canvas *canvas = &drawing->canvas;
    if (figure->has_like_axes)
        match_axes(canvas);
    if (has_labels(figure)) {
        drawing_plain_axis(drawing, "x", figure->x.label);
        text_format(drawing->script, "set xrange [%g:%g]\n", plane->x.least - 0.5, plane->x.most + 0.5);
        plane->x.factor = 1;
    } else {
        drawing_axis(drawing, "x", figure->x, &plane->x, 0.04);
    }
    if (figure->has_like_axes && !canvas->y.spacing)
        canvas->y.spacing = plane->x.logarithmic && plane->y.least > 0 ? SPACING_LOGARITHMIC : SPACING_LINEAR;
    if (!axis_wants_logarithms(figure->y, canvas->y))
        extent_include(&plane->y, 0);
    drawing_axis(drawing, "y", figure->y, &plane->y, figure->has_like_axes ? 0.1 : 0.06);
    set_own_tics(drawing, &plane->x);
}

static void add_curve(Drawing *drawing, size_t index)
{
    const Series *series = drawing->figure->series[index];
    if (series->role == SERIES_GUIDE)
        text_format(drawing_layer(drawing), "$s%zu using 1:2 with lines linecolor rgb '%s' dashtype %s %s",
                    index, drawing_colour(drawing, index), drawing_dash(drawing, index),
                    drawing_key(drawing, index));
    else if (is_joined(series))
        text_format(drawing_layer(drawing),
                    "$s%zu using 1:2 with linespoints linewidth 2 dashtype %s %s pointinterval %zu %s", index,
                    drawing_dash(drawing, index), drawing_mark(drawing, index),
                    series->point_count / MOST_MARKED_POINTS + 1, drawing_key(drawing, index));
    else
        add_marks(drawing, index);
}

static void add_curves(Drawing *drawing, SeriesRole role)
{
    for (size_t i = 0; i < drawing->figure->series_count; i++)
        if (drawing->figure->series[i]->point_count && drawing->figure->series[i]->role == role)
            add_curve(drawing, i);
}

void draw_curves(Drawing *drawing)
{
    const Figure *figure = drawing->figure;
    Plane plane = measure_plane(figure);
    drawing_open(drawing, drawing->is_narrow ? drawing->width * 3 / 4 : 380, LEAST_PLANE_HEIGHT);
    set_curve_axes(drawing, &plane);
    text_add(drawing->script, "set grid xtics ytics linestyle 100\nset clip two\n");
    add_rules(drawing, &plane);
    for (size_t i = 0; i < figure->series_count; i++) {
        write_points(drawing, i, &plane);
        if (is_joined(figure->series[i]))
            text_format(drawing_layer(drawing),
                        "$s%zu using 1:3:4 with filledcurves fillcolor rgb '%s' "
                        "fillstyle transparent solid 0.18 noborder notitle",
                        i, drawing_colour(drawing, i));
    }
    add_curves(drawing, SERIES_GUIDE);
    add_curves(drawing, SERIES_RESULT);
    drawing_hollow_marks(drawing);
    add_curves(drawing, SERIES_MEASURED);
}

void draw_scatter(Drawing *drawing)
{
    const Figure *figure = drawing->figure;
    Plane plane = measure_plane(figure);
    extent_include(&plane.y, plane.x.least);
    extent_include(&plane.y, plane.x.most);
    match_axes(&drawing->canvas);
    if (!axis_wants_logarithms(figure->y, drawing->canvas.y))
        extent_include(&plane.y, 0);
    plane.x = plane.y;
    drawing_open(drawing, drawing->is_narrow ? drawing->width - 40 : 500, LEAST_PLANE_HEIGHT);
    drawing_axis(drawing, "x", figure->x, &plane.x, 0.05);
    drawing_axis(drawing, "y", figure->y, &plane.y, 0.05);
    double from = fmax(plane.x.least, plane.y.least), to = fmin(plane.x.most, plane.y.most);
    text_format(
        drawing->script,
        "set size square\nset grid xtics ytics linestyle 100\n"
        "set arrow from %.9g,%.9g to %.9g,%.9g nohead linetype 1 dashtype 2 linecolor rgb '#444444'\n",
        from / plane.x.factor, from / plane.y.factor, to / plane.x.factor, to / plane.y.factor);
    for (size_t i = 0; i < figure->series_count; i++) {
        write_points(drawing, i, &plane);
        if (figure->series[i]->point_count)
            add_marks(drawing, i);
    }
}

/* Equal neighbours in a row make one box, which keeps the file small and its edges sharp. */
static void write_boxes(Drawing *drawing, double factor)
{
    const Figure *figure = drawing->figure;
    double span = figure->cell_span ? figure->cell_span : 1;
    text_add(drawing->script, "$boxes << END\n");
    for (size_t row = 0; row < figure->side; row++) {
        const double *cells = &figure->cells[row * figure->side];
        for (size_t from = 0, to = 1; from < figure->side; from = to++) {
            while (to < figure->side && cells[to] == cells[from])
                to++;
            if (isfinite(cells[from]))
                text_format(drawing->script, "%g %g %g %g %.6g\n", span * (double)from - 0.5,
                            span * (double)to - 0.5, span * (double)row - 0.5, span * (double)(row + 1) - 0.5,
                            cells[from] / factor);
        }
    }
    double end = span * (double)figure->side, step = exp2(fmax(0, ceil(log2(end / 8))));
    text_format(drawing->script,
                "END\nset xrange [-0.5:%g]\nset yrange [%g:-0.5]\nset xtics %g\nset ytics %g\n", end - 0.5,
                end - 0.5, step, step);
}

void draw_map(Drawing *drawing)
{
    const Figure *figure = drawing->figure;
    Extent shade = {0};
    for (size_t i = 0; i < figure->side * figure->side; i++)
        extent_include(&shade, figure->cells[i]);
    drawing_open(drawing, drawing->is_narrow ? drawing->width * 4 / 5 : 540, LEAST_PLANE_HEIGHT);
    drawing_axis(drawing, "cb", figure->y, &shade, 0);
    write_boxes(drawing, shade.factor);
    drawing_plain_axis(drawing, "x", figure->x.label);
    drawing_plain_axis(drawing, "y", figure->x.label);
    /* Viridis, from light to dark: its lightness falls evenly, so it reads in grey. */
    text_add(drawing->script,
             "set size square\nset border 15 front\n"
             "set style fill solid border\nset cblabel offset 1,0\n"
             "set palette defined (0 '#FDE725', 1 '#5EC962', 2 '#21918C', 3 '#3B528B', 4 '#440154')\n");
    text_add(drawing_layer(drawing), "$boxes using 1:3:1:2:3:4:5 with boxxyerror "
                                     "linecolor palette linewidth 0.7 notitle");
}
