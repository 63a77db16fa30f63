/* The legend, set in centred rows above the plot. gnuplot's own layout gives every key the width of the
 * widest, and runs off a narrow canvas. */
#include <ctype.h>
#include <math.h>

#include "report/render/drawing.h"
#include "report/render/escape.h"

enum { MOST_KEYS = 24, ROW_HEIGHT = 18, SAMPLE_WIDTH = 38, KEY_GAP = 13 };

/* Of Helvetica's letters, on the generous side. */
#define SMALL_LETTER_WIDTH 6.7
#define CAPITAL_WIDTH 9.3

static bool has_key(const Figure *figure, size_t index)
{
    const Series *series = figure->series[index];
    size_t drawn = 0;
    for (size_t i = 0; i < figure->series_count; i++)
        drawn += figure->series[i]->point_count > 0;
    bool is_seen = false;
    for (size_t i = 0; i < series->point_count; i++)
        is_seen |= figure->kind != FIGURE_STACKS || series->points[i].y != 0;
    return is_seen && series->name && index < MOST_KEYS && !(figure->kind == FIGURE_CURVES && drawn == 1);
}

/* The key after the last series' explains hollow marks. */
static const char *key_words(const Figure *figure, size_t index)
{
    if (index < figure->series_count)
        return has_key(figure, index) ? figure->series[index]->name : NULL;
    for (size_t i = 0; i < figure->series_count; i++)
        if (series_is_extrapolated(figure->series[i]))
            return "extrapolated";
    return NULL;
}

static double key_width(const Drawing *drawing, size_t index)
{
    const char *words = key_words(drawing->figure, index);
    if (!words)
        return 0;
    double width = SAMPLE_WIDTH + KEY_GAP + SMALL_LETTER_WIDTH * (double)display_width(words);
    for (; *words; words++)
        width += isupper((unsigned char)*words) ? CAPITAL_WIDTH - SMALL_LETTER_WIDTH : 0;
    return fmin(width, drawing->width);
}

/* The end of the row that starts with the key `first`. */
static size_t fill_row(const Drawing *drawing, size_t first, double *width)
{
    size_t end = first;
    for (*width = 0;
         end <= drawing->figure->series_count && *width + key_width(drawing, end) <= drawing->width; end++)
        *width += key_width(drawing, end);
    return end;
}

int legend_height(const Drawing *drawing)
{
    int rows = 0;
    double width;
    for (size_t key = 0; key <= drawing->figure->series_count; rows += width > 0)
        key = fill_row(drawing, key, &width);
    return rows * ROW_HEIGHT;
}

void legend_place(Drawing *drawing, double top, double canvas_height)
{
    size_t count = drawing->figure->series_count + 1;
    size_t columns = (size_t)fmax(8, (drawing->width - SAMPLE_WIDTH - KEY_GAP) / SMALL_LETTER_WIDTH);
    drawing->keys = ARENA_NEW(&drawing->arena, const char *, count);
    text_add(drawing->script, "set key Left reverse samplen 2\n");
    for (size_t key = 0, row = 0; key < count; row++) {
        double width, down = top + ROW_HEIGHT * ((double)row + 0.5);
        size_t end = fill_row(drawing, key, &width);
        for (double left = (drawing->width - width + KEY_GAP) / 2; key < end;
             left += key_width(drawing, key++))
            if (key_words(drawing->figure, key))
                drawing->keys[key] =
                    arena_format(&drawing->arena, "title %s at screen %.3f, %.3f",
                                 drawing_quote(drawing, key_words(drawing->figure, key), columns),
                                 (left + SAMPLE_WIDTH) / drawing->width, 1 - down / canvas_height);
    }
}

const char *drawing_key(const Drawing *drawing, size_t series)
{
    return drawing->keys[series] ? drawing->keys[series] : "notitle";
}
