/* The axes of a drawing: their labels, units, ends and tics. */
#include <math.h>
#include <string.h>

#include "report/render/drawing.h"

/* A narrower span than this shows as well on a linear axis, which has better tics. */
#define LEAST_LOGARITHMIC_RATIO 3
/* Below this, counts are written out: 2,048 CPUs, and not 2.048k. */
#define LEAST_SCALED_NUMBER 1e4

void extent_include(Extent *extent, double value)
{
    extent->least = fmin(extent->least, value);
    extent->most = fmax(extent->most, value);
}

bool axis_wants_logarithms(Axis axis, AxisChoices choices)
{
    return choices.spacing ? choices.spacing == SPACING_LOGARITHMIC : axis.logarithmic;
}

/* A colour bar takes nothing from the canvas. */
static AxisChoices choices_for(const Drawing *drawing, const char *name)
{
    return *name == 'x' ? drawing->canvas.x : *name == 'y' ? drawing->canvas.y : (AxisChoices){0};
}

static Scale scale_for(Measure measure, double size)
{
    Scale scale = measure_scale(measure, size);
    if (strcmp(scale.name, "us") == 0)
        scale.name = "\u00B5s";
    return scale;
}

const char *drawing_tic_label(Drawing *drawing, const Extent *extent, double value)
{
    static const char *const letters[] = {"", "k", "M", "G"};
    Arena *arena = &drawing->arena;
    if (!extent->has_units_on_tics || value == 0)
        return arena_format(arena, "%g", value / extent->factor);
    bool is_number = extent->measure == MEASURE_NUMBER;
    bool is_written_out = is_number && extent->most < LEAST_SCALED_NUMBER;
    Scale scale = scale_for(extent->measure, is_written_out        ? 1
                                             : extent->logarithmic ? value
                                                                   : extent->factor);
    return arena_format(arena, "%g%s%s", value / scale.factor, is_number || *scale.name == '%' ? "" : " ",
                        is_number ? letters[lround(log10(scale.factor) / 3)] : scale.name);
}

static void add_tic(Drawing *drawing, size_t index, const Extent *extent, double value)
{
    drawing_tic(drawing, index, drawing_tic_label(drawing, extent, value), SIZE_MAX, value / extent->factor);
}

/* A round step that gives about so many tics. */
static double tic_step(double span, double tics)
{
    double decade = pow(10, floor(log10(span / tics))), ratio = span / tics / decade;
    return decade * (ratio > 5 ? 10 : ratio > 2 ? 5 : ratio > 1 ? 2 : 1);
}

static void add_even_tics(Drawing *drawing, const Extent *extent, int most_tics)
{
    double step = extent->factor * tic_step((extent->most - extent->least) / extent->factor, most_tics);
    double first = ceil(extent->least / step - 1e-9) + 0.0; /* never -0 */
    for (int i = 0; i <= most_tics; i++)
        add_tic(drawing, (size_t)i, extent, (first + i) * step);
}

/* 1, 2, 5, 10 while there is room, then whole decades, then only some of those. */
static void add_logarithmic_tics(Drawing *drawing, const Extent *extent, int most_tics)
{
    static const double steps[] = {1, 2, 5};
    const size_t step_kinds = COUNT_OF(steps);
    double decades = log10(extent->most / extent->least);
    size_t count = 0, step_count = decades * (double)step_kinds > most_tics + 2 ? 1 : step_kinds;
    int stride = (int)ceil(decades / most_tics);
    for (int power = (int)floor(log10(extent->least)); power <= (int)ceil(log10(extent->most));
         power += stride)
        for (size_t i = 0; i < step_count; i++)
            add_tic(drawing, count++, extent, steps[i] * pow(10, power));
}

static void set_tics(Drawing *drawing, const char *name, const Extent *extent)
{
    enum { USUAL_TICS = 8, TIGHT_TICS = 5 };
    int most_tics = drawing->is_narrow && *name == 'x' ? TIGHT_TICS : USUAL_TICS;
    if (extent->logarithmic)
        text_format(drawing->script, "set logscale %s\n", name);
    text_format(drawing->script, "set %stics (", name);
    bool is_wide = extent->logarithmic && extent->most > LEAST_LOGARITHMIC_RATIO * extent->least;
    (is_wide ? add_logarithmic_tics : add_even_tics)(drawing, extent, most_tics);
    text_add(drawing->script, ")\n");
}

static void take_end(Drawing *drawing, const char *name, RangeEnd end, Measure measure, double *value)
{
    if (!end.is_set)
        return;
    Measure given = unit_measure(end.at.unit);
    bool is_plain = measure != MEASURE_TIME && measure != MEASURE_BANDWIDTH;
    if (given != measure && end.at.value != 0 && !(given == MEASURE_NUMBER && is_plain))
        error_input(&drawing->refusal, "--%srange: write its ends as this axis has them, such as %s", name,
                    measure == MEASURE_NUMBER ? "150k" : phrase(measure, *value).text);
    *value = end.at.value;
}

static void take_range(Drawing *drawing, const char *name, Extent *extent)
{
    AxisChoices choices = choices_for(drawing, name);
    take_end(drawing, name, choices.least, extent->measure, &extent->least);
    take_end(drawing, name, choices.most, extent->measure, &extent->most);
}

static void check_range(Drawing *drawing, const char *name, const Extent *data, const Extent *asked)
{
    if (!drawing->refusal.kind && (asked->least > data->most || asked->most < data->least))
        error_input(&drawing->refusal, "--%srange leaves out every value; they run from %s", name,
                    phrase_range(data->measure, data->least, data->most).text);
    if (choices_for(drawing, name).spacing == SPACING_LOGARITHMIC && asked->least <= 0)
        error_input(&drawing->refusal,
                    "--%sscale log: the axis reaches %s, which has no logarithm; give a --%srange above 0",
                    name, phrase(asked->measure, asked->least).text, name);
}

static void add_room(Extent *extent, double room)
{
    if (extent->logarithmic) {
        double margin = extent->most > extent->least ? pow(extent->most / extent->least, room) : 2;
        extent->least /= margin;
        extent->most *= margin;
        return;
    }
    double margin = extent->most > extent->least ? room * (extent->most - extent->least)
                                                 : fmax(extent->factor, fabs(extent->most) / 10);
    extent->least -= extent->least != 0 ? margin : 0;
    extent->most += margin;
}

static void set_label(Drawing *drawing, const char *name, const char *label)
{
    if (label && *label)
        text_format(drawing->script, "set %slabel %s\n", name,
                    drawing_quote(drawing, label, drawing_columns(drawing)));
}

void drawing_axis(Drawing *drawing, const char *name, Axis axis, Extent *extent, double room)
{
    AxisChoices choices = choices_for(drawing, name);
    extent->measure = axis.measure;
    Extent data = *extent;
    take_range(drawing, name, extent);
    check_range(drawing, name, &data, extent);
    if (drawing->refusal.kind)
        *extent = data;
    extent->logarithmic = axis_wants_logarithms(axis, choices) && extent->least > 0 &&
                          (choices.spacing || extent->most > LEAST_LOGARITHMIC_RATIO * extent->least);
    double size =
        extent->logarithmic ? sqrt(extent->least * extent->most) : fmax(-extent->least, extent->most);
    Scale scale =
        scale_for(axis.measure, axis.measure == MEASURE_NUMBER && size < LEAST_SCALED_NUMBER ? 1 : size);
    extent->factor = scale.factor;
    /* An author's label cannot know the unit that was chosen here, and decades each want their own. */
    extent->has_units_on_tics = choices.label || extent->logarithmic;
    const char *label = choices.label ? choices.label : axis.label;
    if (!extent->has_units_on_tics && *scale.name)
        label = arena_format(&drawing->arena, "%s (%s)", label ? label : "", scale.name);
    set_label(drawing, name, label);

    add_room(extent, room);
    if (!drawing->refusal.kind)
        take_range(drawing, name, extent);
    set_tics(drawing, name, extent);
    text_format(drawing->script, "set %srange [%.9g:%.9g]\n", name, extent->least / scale.factor,
                extent->most / scale.factor);
}

void drawing_plain_axis(Drawing *drawing, const char *name, const char *label)
{
    AxisChoices choices = choices_for(drawing, name);
    if (choices.spacing == SPACING_LOGARITHMIC || choices.least.is_set || choices.most.is_set)
        error_input(&drawing->refusal,
                    "the figure \"%s\" has no scale along %s, so --%srange and --%sscale do not apply",
                    drawing->figure->name, name, name, name);
    set_label(drawing, name, choices.label ? choices.label : label);
}
