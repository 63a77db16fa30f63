#include "report/render/drawing.h"

#include <math.h>
#include <string.h>

#include "report/render/escape.h"

enum { WIDE = 720, NARROW = 380, LINE_HEIGHT = 20, COLUMN_WIDTH = 8, MOST_KEYS = 24 };

/* Okabe and Ito's colours, which colour-blind readers can tell apart. Marks and dashes differ too, for grey.
 */
static const char *const colours[] = {"#0072B2", "#D55E00", "#009E73", "#CC79A7",
                                      "#E69F00", "#000000", "#56B4E9"};
static const int marks[] = {7, 5, 9, 13, 11, 6, 4, 8};

void extent_include(Extent *extent, double value)
{
    extent->least = fmin(extent->least, value);
    extent->most = fmax(extent->most, value);
}

static int canvas_width(const Drawing *drawing)
{
    return drawing->canvas.is_narrow ? NARROW : WIDE;
}

static size_t canvas_columns(const Drawing *drawing)
{
    return (size_t)canvas_width(drawing) / (COLUMN_WIDTH - 1);
}

static const char *quote(Drawing *drawing, const char *text, size_t columns, bool is_format)
{
    Text cut = {0}, doubled = {0}, quoted = {0};
    display_shorten(&cut, text, columns);
    for (const char *at = text_string(&cut); *at; at++)
        text_add_bytes(&doubled, *at == '%' ? "%%" : at, *at == '%' && is_format ? 2 : 1);
    escape_gnuplot(&quoted, text_string(&doubled));
    const char *kept = arena_text(&drawing->arena, quoted.bytes);
    text_free(&cut);
    text_free(&doubled);
    text_free(&quoted);
    return kept;
}

const char *drawing_quote(Drawing *drawing, const char *text, size_t columns)
{
    return quote(drawing, text, columns, false);
}

/* gnuplot takes a tic's label for a printf format. */
void drawing_tic(Drawing *drawing, size_t index, const char *label, size_t columns, double position)
{
    text_format(drawing->script, "%s%s %.9g", index ? ", " : "", quote(drawing, label, columns, true),
                position);
}

static bool has_key(const Drawing *drawing, size_t series)
{
    const Series *shown = drawing->figure->series[series];
    bool is_lone_curve = drawing->figure->kind == FIGURE_CURVES && drawing->figure->series_count == 1;
    return !is_lone_curve && shown->name && shown->point_count && series < MOST_KEYS;
}

static int legend_rows(const Drawing *drawing)
{
    size_t count = 0, widest = 0;
    for (size_t i = 0; i < drawing->figure->series_count; i++)
        if (has_key(drawing, i)) {
            size_t width = display_width(drawing->figure->series[i]->name);
            widest = width > widest ? width : widest;
            count++;
        }
    size_t across = (size_t)canvas_width(drawing) / (COLUMN_WIDTH * (widest + 12));
    return (int)(across ? (count + across - 1) / across : count);
}

/* The title, then the legend, then the plot. Returns the height of the whole. */
static int place_heading(Drawing *drawing, int plot_height)
{
    int title = drawing->canvas.is_untitled ? 0 : 2 * LINE_HEIGHT - 6, rows = legend_rows(drawing);
    int heading = title + rows * LINE_HEIGHT + 12;
    double height = plot_height + heading;
    if (title)
        text_format(drawing->script, "set label %s at screen 0.5, %g center\n",
                    drawing_quote(drawing, drawing->figure->title, canvas_columns(drawing)), 1 - 16 / height);
    text_format(drawing->script,
                "set key at screen 0.5, %g center top vertical maxrows %d Left reverse samplen 2.5 width 1\n"
                "set tmargin at screen %g\n",
                1 - (title + 2) / height, rows + !rows, 1 - heading / height);
    return plot_height + heading;
}

void drawing_open(Drawing *drawing, int plot_height)
{
    Text *script = drawing->script;
    int width = canvas_width(drawing), height = place_heading(drawing, plot_height);
    text_add(script, "set terminal ");
    if (drawing->canvas.format == IMAGE_SVG)
        text_format(script, "svg size %d,%d font 'Helvetica,13'", width, height);
    else if (drawing->canvas.format == IMAGE_PDF)
        text_format(script, "pdfcairo size %gin,%gin font 'Helvetica,14' linewidth 1", width / 120.0,
                    height / 120.0);
    else
        text_format(script, "pngcairo size %d,%d font 'Helvetica,20' linewidth 2", 2 * width, 2 * height);
    static const double mark_sizes[] = {[IMAGE_SVG] = 0.8, [IMAGE_PDF] = 0.55, [IMAGE_PNG] = 2};
    text_format(script, " noenhanced background 'white'\nset pointsize %g\n",
                mark_sizes[drawing->canvas.format]);
    text_add(script, "set border 3 linecolor rgb '#444444'\n"
                     "set tics nomirror out scale 0.6 textcolor rgb 'black'\n"
                     "set format '%g'\nset xtics offset 0,0.3\nset xlabel offset 0,0.6\n"
                     "set style line 100 linecolor rgb '#e2e2e2' linewidth 1\n");
}

/* 1, 2, 5, 10 while there is room, since gnuplot labels whole decades alone. */
static void set_logarithmic_tics(Drawing *drawing, const char *name, double least, double most)
{
    static const double steps[] = {1, 2, 5};
    double decades = log10(most / least);
    size_t count = 0, step_count = decades > (drawing->canvas.is_narrow ? 2 : 3.5) ? 1 : COUNT_OF(steps);
    text_format(drawing->script, "set logscale %s\nset %stics (", name, name);
    for (int power = (int)floor(log10(least)); power <= (int)ceil(log10(most)); power++)
        for (size_t i = 0; i < step_count; i++) {
            double value = steps[i] * pow(10, power);
            drawing_tic(drawing, count++, arena_format(&drawing->arena, "%g", value), SIZE_MAX, value);
        }
    text_add(drawing->script, ")\n");
}

/* A round step that gives about so many tics. */
static double tic_step(double span, double tics)
{
    double decade = pow(10, floor(log10(span / tics))), ratio = span / tics / decade;
    return decade * (ratio > 5 ? 10 : ratio > 2 ? 5 : ratio > 1 ? 2 : 1);
}

void drawing_axis(Drawing *drawing, const char *name, Axis axis, Extent *extent, double room)
{
    extent->logarithmic = axis.logarithmic && extent->least > 0 && extent->most > 3 * extent->least;
    double size =
        extent->logarithmic ? sqrt(extent->least * extent->most) : fmax(-extent->least, extent->most);
    Scale scale = measure_scale(axis.measure, axis.measure == MEASURE_NUMBER && size < 1e4 ? 1 : size);
    extent->factor = scale.factor;
    const char *label = axis.label ? axis.label : "";
    if (*scale.name)
        label = arena_format(&drawing->arena, "%s (%s)", label, scale.name);
    text_format(drawing->script, "set %slabel %s\n", name,
                drawing_quote(drawing, label, canvas_columns(drawing)));

    double least = extent->least / scale.factor, most = extent->most / scale.factor;
    if (extent->logarithmic) {
        double margin = pow(most / least, room);
        set_logarithmic_tics(drawing, name, least /= margin, most *= margin);
    } else {
        double margin = most > least ? room * (most - least) : fmax(1, fabs(most) / 10);
        least -= least != 0 ? margin : 0;
        most += margin;
        bool is_tight = drawing->canvas.is_narrow && *name == 'x';
        text_format(drawing->script, "set %stics %.9g\n", name, tic_step(most - least, is_tight ? 5 : 8));
    }
    text_format(drawing->script, "set %srange [%.9g:%.9g]\n", name, least, most);
}

Text *drawing_layer(Drawing *drawing)
{
    text_add(&drawing->layers, drawing->layers.length ? ", \\\n  " : "plot ");
    return &drawing->layers;
}

const char *drawing_colour(size_t series)
{
    return colours[series % COUNT_OF(colours)];
}

const char *drawing_mark(Drawing *drawing, size_t series)
{
    return arena_format(&drawing->arena, "linecolor rgb '%s' pointtype %d", drawing_colour(series),
                        marks[series % COUNT_OF(marks)]);
}

const char *drawing_key(Drawing *drawing, size_t series)
{
    if (!has_key(drawing, series))
        return "notitle";
    const char *name = drawing->figure->series[series]->name;
    return arena_format(&drawing->arena, "title %s",
                        drawing_quote(drawing, name, canvas_columns(drawing) - 20));
}
