/* Figures with a row for each label: intervals and stacked bars. */
#include <math.h>

#include "base/names.h"
#include "report/render/drawing.h"
#include "report/render/escape.h"

enum { MOST_ROWS = 100, ROW_HEIGHT = 26, LABEL_HEIGHT = 18, AXIS_HEIGHT = 56 };

typedef struct {
    NameMap numbers;
    const char *labels[MOST_ROWS];
    size_t count;
    double band; /* the part of a row's height that its label leaves free */
} DrawnRows;

static const char *label_of(const Point *point)
{
    return point->label ? point->label : "";
}

/* NAME_MISSING for a point beyond the rows that are drawn. */
static size_t row_of(const DrawnRows *rows, const Point *point)
{
    return name_map_get(&rows->numbers, label_of(point));
}

/* Bars are in order of the first point that names each, taking the series in turn. */
static void find_rows(const Figure *figure, DrawnRows *rows)
{
    for (size_t i = 0; i < figure->series_count; i++)
        for (size_t j = 0; j < figure->series[i]->point_count && rows->count < MOST_ROWS; j++) {
            const Point *point = &figure->series[i]->points[j];
            if (row_of(rows, point) == NAME_MISSING) {
                rows->labels[rows->count] = label_of(point);
                name_map_put(&rows->numbers, label_of(point), rows->count++);
            }
        }
}

/* Labels stand to the left of their rows, or above them where that would leave the plot too little room. */
static void open_rows(Drawing *drawing, DrawnRows *rows, int row_height, size_t values_in_row)
{
    size_t widest = 0;
    for (size_t i = 0; i < rows->count; i++)
        if (display_width(rows->labels[i]) > widest)
            widest = display_width(rows->labels[i]);
    bool are_above = widest > drawing_columns(drawing) / 3;
    int height = row_height + (are_above ? LABEL_HEIGHT : 0);
    double band = rows->band = (double)row_height / height;
    int least = are_above ? height * 3 / 4 : FONT_DOTS * (int)values_in_row;
    drawing_open(drawing, AXIS_HEIGHT + ROW_HEIGHT / 2 + height * (int)rows->count,
                 AXIS_HEIGHT + least * (int)rows->count);
    drawing_plain_axis(drawing, "y", NULL);
    double label_margin = drawing->canvas.y.label && *drawing->canvas.y.label ? 3 : 0;
    text_format(drawing->script,
                "set yrange [%g:%g]\nset lmargin %g\nset rmargin 9\nset grid xtics linestyle 100\n",
                (double)rows->count - 1 + 0.7 * band, 0.3 * band - 1,
                label_margin + (are_above ? 2 : 0.85 * (double)widest + 3));
    text_add(drawing->script, are_above ? "unset ytics\nset border 1\n" : "set ytics scale 0 offset 0,0 (");
    for (size_t i = 0; i < rows->count; i++) {
        if (are_above)
            text_format(drawing->script, "set label %s at graph 0, first %g offset 0.3,0 front\n",
                        drawing_quote(drawing, rows->labels[i], drawing_columns(drawing) - 7),
                        (double)i - 0.44);
        else
            drawing_tic(drawing, i, rows->labels[i], SIZE_MAX, (double)i);
    }
    text_add(drawing->script, are_above ? "" : ")\n");
}

/* The figure that a row stands for, in the right margin. */
static void add_value(Drawing *drawing, double row, double value)
{
    text_format(drawing->script, "set label %s at screen 0.99, first %g right\n",
                drawing_quote(drawing, phrase(drawing->figure->y.measure, value).text, 12), row);
}

/* In pieces, where it would cross the labels. */
static void add_zero_line(Drawing *drawing, const DrawnRows *rows)
{
    if (rows->band == 1)
        text_add(drawing->script, "set yzeroaxis linetype -1 linecolor rgb '#444444'\n");
    for (size_t row = 0; rows->band < 1 && row < rows->count; row++)
        text_format(drawing->script, "set arrow from 0,%g rto 0,%g nohead linecolor rgb '#444444'\n",
                    (double)row - 0.35 * rows->band, 0.7 * rows->band);
}

void draw_intervals(Drawing *drawing)
{
    const Figure *figure = drawing->figure;
    DrawnRows rows = {0};
    find_rows(figure, &rows);
    Extent extent = axis_wants_logarithms(figure->y, drawing->canvas.x) ? EMPTY_EXTENT : (Extent){0};
    size_t sharing[MOST_ROWS] = {0}, placed[MOST_ROWS] = {0}, most_sharing = 1;
    for (size_t i = 0; i < figure->series_count; i++)
        for (size_t j = 0; j < figure->series[i]->point_count; j++) {
            const Point *point = &figure->series[i]->points[j];
            size_t row = row_of(&rows, point);
            if (row != NAME_MISSING && ++sharing[row] > most_sharing)
                most_sharing = sharing[row];
            extent_include(&extent, fmin(point->low, point->y));
            extent_include(&extent, fmax(point->high, point->y));
        }
    open_rows(drawing, &rows, 14 + 16 * (int)most_sharing, most_sharing);
    drawing_axis(drawing, "x", figure->y, &extent, 0.06);
    if (!extent.logarithmic)
        add_zero_line(drawing, &rows);
    for (size_t i = 0; i < figure->series_count; i++) {
        const Series *series = figure->series[i];
        Text data = {0};
        for (const Point *point = series->points; point < series->points + series->point_count; point++) {
            size_t row = row_of(&rows, point);
            if (row == NAME_MISSING)
                continue;
            double shift = (double)placed[row]++ - (double)(sharing[row] - 1) / 2;
            double at = (double)row + rows.band * shift / ((double)most_sharing + 0.9);
            add_value(drawing, at, point->y);
            text_format(&data, "%.9g %g %.9g %.9g %d\n", point->y / extent.factor, at,
                        point->low / extent.factor, point->high / extent.factor, point->is_extrapolated);
        }
        if (data.length) {
            drawing_data(drawing, i,
                         arena_format(&drawing->arena, "value / %g, row, low, high, 1 if extrapolated",
                                      extent.factor));
            text_format(drawing->script, "%sEND\n", data.bytes);
            text_format(drawing_layer(drawing),
                        "$s%zu using 3:2:($4 - $3):(0) with vectors nohead linewidth 2.5 "
                        "linecolor rgb '%s' notitle",
                        i, drawing_colour(drawing, i));
            text_format(drawing_layer(drawing), "$s%zu using 1:2 with points %s %s", i,
                        drawing_mark(drawing, i), drawing_key(drawing, i));
        }
        text_free(&data);
    }
    drawing_hollow_marks(drawing);
    name_map_free(&rows.numbers);
}

/* Where each row's bar has reached, leftwards and rightwards of zero. */
typedef double Reach[MOST_ROWS][2];

static void write_segments(Drawing *drawing, const DrawnRows *rows, size_t index, double factor, Reach reach)
{
    /* From light to dark, so that they differ in grey too. */
    static const char *const fills[] = {"#D5DDE3", "#E69F00", "#004C7A", "#56B4E9", "#A03E00", "#009E73"};
    const Series *series = drawing->figure->series[index];
    bool is_seen = false;
    drawing_data(drawing, index, arena_format(&drawing->arena, "row, then from and to / %g", factor));
    for (const Point *point = series->points; point < series->points + series->point_count; point++) {
        size_t row = row_of(rows, point);
        if (row == NAME_MISSING)
            continue;
        double *end = &reach[row][point->y >= 0];
        text_format(drawing->script, "%zu %.9g %.9g\n", row, *end / factor, (*end + point->y) / factor);
        *end += point->y;
        is_seen |= point->y != 0 || !drawing->layers.length;
    }
    text_add(drawing->script, "END\n");
    if (is_seen)
        text_format(drawing_layer(drawing),
                    "$s%zu using 2:1:2:3:($1 - %g):($1 + %g) with boxxyerror fillcolor rgb '%s' "
                    "fillstyle solid border linecolor rgb '#444444' linewidth 0.5 %s",
                    index, 0.34 * rows->band, 0.34 * rows->band, fills[index % COUNT_OF(fills)],
                    drawing_key(drawing, index));
}

void draw_stacks(Drawing *drawing)
{
    const Figure *figure = drawing->figure;
    DrawnRows rows = {0};
    find_rows(figure, &rows);
    Reach total = {{0}}, reach = {{0}};
    Extent extent = {0};
    for (size_t i = 0; i < figure->series_count; i++)
        for (size_t j = 0; j < figure->series[i]->point_count; j++) {
            const Point *point = &figure->series[i]->points[j];
            size_t row = row_of(&rows, point);
            if (row != NAME_MISSING)
                extent_include(&extent, total[row][point->y >= 0] += point->y);
        }
    open_rows(drawing, &rows, ROW_HEIGHT, 1);
    drawing_axis(drawing, "x", figure->y, &extent, 0.02);
    if (drawing->canvas.x.spacing == SPACING_LOGARITHMIC)
        error_input(&drawing->refusal,
                    "--xscale log: the parts of a stacked bar add up only on a linear axis");
    for (size_t row = 0; row < rows.count; row++)
        add_value(drawing, (double)row, total[row][0] + total[row][1]);
    for (size_t i = 0; i < figure->series_count; i++)
        write_segments(drawing, &rows, i, extent.factor, reach);
    name_map_free(&rows.numbers);
}
