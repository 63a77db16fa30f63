#include "validate/benchmarks.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "fit/curves/point.h"
#include "study/workers/parallel.h"
#include "validate/score.h"

typedef struct {
    const CurveFit *fit;
    BenchmarkPoint *points;
    uint64_t seed;
} Predicting;

bool scenario_is_benchmark(const Scenario *scenario)
{
    return node_get_text(node_get(scenario->root, "study"), "benchmark") != NULL;
}

const char *scenario_machine_name(const Scenario *scenario)
{
    const char *name = node_get_text(node_get(scenario->root, "machine"), "name");
    return name ? name : scenario->name;
}

static bool read_point(const Node *entry, BenchmarkPoint *point, Error *error)
{
    double cpus;
    if (!quantity_parse_as(entry->key, entry->key_place, UNIT_NUMBER, &cpus, error) ||
        !quantity_parse_as(entry->text, entry->place, UNIT_NUMBER, &point->measured, error))
        return false;
    if (cpus < 1 || cpus > LIMIT_CPUS || cpus != floor(cpus))
        return error_at(error, entry->key_place, "expected a number of CPUs, from 1 to %d", LIMIT_CPUS);
    point->cpus = (uint32_t)cpus;
    return point->measured > 0 || error_at(error, entry->place, "a throughput must be above 0");
}

static bool read_points(const Node *measured, BenchmarkPoint point, Arena *arena, Benchmarks *benchmarks,
                        Error *error)
{
    for (size_t i = 0; measured && i < measured->count; i++) {
        if (!read_point(measured->items[i], &point, error))
            return false;
        *ARENA_PUSH(arena, benchmarks->points, benchmarks->point_count) = point;
    }
    return true;
}

static int by_cpus(const void *a, const void *b)
{
    const BenchmarkPoint *left = a, *right = b;
    return (left->cpus > right->cpus) - (left->cpus < right->cpus);
}

static bool read_curve(const Scenario *scenario, Arena *arena, Benchmarks *benchmarks, Error *error)
{
    const Node *study = node_get(scenario->root, "study");
    BenchmarkPoint point = {.machine = scenario_machine_name(scenario),
                            .name = node_get_text(study, "benchmark"),
                            .scenario = scenario};
    size_t first = benchmarks->point_count;
    if (!evaluate_flag(node_get(study, "easy"), &point.easy, error) ||
        !read_points(node_get(study, "predict"), point, arena, benchmarks, error))
        return false;
    point.fitted = true;
    if (!read_points(node_get(study, "fit"), point, arena, benchmarks, error))
        return false;
    size_t count = benchmarks->point_count - first;
    if (count == 0)
        return error_at(error, study->place, "a benchmark needs points under `fit` or `predict`");
    qsort(&benchmarks->points[first], count, sizeof point, by_cpus);
    score_predict_by_usl(&benchmarks->points[first], count);
    return true;
}

static void forget_fitted_figures(Node *node)
{
    for (size_t i = node->count; i-- > 0;) {
        const char *origin = node_get_text(node->items[i], "origin");
        if (node->kind == NODE_MAP && origin && strcmp(origin, "fitted") == 0)
            node_delete(node, node->items[i]->key);
        else
            forget_fitted_figures(node->items[i]);
    }
}

static CurveFit *fit_machine(const BenchmarkPoint *points, size_t count, const StudyOptions *options,
                             Arena *arena, Error *error)
{
    Node *base = node_copy(arena, node_get(points[0].scenario->root, "machine"));
    forget_fitted_figures(base);
    CurvePoint *known = ARENA_NEW(arena, CurvePoint, count);
    size_t known_count = 0;
    for (size_t i = 0; i < count; i++)
        if (points[i].fitted)
            known[known_count++] = (CurvePoint){points[i].scenario, points[i].cpus, points[i].measured};
    return curve_fit(base, known, known_count, options, error);
}

static bool switch_effects_off(Machine *machine, Error *error)
{
    for (size_t i = 0; i < machine_figure_count; i++) {
        Quantity off;
        if (!machine_figures[i].off)
            continue;
        if (!quantity_parse(machine_figures[i].off, NO_PLACE, &off, error))
            return false;
        double value = off.unit == UNIT_CYCLES ? off.value / machine->clock : off.value;
        memcpy((char *)machine + machine_figures[i].offset, &value, sizeof value);
    }
    for (uint32_t i = 0; i < machine->level_count; i++)
        machine->levels[i].interval = 0;
    return true;
}

static bool predict_point(void *context, size_t index, Error *error)
{
    const Predicting *predicting = context;
    BenchmarkPoint *point = &predicting->points[index];
    Program *program = curve_fit_compile(predicting->fit, point->scenario, point->cpus, error);
    if (!program)
        return false;
    bool done = point_throughput(program, predicting->seed, POINT_FINE, &point->predicted, error) &&
                switch_effects_off(&program->machine, error) &&
                point_throughput(program, predicting->seed, POINT_ROUGH, &point->one_handoff, error);
    program_free(program);
    return done;
}

static bool validate_machine(BenchmarkPoint *points, size_t count, const StudyOptions *options, Arena *arena,
                             BenchmarkScore *score, Error *error)
{
    CurveFit *fit = fit_machine(points, count, options, arena, error);
    if (!fit)
        return false;
    score->machine = points[0].machine;
    for (size_t i = 0; i < fit->figure_count; i++) {
        CurveFigure *figure = ARENA_PUSH(arena, score->figures, score->figure_count);
        *figure = fit->figures[i];
        figure->name = arena_text(arena, figure->name);
    }
    Predicting predicting = {.fit = fit, .points = points, .seed = options->seed};
    Tasks tasks = {.count = count, .work = predict_point, .context = &predicting, .stage = score->machine};
    bool done = parallel_map(&tasks, options, error);
    curve_fit_free(fit);
    score_summarise(score, points, count);
    return done;
}

static bool is_first_on_its_machine(const Scenario *const *scenarios, size_t index)
{
    for (size_t i = 0; i < index; i++)
        if (strcmp(scenario_machine_name(scenarios[i]), scenario_machine_name(scenarios[index])) == 0)
            return false;
    return true;
}

bool benchmarks_validate(const Scenario *const *scenarios, size_t count, const StudyOptions *options,
                         Arena *arena, Benchmarks *benchmarks, Error *error)
{
    *benchmarks = (Benchmarks){0};
    for (size_t leader = 0; leader < count; leader++) {
        if (!is_first_on_its_machine(scenarios, leader))
            continue;
        size_t first = benchmarks->point_count;
        for (size_t i = leader; i < count; i++)
            if (strcmp(scenario_machine_name(scenarios[i]), scenario_machine_name(scenarios[leader])) == 0 &&
                !read_curve(scenarios[i], arena, benchmarks, error))
                return false;
        BenchmarkScore *score = ARENA_PUSH(arena, benchmarks->machines, benchmarks->machine_count);
        if (!validate_machine(&benchmarks->points[first], benchmarks->point_count - first, options, arena,
                              score, error))
            return false;
    }
    score_summarise(&benchmarks->overall, benchmarks->points, benchmarks->point_count);
    return true;
}
