/* An observation lies on a curve if the curve's scenario, moved along its axis, is the one that was observed.
 */
#include "report/answers/planning/sweep_measured.h"

#include <string.h>

#include "model/yaml/path.h"
#include "report/answers/planning/grid_report.h"

/* Writes out a count of CPUs that was left to the machine, so that equal scenarios hash alike. */
static bool spell_out_cpus(Scenario *scenario, Arena *arena)
{
    Error ignored;
    Program *program = program_compile(scenario, NULL, NULL, &ignored);
    if (!program)
        return false;
    const char *cpus = arena_format(arena, "%u", program->cpu_count);
    program_free(program);
    return scenario_set(scenario, "cpus", cpus, NULL, &ignored);
}

/* What the scenario has at the axis's path, if that is a plain number. */
static const Node *find_value(const Scenario *scenario, const GridAxis *axis, Arena *arena, double *number)
{
    Error ignored;
    Path path;
    if (!path_parse(arena, axis->path, NO_PLACE, &path, &ignored))
        return NULL;
    const Node *node = path_find(scenario->root, path);
    node = node ? node : path_find(node_get(scenario->root, "parameters"), path);
    node = node && node->kind == NODE_MAP ? node_get(node, "value") : node;
    bool is_number = node && node->kind == NODE_SCALAR &&
                     quantity_parse_as(node->text, NO_PLACE, axis->unit, number, &ignored);
    return is_number ? node : NULL;
}

/* With a `value`, the point is first moved there along the main axis. */
static bool is_observed_point(const Sweep *sweep, size_t point, const Node *value, uint64_t hash,
                              Arena *arena)
{
    Error ignored;
    const char *path = sweep->grid.axes[grid_main_axis(&sweep->grid)].path;
    Scenario *scenario = grid_scenario(&sweep->grid, point, sweep->scenario, sweep->changes, NULL, &ignored);
    if (!scenario)
        return false;
    bool is_same = !scenario->edited &&
                   (!value || scenario_set_node(scenario, path, value, NULL, &ignored)) &&
                   spell_out_cpus(scenario, arena) && scenario_hash(scenario) == hash;
    scenario_free(scenario);
    return is_same;
}

static bool place_on_curve(const Sweep *sweep, const Scaling *curve, const Scenario *observed, Arena *arena,
                           Point *place)
{
    const Grid *grid = &sweep->grid;
    const GridAxis *axis = &grid->axes[grid_main_axis(grid)];
    uint64_t hash = scenario_hash(observed);
    if (axis->is_numeric) {
        const Node *value = find_value(observed, axis, arena, &place->x);
        return value && place->x >= grid_place(grid, curve->points[0], NO_ESTIMATE).x &&
               place->x <= grid_place(grid, curve->points[curve->count - 1], NO_ESTIMATE).x &&
               is_observed_point(sweep, curve->points[0], value, hash, arena);
    }
    for (size_t i = 0; i < curve->count; i++)
        if (is_observed_point(sweep, curve->points[i], NULL, hash, arena)) {
            *place = grid_place(grid, curve->points[i], NO_ESTIMATE);
            return true;
        }
    return false;
}

static void add_point(const Sweep *sweep, const Scaling *curves, size_t count, const ObservedPoint *point,
                      SweepMeasurements *found)
{
    Arena *arena = &found->observed.arena;
    Point place = {0};
    size_t curve = spell_out_cpus(point->scenario, arena) ? 0 : count;
    while (curve < count && !place_on_curve(sweep, &curves[curve], point->scenario, arena, &place))
        curve++;
    for (size_t i = 0; curve < count && i < point->count; i++)
        *ARENA_PUSH(arena, found->items, found->count) =
            (SweepMeasurement){&found->observed.observations[point->first + i], place.x, place.label};
}

void sweep_find_measured(const Sweep *sweep, const Scaling *curves, size_t count, SweepMeasurements *found)
{
    *found = (SweepMeasurements){0};
    const Scenario *swept = sweep->scenario;
    if (!swept || !node_get(swept->root, "observed"))
        return;
    /* What was measured is the file as written, whatever flags have set since. */
    Error ignored;
    Scenario *written = scenario_parse(swept->name, swept->text, strlen(swept->text), NULL, &ignored);
    if (!written)
        return;
    if (observed_read(written, &found->observed, &ignored))
        for (size_t i = 0; i < found->observed.point_count; i++)
            add_point(sweep, curves, count, &found->observed.points[i], found);
    scenario_free(written);
}

void sweep_measurements_free(SweepMeasurements *measurements)
{
    observed_free(&measurements->observed);
}
