#include "report/render/drawing.h"

#include <math.h>

enum { WIDE = 720, NARROW = 380, WIDEST_NARROW = 500 };

/* Journals ask for lettering of 7 to 9 points, and for 300 pixels an inch or more. */
enum { PRINTED_FONT_POINTS = 8, PRINTED_PIXELS_PER_INCH = 600, DEFAULT_PDF_DOTS_PER_INCH = 120 };

/* Okabe and Ito's colours, which colour-blind readers can tell apart. Marks and dashes differ too, for grey.
 * All marks are solid, since a hollow one means extrapolation. */
static const char *const colours[] = {"#0072B2", "#D55E00", "#009E73", "#CC79A7",
                                      "#E69F00", "#000000", "#56B4E9"};
static const int marks[] = {7, 5, 9, 13, 11, 15};
static const char *const dashes[] = {"solid", "(5,3)", "(1,2.5)", "(6,2.5,1,2.5)", "(10,3)"};
/* Crosses, which show over a curve's own marks. */
static const int measured_marks[] = {2, 1, 3};

void drawing_measure(Drawing *drawing)
{
    const Canvas *canvas = &drawing->canvas;
    bool is_for_print = canvas->width > 0 && !canvas->is_in_pixels;
    double usual =
        canvas->width == 0 && canvas->format == IMAGE_PDF ? DEFAULT_PDF_DOTS_PER_INCH : PIXELS_PER_INCH;
    double points = canvas->font_points > 0 ? canvas->font_points : is_for_print ? PRINTED_FONT_POINTS : 0;
    drawing->dots_per_inch = points > 0 ? FONT_DOTS * POINTS_PER_INCH / points : usual;
    if (canvas->width == 0)
        drawing->canvas.width = (canvas->is_narrow ? NARROW : WIDE) / usual;
    drawing->width = (int)lround(canvas->width * drawing->dots_per_inch);
    drawing->is_narrow = drawing->width <= WIDEST_NARROW;
    drawing->pixels_per_inch =
        is_for_print ? PRINTED_PIXELS_PER_INCH : (canvas->is_in_pixels ? 1 : 2) * usual;
}

static void refuse_size(Drawing *drawing, const char *side, int dots)
{
    double inches = dots / drawing->dots_per_inch;
    bool is_in_pixels = drawing->canvas.is_in_pixels;
    error_input(&drawing->refusal,
                "this figure needs a %s of %.0f%s or more; raise --size or lower --font-size", side,
                ceil(inches * (is_in_pixels ? PIXELS_PER_INCH : 25.4)), is_in_pixels ? "px" : "mm");
}

/* The title, then the legend, then the plot. Returns the height of the whole. */
static double place_heading(Drawing *drawing, int plot_height, int least_height)
{
    enum { TITLE_HEIGHT = 30, GAP = 10, LEAST_WIDTH = 180 };
    const char *title = drawing->canvas.title ? drawing->canvas.title : drawing->figure->title;
    int above = *title ? TITLE_HEIGHT : 2;
    int heading = above + legend_height(drawing) + GAP;
    double height = drawing->canvas.height * drawing->dots_per_inch;
    if (height == 0)
        height = plot_height + heading;
    if (height < least_height + heading)
        refuse_size(drawing, "height", least_height + heading);
    if (drawing->width < LEAST_WIDTH)
        refuse_size(drawing, "width", LEAST_WIDTH);
    if (*title)
        text_format(drawing->script, "set label %s at screen 0.5, %g center\n",
                    drawing_quote(drawing, title, drawing_columns(drawing)), 1 - TITLE_HEIGHT / 2.0 / height);
    legend_place(drawing, above, height);
    text_format(drawing->script, "set tmargin at screen %g\n", 1 - heading / height);
    return height;
}

/* Each of gnuplot's terminals has units of its own for text, lines, dashes and marks. The factors make the
 * three look alike; those that cairo draws take a point for a third more than it is. */
static void set_terminal(Drawing *drawing, double height)
{
    static const struct {
        const char *name;
        double font, line, dash, mark;
    } terminals[] = {[IMAGE_SVG] = {"svg", 1, 1, 1.3, 0.8},
                     [IMAGE_PDF] = {"pdfcairo", 0.75, 1.8, 2, 0.9},
                     [IMAGE_PNG] = {"pngcairo", 0.75, 0.9, 1.8, 0.95}};
    ImageFormat format = drawing->canvas.format;
    double per_inch = format == IMAGE_PNG   ? drawing->pixels_per_inch
                      : format == IMAGE_SVG ? PIXELS_PER_INCH
                                            : POINTS_PER_INCH;
    double dot = per_inch / drawing->dots_per_inch, across = round(drawing->canvas.width * per_inch),
           down = round(height * dot);
    text_format(drawing->script, "set terminal %s size ", terminals[format].name);
    if (format == IMAGE_PDF) /* gnuplot rounds these down to whole points */
        text_format(drawing->script, "%.3fin,%.3fin", (across + 0.1) / per_inch, (down + 0.1) / per_inch);
    else
        text_format(drawing->script, "%.0f,%.0f", across, down);
    text_format(
        drawing->script,
        " font 'Helvetica,%.3g' fontscale %g linewidth %.3g dashlength %g noenhanced background 'white'\n"
        "mark = %.3g\nset pointsize mark\n",
        FONT_DOTS * dot, terminals[format].font, terminals[format].line * dot, terminals[format].dash,
        terminals[format].mark * dot);
}

void drawing_open(Drawing *drawing, int plot_height, int least_height)
{
    set_terminal(drawing, place_heading(drawing, plot_height, least_height));
    text_add(drawing->script, "set border 3 linecolor rgb '#444444'\n"
                              "set tics nomirror out scale 0.6 textcolor rgb 'black'\n"
                              "set format '%g'\nset xtics offset 0,0.3\nset xlabel offset 0,0.6\n"
                              "set ytics offset 0.4,0\n"
                              "set style line 100 linecolor rgb '#e2e2e2' linewidth 1\n");
}

void drawing_data(Drawing *drawing, size_t series, const char *columns)
{
    const char *name = drawing->figure->series[series]->name;
    text_format(drawing->script, "# %s: %s\n$s%zu << END\n", drawing_quote(drawing, name ? name : "", 80),
                columns, series);
}

Text *drawing_layer(Drawing *drawing)
{
    text_add(&drawing->layers, drawing->layers.length ? ", \\\n  " : "plot ");
    return &drawing->layers;
}

/* Its place among the series that are drawn as it is. */
static size_t rank_of(const Drawing *drawing, size_t series)
{
    Series *const *all = drawing->figure->series;
    size_t rank = 0;
    for (size_t i = 0; i < series; i++)
        rank += all[i]->role == all[series]->role;
    return rank;
}

const char *drawing_colour(const Drawing *drawing, size_t series)
{
    SeriesRole role = drawing->figure->series[series]->role;
    if (role != SERIES_RESULT)
        return role == SERIES_GUIDE ? "#707070" : "#000000";
    return colours[rank_of(drawing, series) % COUNT_OF(colours)];
}

const char *drawing_dash(const Drawing *drawing, size_t series)
{
    return dashes[rank_of(drawing, series) % COUNT_OF(dashes)];
}

const char *drawing_mark(Drawing *drawing, size_t series)
{
    size_t rank = rank_of(drawing, series);
    if (drawing->figure->series[series]->role == SERIES_MEASURED)
        return arena_format(&drawing->arena,
                            "linecolor rgb '%s' pointtype %d pointsize 1.7 * mark linewidth 1.6",
                            drawing_colour(drawing, series), measured_marks[rank % COUNT_OF(measured_marks)]);
    return arena_format(&drawing->arena, "linecolor rgb '%s' pointtype %d", drawing_colour(drawing, series),
                        marks[rank % COUNT_OF(marks)]);
}

void drawing_hollow_marks(Drawing *drawing)
{
    for (size_t i = 0; i < drawing->figure->series_count; i++) {
        if (!series_is_extrapolated(drawing->figure->series[i]))
            continue;
        int solid = marks[rank_of(drawing, i) % COUNT_OF(marks)]; /* its outline is the type before it */
        text_format(
            drawing_layer(drawing),
            "$s%zu using 1:($5 > 0 ? $2 : NaN) with points linecolor rgb 'white' pointtype %d notitle", i,
            solid);
        text_format(drawing_layer(drawing),
                    "$s%zu using 1:($5 > 0 ? $2 : NaN) with points linecolor rgb '%s' pointtype %d linewidth "
                    "1.3 notitle",
                    i, drawing_colour(drawing, i), solid - 1);
    }
    const char *key = drawing->keys[drawing->figure->series_count];
    if (key)
        text_format(drawing_layer(drawing),
                    "keyentry with points linecolor rgb '#444444' pointtype 6 linewidth 1.3 %s", key);
}
