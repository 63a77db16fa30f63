#include "report/answers/planning/grid_report.h"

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
    const char *words = arena_text(&page->arena, text_string(&text));
    text_free(&text);
    return words;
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

/* As doublings are: all above 0, over a wide span, and most of them near its low end. */
static bool suits_logarithms(const GridAxis *axis)
{
    const double wide_span = 32;
    double least = INFINITY, most = 0;
    for (size_t i = 0; i < axis->count; i++) {
        least = fmin(least, axis->numbers[i]);
        most = fmax(most, axis->numbers[i]);
    }
    size_t low = 0;
    for (size_t i = 0; i < axis->count; i++)
        low += axis->numbers[i] < most / 4;
    return least > 0 && most > wide_span * least && 2 * low > axis->count;
}

Figure *grid_figure(Page *page, const Grid *grid, const char *name, const char *title, Axis y)
{
    static const Measure measures[UNIT_FREQUENCY + 1] = {
        [UNIT_TIME] = MEASURE_TIME, [UNIT_BYTES] = MEASURE_BYTES, [UNIT_BANDWIDTH] = MEASURE_BANDWIDTH};
    const GridAxis *axis = &grid->axes[grid_main_axis(grid)];
    Figure *figure = page_figure(page, FIGURE_CURVES, name, title);
    figure->x.label = arena_text(&page->arena, axis->path);
    figure->x.measure = axis->is_numeric ? measures[axis->unit] : MEASURE_NUMBER;
    figure->x.logarithmic = axis->is_numeric && suits_logarithms(axis);
    figure->y = y;
    return figure;
}

Series *grid_series(Page *page, Figure *figure, const Grid *grid, size_t point)
{
    const char *name = grid_point_words(page, grid, point, grid_main_axis(grid));
    return figure_series(figure, *name ? name : "simulated");
}

void grid_series_add(Series *series, const Grid *grid, size_t point, Estimate estimate)
{
    size_t main_axis = grid_main_axis(grid);
    const GridAxis *axis = &grid->axes[main_axis];
    size_t position = grid_position(grid, point, main_axis);
    series_add(series, axis->is_numeric ? estimate_point(axis->numbers[position], estimate, NULL)
                                        : estimate_point((double)position, estimate, axis->values[position]));
}
