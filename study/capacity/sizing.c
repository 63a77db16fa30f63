#include "study/capacity/sizing.h"

#include <stdlib.h>
#include <string.h>

#include "study/capacity/tuning.h"
#include "study/runs/ensemble.h"

typedef struct {
    Sizing *sizing;
    const Scenario *scenario;
    const StudyOptions *options;
    Notes *notes;
} SizingWork;

static const char *pool_mode(const Scenario *scenario, Arena *arena)
{
    const Node *pools = node_get(node_get(scenario->root, "server"), "pools");
    if (!pools || pools->kind == NODE_NULL)
        return "global";
    Text line = {0};
    node_write_line(pools, &line);
    const char *mode = arena_text(arena, line.bytes);
    text_free(&line);
    return mode;
}

/* Finds its capacity if given a place for one, and else tries the rate. A failure stays with the point. */
static bool examine(const SizingWork *work, size_t point, const char *changes, Capacity *capacity)
{
    Sizing *sizing = work->sizing;
    Configuration *configuration = &sizing->configurations[point];
    Error error = {0};
    Scenario *scenario = grid_scenario(&sizing->grid, point, work->scenario, changes, work->notes, &error);
    bool done = scenario != NULL;
    if (done && sizing->buys)
        done = study_tuning(scenario, &sizing->targets, work->options, &error);
    if (done && sizing->buys && capacity == &configuration->capacity)
        configuration->pools = pool_mode(scenario, &sizing->grid.arena);
    if (done && capacity)
        done = study_capacity(scenario, &sizing->targets, work->options, capacity, work->notes, &error);
    else if (done)
        done = study_chance_of_carrying(scenario, &sizing->targets, sizing->rate, work->options,
                                        &configuration->chance, work->notes, &error);
    if (scenario)
        scenario_free(scenario);
    if (!done) {
        configuration->failure = memory_copy(&error, 1, sizeof error);
        capacity_free(&configuration->capacity);
    }
    return done;
}

static bool find_capacity(const SizingWork *work, size_t point)
{
    Configuration *configuration = &work->sizing->configurations[point];
    const char *changes = work->sizing->changes;
    configuration->capacity.wants_curve = configuration->baseline.wants_curve = work->sizing->wants_curves;
    return examine(work, point, changes, &configuration->capacity) &&
           (!changes || examine(work, point, NULL, &configuration->baseline));
}

/* One by one and not by bisection, because more CPUs or threads may carry less. */
static size_t choose_along(const SizingWork *work, size_t curve)
{
    Sizing *sizing = work->sizing;
    size_t length = sizing->count / grid_curve_count(&sizing->grid);
    size_t *points = NEW(size_t, length);
    grid_curve(&sizing->grid, curve, points);
    size_t choice = SIZE_MAX;
    for (size_t i = 0; i < length; i++) {
        const Configuration *configuration = &sizing->configurations[points[i]];
        if (!examine(work, points[i], sizing->changes, NULL))
            continue;
        if (choice == SIZE_MAX || configuration->chance >= sizing->configurations[choice].chance)
            choice = points[i];
        if (configuration_carries(configuration))
            break;
    }
    free(points);
    return choice != SIZE_MAX && find_capacity(work, choice) ? choice : SIZE_MAX;
}

static bool has_sizes(const Grid *grid)
{
    return grid->axis_count > 0 && grid->axes[grid_main_axis(grid)].is_numeric;
}

static double size_of(const Grid *grid, size_t point)
{
    size_t main_axis = grid_main_axis(grid);
    return has_sizes(grid) ? grid->axes[main_axis].numbers[grid_position(grid, point, main_axis)] : 0;
}

static bool is_better(const Sizing *sizing, size_t point, size_t other)
{
    const Configuration *first = &sizing->configurations[point], *second = &sizing->configurations[other];
    if (configuration_carries(first) != configuration_carries(second))
        return configuration_carries(first);
    if (configuration_carries(first) && size_of(&sizing->grid, point) != size_of(&sizing->grid, other))
        return size_of(&sizing->grid, point) < size_of(&sizing->grid, other);
    return first->capacity.rate.mean > second->capacity.rate.mean;
}

/* By one kind of cost, if it was given; then by the number of servers, and the room that they leave. */
static bool is_better_buy(const Sizing *sizing, CostKind kind, size_t point, size_t other)
{
    Purchase first = sizing_purchase(sizing, point), second = sizing_purchase(sizing, other);
    if (sizing->terms.costs[kind] && first.costs[kind] != second.costs[kind])
        return first.costs[kind] < second.costs[kind];
    if (first.servers != second.servers)
        return first.servers < second.servers;
    return sizing->configurations[point].capacity.rate.mean >
           sizing->configurations[other].capacity.rate.mean;
}

static void choose_cheapest(Sizing *sizing)
{
    for (CostKind kind = COST_PRICE; kind < COST_COUNT; kind++) {
        size_t *cheapest = &sizing->cheapest[kind];
        *cheapest = sizing->best;
        for (size_t i = 0; i < sizing->count; i++)
            if (sizing->configurations[i].capacity.run && is_better_buy(sizing, kind, i, *cheapest))
                *cheapest = i;
    }
    sizing->best = sizing->cheapest[sizing->terms.costs[COST_PRICE] ? COST_PRICE : COST_WATTS];
}

static bool list_assumed(Sizing *sizing, const Scenario *scenario, Error *error)
{
    static const char machines[] = "machine.";
    Arena *arena = &sizing->grid.arena;
    Unknown *unknowns = NULL;
    size_t count = 0;
    sizing->is_fitted = node_get(scenario->root, "fitted") != NULL;
    if (!sizing->is_fitted && !ensemble_unknowns(scenario, arena, &unknowns, &count, error))
        return false;
    for (size_t i = 0; i < count; i++)
        if (strncmp(unknowns[i].name, machines, strlen(machines)) != 0)
            *ARENA_PUSH(arena, sizing->assumed, sizing->assumed_count) = unknowns[i].name;
    return true;
}

static bool is_assumed(const Scenario *scenario, const char *parameter)
{
    const char *origin = node_get_text(node_get(node_get(scenario->root, "parameters"), parameter), "origin");
    return origin && strcmp(origin, "assumed") == 0;
}

static OpenQuestion open_question(const Scenario *scenario, const Result *run)
{
    if (is_assumed(scenario, "hit_rate"))
        return QUESTION_CACHE;
    for (size_t i = 0; i < run->disk_count; i++)
        if (run->disks[i].value > 0 && is_assumed(scenario, "disk_latency"))
            return QUESTION_DISKS;
    return QUESTION_NONE;
}

/* Of the best configuration, since a value of the grid may replace an unknown. */
static bool describe_best(Sizing *sizing, const Scenario *scenario, Error *error)
{
    if (sizing->buys)
        choose_cheapest(sizing);
    Scenario *best = grid_scenario(&sizing->grid, sizing->best, scenario, sizing->changes, NULL, error);
    if (!best)
        return false;
    sizing->question = open_question(best, sizing->configurations[sizing->best].capacity.run);
    bool done = list_assumed(sizing, best, error);
    scenario_free(best);
    return done;
}

static bool choose_best(Sizing *sizing, Error *error)
{
    sizing->best = SIZE_MAX;
    for (size_t i = sizing->count; i-- > 0;)
        if (sizing->configurations[i].failure)
            *error = *sizing->configurations[i].failure;
    for (size_t i = 0; i < sizing->count; i++)
        if (sizing->configurations[i].capacity.run &&
            (sizing->best == SIZE_MAX || is_better(sizing, i, sizing->best)))
            sizing->best = i;
    return sizing->best != SIZE_MAX;
}

bool study_sizing(Sizing *sizing, const Scenario *scenario, const StudyOptions *options, Notes *notes,
                  Error *error)
{
    if (!grid_check(&sizing->grid, scenario, error))
        return false;
    SizingWork work = {sizing, scenario, options, notes};
    sizing->count = grid_size(&sizing->grid);
    sizing->configurations = NEW(Configuration, sizing->count);
    for (size_t i = 0; i < sizing->count; i++)
        sizing->configurations[i].chance = NAN;
    bool tries_rate = sizing->rate > 0 && !sizing->buys;
    if (tries_rate && has_sizes(&sizing->grid)) {
        sizing->choices = NEW(size_t, grid_curve_count(&sizing->grid));
        for (size_t curve = 0; curve < grid_curve_count(&sizing->grid); curve++)
            sizing->choices[curve] = choose_along(&work, curve);
    } else {
        for (size_t i = 0; i < sizing->count; i++)
            if (!tries_rate || examine(&work, i, sizing->changes, NULL))
                find_capacity(&work, i);
    }
    return options_proceed(options, error) && choose_best(sizing, error) &&
           describe_best(sizing, scenario, error);
}

void sizing_free(Sizing *sizing)
{
    for (size_t i = 0; i < sizing->count; i++) {
        capacity_free(&sizing->configurations[i].capacity);
        capacity_free(&sizing->configurations[i].baseline);
        free(sizing->configurations[i].failure);
    }
    free(sizing->configurations);
    free(sizing->choices);
    grid_free(&sizing->grid);
    *sizing = (Sizing){0};
}
