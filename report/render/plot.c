#include "report/render/plot.h"

#include <errno.h>
#include <string.h>

#include "base/process.h"
#include "report/render/escape.h"

bool figure_is_empty(const Figure *figure)
{
    for (size_t i = 0; i < figure->series_count; i++)
        if (figure->series[i]->point_count)
            return false;
    return figure->side == 0;
}

bool plot_draw(const Figure *figure, Canvas canvas, Text *image, Error *error)
{
    Text script = {0};
    if (!plot_script(figure, canvas, NULL, &script, error)) {
        text_free(&script);
        return false;
    }
    Process gnuplot = {.input = &script};
    int failure = process_run(&gnuplot, (const char *[]){"gnuplot", "--default-settings", NULL});
    bool is_drawn = gnuplot.succeeded && gnuplot.output.length > 0;
    if (is_drawn && canvas.format == IMAGE_SVG)
        unescape_gnuplot_svg(image, gnuplot.output.bytes);
    else if (is_drawn)
        text_add_bytes(image, gnuplot.output.bytes, gnuplot.output.length);
    else if (failure == ENOENT)
        error_set(error, ERROR_FAILED, NO_PLACE,
                  "no figure was drawn, because gnuplot is not installed; on Debian or Ubuntu: "
                  "apt install gnuplot-nox");
    else if (failure)
        error_set(error, ERROR_FAILED, NO_PLACE, "cannot start gnuplot: %s", strerror(failure));
    else
        error_set(error, ERROR_FAILED, NO_PLACE, "gnuplot could not draw the figure: %s",
                  process_last_complaint(&gnuplot));
    process_free(&gnuplot);
    text_free(&script);
    return is_drawn;
}
