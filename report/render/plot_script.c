/* From a figure to its gnuplot script. */
#include "report/render/drawing.h"

bool plot_script(const Figure *figure, Canvas canvas, const char *destination, Text *script, Error *error)
{
    static void (*const kinds[])(Drawing *) = {[FIGURE_CURVES] = draw_curves,
                                               [FIGURE_SCATTER] = draw_scatter,
                                               [FIGURE_INTERVALS] = draw_intervals,
                                               [FIGURE_STACKS] = draw_stacks,
                                               [FIGURE_MAP] = draw_map};
    Drawing drawing = {.figure = figure, .canvas = canvas, .script = script};
    text_add(script, "set encoding utf8\n");
    drawing_measure(&drawing);
    kinds[figure->kind](&drawing);
    if (destination)
        text_format(script, "set output %s\n", drawing_file_name(&drawing, destination));
    text_format(script, "%s\n", text_string(&drawing.layers));
    text_free(&drawing.layers);
    arena_free(&drawing.arena);
    if (drawing.refusal.kind)
        *error = drawing.refusal;
    return !drawing.refusal.kind;
}
