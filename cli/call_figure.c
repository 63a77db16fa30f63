#include "cli/call_figure.h"

#include <string.h>

#include "report/render/plot.h"

static const char *chosen_words(const Call *call, const char *option)
{
    const char *text = call_text(call, option);
    return text && strcmp(text, "none") == 0 ? "" : text;
}

static bool read_axis(Call *call, char name, AxisChoices *axis, Error *error)
{
    const char *scale = call_text(call, arena_format(&call->arena, "%cscale", name));
    const char *range = call_text(call, arena_format(&call->arena, "%crange", name));
    axis->label = chosen_words(call, arena_format(&call->arena, "%clabel", name));
    if (scale)
        axis->spacing = strcmp(scale, "log") == 0 ? SPACING_LOGARITHMIC : SPACING_LINEAR;
    return !range || axis_read_range(axis, range, error) ||
           error_input(error, "--%crange: %s", name, error->message);
}

static bool read_canvas(Call *call, Canvas *canvas, Error *error)
{
    *canvas = (Canvas){.format = IMAGE_PDF,
                       .title = chosen_words(call, "title"),
                       .font_points = call_number(call, "font-size", 0)};
    if (call_has(call, "plot") && !image_format_of(call_text(call, "plot"), &canvas->format, error))
        return false;
    if (call_has(call, "size") && !canvas_read_size(canvas, call_text(call, "size"), error))
        return error_input(error, "--size: %s", error->message);
    return read_axis(call, 'x', &canvas->x, error) && read_axis(call, 'y', &canvas->y, error);
}

static bool wants_figure(const Call *call)
{
    return call_has(call, "plot") || call_has(call, "gnuplot");
}

bool call_check_figure(Call *call, Error *error)
{
    static const char *const dependents[] = {"figure", "title",  "xlabel", "ylabel", "xrange",   "yrange",
                                             "xscale", "yscale", "series", "size",   "font-size"};
    for (size_t i = 0; i < COUNT_OF(dependents) && !wants_figure(call); i++)
        if (call_has(call, dependents[i]))
            return error_input(error, "--%s is about what --plot draws; add --plot FILE.svg", dependents[i]);
    WordList names = call_list(call, "series");
    for (size_t i = 0; i < names.count; i++)
        if (!strchr(names.items[i], '='))
            return error_input(error,
                               "--series takes OLD=NEW, as in --series 'unchanged=Linux 6.1', not \"%s\"",
                               names.items[i]);
    Canvas canvas;
    return read_canvas(call, &canvas, error);
}

static Figure *chosen_figure(Call *call, Error *error)
{
    const char *name = call_text(call, "figure"), *names = "";
    for (size_t i = 0; i < call->output.page.block_count; i++) {
        Figure *figure = call->output.page.blocks[i].figure;
        if (!figure || figure_is_empty(figure))
            continue;
        if (!name || strcmp(figure->name, name) == 0)
            return figure;
        names = arena_format(&call->arena, "%s%s%s", names, *names ? ", " : "", figure->name);
    }
    if (*names)
        error_set(error, ERROR_INPUT, NO_PLACE, "--figure: no figure is named \"%s\"; this answer has %s",
                  name, names);
    else
        error_set(error, ERROR_FAILED, NO_PLACE, "--plot: this answer has nothing to draw");
    return NULL;
}

static bool rename_series(Call *call, Figure *figure, Error *error)
{
    WordList names = call_list(call, "series");
    for (size_t i = 0; i < names.count; i++)
        if (!figure_rename(figure, names.items[i], error))
            return error_input(error, "--series: %s", error->message);
    return !figure_is_empty(figure) || error_input(error, "--series leaves nothing to draw");
}

/* The file that a saved script draws: --plot's, or else a PDF that is named after the script. */
static const char *script_destination(Call *call)
{
    const char *script = call_text(call, "gnuplot");
    if (call_has(call, "plot") || strcmp(script, "-") == 0)
        return call_text(call, "plot");
    return arena_format(&call->arena, "%s.pdf", script);
}

bool call_attach_figure(Call *call, Error *error)
{
    if (!wants_figure(call))
        return true;
    Canvas canvas;
    Figure *figure = chosen_figure(call, error);
    if (!figure || !read_canvas(call, &canvas, error) || !rename_series(call, figure, error))
        return false;
    Text content = {0};
    bool is_made = true;
    if (call_has(call, "gnuplot") &&
        (is_made = plot_script(figure, canvas, script_destination(call), &content, error)))
        call_attach(call, "gnuplot", &content);
    if (is_made && call_has(call, "plot") && (is_made = plot_draw(figure, canvas, &content, error)))
        call_attach(call, "plot", &content);
    text_free(&content);
    return is_made;
}
