#include "report/answers/planning/grid_report.h"

#include <string.h>

#include "report/answers/runs/result_report.h"

json_t *grid_value_json(const Grid *grid, size_t point, size_t axis_index)
{
    const GridAxis *axis = &grid->axes[axis_index];
    size_t position = grid_position(grid, point, axis_index);
    double number = axis->numbers[position];
    if (isnan(number))
        return json_text(axis->values[position]);
    return number == floor(number) && fabs(number) < 0x1p53 ? json_integer((json_int_t)number)
                                                            : json_number(number);
}

json_t *grid_point_json(const Grid *grid, size_t point, size_t except)
{
    json_t *at = json_object();
    for (size_t i = 0; i < grid->axis_count; i++)
        if (i != except)
            json_put(at, grid->axes[i].path, grid_value_json(grid, point, i));
    return at;
}

json_t *grid_row_json(const Grid *grid, size_t point, json_t *figures)
{
    json_t *row = grid_point_json(grid, point, SIZE_MAX);
    const char *key;
    json_t *value;
    json_object_foreach (figures, key, value) {
        /* A parameter may have the name of a figure. */
        Text name = {0};
        text_format(&name, "%s%s", json_object_get(row, key) ? "run_" : "", key);
        json_put(row, name.bytes, json_incref(value));
        text_free(&name);
    }
    json_decref(figures);
    return row;
}

const char *grid_point_words(Page *page, const Grid *grid, size_t point, size_t except)
{
    Text text = {0};
    grid_describe(grid, point, except, &text);
    return text_keep(&text, &page->arena);
}

PageTable *grid_table(Page *page, const Grid *grid, const char *title, const char *const *columns)
{
    PageTable *table = page_table(page, title, NULL);
    for (size_t i = 0; i < grid->axis_count; i++)
        table_column(table, grid->axes[i].path, grid->axes[i].is_numeric);
    for (; *columns; columns++)
        table_column(table, *columns + (**columns == '>'), **columns == '>');
    return table;
}

void grid_table_start_row(PageTable *table, const Grid *grid, size_t point)
{
    for (size_t i = 0; i < grid->axis_count; i++)
        table_cell(table, grid->axes[i].values[grid_position(grid, point, i)]);
}

/* As doublings are: all above 0, over a wide span, and half of them or more near its low end. */
static bool suits_logarithms(const GridAxis *axis)
{
    const double wide_span = 8;
    double least = INFINITY, most = 0;
    for (size_t i = 0; i < axis->count; i++) {
        least = fmin(least, axis->numbers[i]);
        most = fmax(most, axis->numbers[i]);
    }
    size_t low = 0;
    for (size_t i = 0; i < axis->count; i++)
        low += axis->numbers[i] <= most / 4;
    return least > 0 && most >= wide_span * least && 2 * low >= axis->count;
}

/* Paths whose values count things, and what one of those is called. */
static const char *counted_noun(const GridAxis *axis)
{
    static const char *const nouns[][2] = {
        {"cpus", "CPU"}, {"server.threads", "server thread"}, {"load.clients", "client"}};
    for (size_t i = 0; i < COUNT_OF(nouns); i++)
        if (strcmp(axis->path, nouns[i][0]) == 0)
            return nouns[i][1];
    return NULL;
}

const char *grid_axis_words(Page *page, const GridAxis *axis)
{
    static const char *const phrases[][2] = {{"load.rate", "calls offered a second"},
                                             {"load.outstanding", "calls outstanding a client"},
                                             {"load.connections", "connections a client"},
                                             {"load.think", "think time"},
                                             {"server.pools", "thread pools"}};
    if (counted_noun(axis))
        return arena_format(&page->arena, "%ss", counted_noun(axis));
    for (size_t i = 0; i < COUNT_OF(phrases); i++)
        if (strcmp(axis->path, phrases[i][0]) == 0)
            return phrases[i][1];
    /* Of locks.NAME.kind and parameters.NAME, the first part tells a reader nothing. */
    static const char *const sections[] = {"parameters.", "locks.", "data.", "keys."};
    char *words = arena_text(&page->arena, axis->path);
    for (size_t i = 0; i < COUNT_OF(sections); i++)
        words += strncmp(axis->path, sections[i], strlen(sections[i])) == 0 ? strlen(sections[i]) : 0;
    for (char *dot = strchr(words, '"') ? NULL : words; dot && (dot = strchr(dot, '.'));)
        *dot = ' ';
    return words;
}

const char *grid_value_name(const GridAxis *axis, size_t position)
{
    const char *value = axis->values[position];
    return strcmp(axis->path, GRID_CHANGE) == 0 && strcmp(value, GRID_NO_CHANGE) == 0 ? "unchanged" : value;
}

const char *grid_value_words(Page *page, const GridAxis *axis, size_t position)
{
    const char *value = grid_value_name(axis, position);
    if (axis->is_numeric && counted_noun(axis))
        return arena_text(&page->arena, phrase_count(axis->numbers[position], counted_noun(axis)).text);
    /* A name speaks for itself; a number, or a scope such as `cpu`, does not. */
    bool needs_path = axis->is_numeric || strcmp(axis->path, "server.pools") == 0;
    return needs_path ? arena_format(&page->arena, "%s: %s", grid_axis_words(page, axis), value) : value;
}

bool grid_axis_is_cpus(const GridAxis *axis)
{
    return axis->is_numeric && strcmp(axis->path, "cpus") == 0;
}

Axis grid_figure_axis(Page *page, const GridAxis *axis)
{
    return (Axis){grid_axis_words(page, axis), axis->is_numeric ? unit_measure(axis->unit) : MEASURE_NUMBER,
                  axis->is_numeric && suits_logarithms(axis)};
}

Figure *grid_figure(Page *page, const Grid *grid, const char *name, const char *title, Axis y)
{
    Figure *figure = page_figure(page, FIGURE_CURVES, name, title);
    figure->x = grid_figure_axis(page, &grid->axes[grid_main_axis(grid)]);
    figure->y = y;
    return figure;
}

Series *grid_series(Page *page, Figure *figure, const Grid *grid, size_t point)
{
    const char *name = "";
    for (size_t i = 0; i < grid->axis_count; i++)
        if (i != grid_main_axis(grid))
            name = arena_format(&page->arena, "%s%s%s", name, *name ? ", " : "",
                                grid_value_words(page, &grid->axes[i], grid_position(grid, point, i)));
    return figure_series(figure, *name ? name : "simulated");
}

Point grid_place(const Grid *grid, size_t point, Estimate estimate)
{
    size_t main_axis = grid_main_axis(grid);
    const GridAxis *axis = &grid->axes[main_axis];
    size_t position = grid_position(grid, point, main_axis);
    return axis->is_numeric ? estimate_point(axis->numbers[position], estimate, NULL)
                            : estimate_point((double)position, estimate, grid_value_name(axis, position));
}

void grid_series_add(Series *series, const Grid *grid, size_t point, Estimate estimate)
{
    series_add(series, grid_place(grid, point, estimate));
}
