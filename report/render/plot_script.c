/* From a figure to its gnuplot script. */
#include "report/render/drawing.h"

void plot_script(const Figure *figure, Canvas canvas, Text *script)
{
    static void (*const kinds[])(Drawing *) = {[FIGURE_CURVES] = draw_curves,
                                               [FIGURE_SCATTER] = draw_scatter,
                                               [FIGURE_INTERVALS] = draw_intervals,
                                               [FIGURE_STACKS] = draw_stacks,
                                               [FIGURE_MAP] = draw_map};
    Drawing drawing = {.figure = figure, .canvas = canvas, .script = script};
    text_add(script, "set encoding utf8\n");
    kinds[figure->kind](&drawing);
    text_format(script, "%s\n", text_string(&drawing.layers));
    text_free(&drawing.layers);
    arena_free(&drawing.arena);
}
