#include "study/sweep/grid.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/limits.h"
#include "base/names.h"
#include "model/edits/change.h"
#include "model/yaml/path.h"
#include "study/sweep/grid_values.h"

static Place place_of(Grid *grid, const char *path)
{
    return (Place){.file = arena_format(&grid->arena, "--vary %s", path)};
}

static bool is_change_axis(const GridAxis *axis)
{
    return strcmp(axis->path, GRID_CHANGE) == 0;
}

static void read_numbers(GridAxis *axis)
{
    axis->is_numeric = true;
    for (size_t i = 0; i < axis->count; i++) {
        Quantity quantity = {0};
        Error ignored;
        bool is_number =
            !is_change_axis(axis) && quantity_parse(axis->values[i], NO_PLACE, &quantity, &ignored);
        axis->numbers[i] = is_number ? quantity.value : NAN;
        axis->unit = i == 0 ? quantity.unit : axis->unit;
        axis->is_numeric &= is_number && quantity.unit == axis->unit;
    }
}

bool grid_add_axis(Grid *grid, const char *path, const char *const *values, size_t count, Error *error)
{
    for (size_t i = 0; i < grid->axis_count; i++)
        if (strcmp(grid->axes[i].path, path) == 0)
            return error_at(error, place_of(grid, path), "given twice; put all its values in one list");
    if (count > LIMIT_SWEEP_POINTS / grid_size(grid))
        return grid_values_too_many(place_of(grid, path), error);

    GridAxis *axis = ARENA_PUSH(&grid->arena, grid->axes, grid->axis_count);
    axis->path = arena_text(&grid->arena, path);
    axis->values = ARENA_NEW(&grid->arena, const char *, count);
    axis->numbers = ARENA_NEW(&grid->arena, double, count);
    NameMap seen = {0};
    for (size_t i = 0; i < count; i++) {
        if (name_map_get(&seen, values[i]) != NAME_MISSING)
            continue;
        name_map_put(&seen, values[i], i);
        axis->values[axis->count++] = arena_text(&grid->arena, values[i]);
    }
    name_map_free(&seen);
    read_numbers(axis);
    return true;
}

bool grid_vary(Grid *grid, const char *assignment, Error *error)
{
    size_t length = path_length(assignment);
    if (length == 0 || assignment[length] != '=')
        return error_at(error, place_of(grid, assignment), "expected PATH=VALUES, as in cpus=1,2,4");
    const char *path = arena_slice(&grid->arena, assignment, length);
    GridValues values = {.arena = &grid->arena};
    return grid_values_parse(&values, assignment + length + 1, place_of(grid, path), error) &&
           grid_add_axis(grid, path, values.items, values.count, error);
}

void grid_free(Grid *grid)
{
    arena_free(&grid->arena);
    *grid = (Grid){0};
}

/* How many points the axes from `first` on make. */
static size_t span_from(const Grid *grid, size_t first)
{
    size_t span = 1;
    for (size_t i = first; i < grid->axis_count; i++)
        span *= grid->axes[i].count;
    return span;
}

size_t grid_size(const Grid *grid)
{
    return span_from(grid, 0);
}

size_t grid_position(const Grid *grid, size_t point, size_t axis)
{
    return point / span_from(grid, axis + 1) % grid->axes[axis].count;
}

void grid_describe(const Grid *grid, size_t point, size_t except, Text *text)
{
    const char *separator = "";
    for (size_t i = 0; i < grid->axis_count; i++) {
        if (i == except)
            continue;
        const GridAxis *axis = &grid->axes[i];
        text_format(text, "%s%s=%s", separator, axis->path, axis->values[grid_position(grid, point, i)]);
        separator = ", ";
    }
}

size_t grid_main_axis(const Grid *grid)
{
    size_t best = 0;
    int best_rank = -1;
    for (size_t i = 0; i < grid->axis_count; i++) {
        const GridAxis *axis = &grid->axes[i];
        int rank = axis->count < 2 ? 0 : 1 + axis->is_numeric + (strcmp(axis->path, "cpus") == 0);
        if (rank > best_rank) {
            best = i;
            best_rank = rank;
        }
    }
    return best;
}

size_t grid_curve_count(const Grid *grid)
{
    return grid->axis_count ? grid_size(grid) / grid->axes[grid_main_axis(grid)].count : 1;
}

static int by_number(const void *a, const void *b, void *numbers)
{
    size_t first = *(const size_t *)a;
    size_t second = *(const size_t *)b;
    double difference = ((double *)numbers)[first] - ((double *)numbers)[second];
    return difference != 0 ? (difference > 0) - (difference < 0) : (first > second) - (first < second);
}

void grid_curve(const Grid *grid, size_t curve, size_t *points)
{
    if (grid->axis_count == 0) {
        points[0] = 0;
        return;
    }
    size_t main_axis = grid_main_axis(grid);
    const GridAxis *axis = &grid->axes[main_axis];
    for (size_t i = 0; i < axis->count; i++)
        points[i] = i;
    if (axis->is_numeric)
        qsort_r(points, axis->count, sizeof *points, by_number, axis->numbers);
    size_t stride = span_from(grid, main_axis + 1);
    for (size_t i = 0; i < axis->count; i++)
        points[i] = (curve / stride * axis->count + points[i]) * stride + curve % stride;
}

/* A scenario's own change of such a name comes first. */
static bool means_no_change(const Scenario *scenario, const char *name)
{
    return (strcmp(name, GRID_NO_CHANGE) == 0 || strcmp(name, "baseline") == 0) &&
           !node_get(node_get(scenario->root, "changes"), name);
}

static bool check_changes(const GridAxis *axis, const Scenario *scenario, Error *error)
{
    Arena arena = {0};
    bool known = true;
    for (size_t i = 0; i < axis->count && known; i++)
        known = means_no_change(scenario, axis->values[i]) ||
                change_edits(scenario, axis->values[i], &arena, error);
    arena_free(&arena);
    return known;
}

/* A mistyped path or word is refused before the work. Only ranges of numbers, all alike, go on for longer. */
static bool check_path(const GridAxis *axis, const Scenario *scenario, Error *error)
{
    enum { VALUES_TRIED = 64 };
    bool taken = true;
    for (size_t i = 0; i < axis->count && i < VALUES_TRIED && taken; i++) {
        Scenario *copy = scenario_copy(scenario);
        taken = scenario_set(copy, axis->path, axis->values[i], NULL, error);
        scenario_free(copy);
    }
    return taken;
}

/* Varying `machine` replaces it whole, and with it what was set inside it. */
static bool check_nothing_is_undone(const GridAxis *axis, const Scenario *scenario, Error *error)
{
    size_t length = strlen(axis->path);
    for (size_t i = 0; i < scenario->set_count; i++) {
        const char *set = scenario->set_paths[i];
        if (strncmp(set, axis->path, length) == 0 && set[length] == '.')
            return error_input(error, "--vary %s would undo the setting of %s; give that as --vary %s=VALUE",
                               axis->path, set, set);
    }
    return true;
}

bool grid_check(const Grid *grid, const Scenario *scenario, Error *error)
{
    for (const GridAxis *axis = grid->axes; axis < grid->axes + grid->axis_count; axis++)
        if (!check_nothing_is_undone(axis, scenario, error) ||
            !(is_change_axis(axis) ? check_changes : check_path)(axis, scenario, error))
            return false;
    return true;
}

/* Shorter paths go first, so that setting `machine` does not undo `machine.clock`. */
static bool set_values(const Grid *grid, size_t point, Scenario *scenario, Notes *notes, Error *error)
{
    for (int nested = 0; nested <= 1; nested++) {
        for (size_t i = 0; i < grid->axis_count; i++) {
            const GridAxis *axis = &grid->axes[i];
            if (!is_change_axis(axis) && (strchr(axis->path, '.') != NULL) == nested &&
                !scenario_set(scenario, axis->path, axis->values[grid_position(grid, point, i)], notes,
                              error))
                return false;
        }
    }
    return true;
}

Scenario *grid_scenario(const Grid *grid, size_t point, const Scenario *scenario, const char *changes,
                        Notes *notes, Error *error)
{
    Scenario *copy = scenario_copy(scenario);
    if (!set_values(grid, point, copy, notes, error)) {
        scenario_free(copy);
        return NULL;
    }
    Text names = {0};
    text_add(&names, changes ? changes : "");
    for (size_t i = 0; i < grid->axis_count; i++) {
        const char *value = grid->axes[i].values[grid_position(grid, point, i)];
        if (is_change_axis(&grid->axes[i]) && !means_no_change(scenario, value))
            text_format(&names, "%s%s", names.length ? "+" : "", value);
    }
    if (names.length > 0) {
        Scenario *changed = change_apply(copy, names.bytes, notes, error);
        scenario_free(copy);
        copy = changed;
    }
    text_free(&names);
    return copy;
}
