#include "validate/benchmarks.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "infer/fit/curves/point.h"
#include "model/scenario/machine_priors.h"
#include "study/workers/parallel.h"
#include "validate/benchmark_scores.h"

typedef struct {
    const CurveFit *fit;
    BenchmarkPoint *points;
    const Node *levels_only;
    const StudyOptions *options;
} Predicting;

/* Less its fitted figures, and the ranges that it takes from its family or by default. */
static Node *without_doubtful_figures(const Node *machine, Arena *arena)
{
    Node *base = node_copy(arena, machine);
    for (size_t i = 0; i < machine_parameter_count; i++)
        if (machine_parameter_is_fitted(node_get(base, machine_parameters[i].name)) ||
            node_get(node_get(base, machine_parameters[i].name), "between"))
            node_delete(base, machine_parameters[i].name);
    return base;
}

/* What a matrix of latencies and lscpu would give. */
static Node *levels_of(const Node *machine, Arena *arena)
{
    static const char *const kept[] = {"levels", "smt", "smt_handoff", "clock", "line"};
    Node *bare = node_map(arena);
    for (size_t i = 0; i < COUNT_OF(kept); i++)
        if (node_get(machine, kept[i]))
            node_put(arena, bare, kept[i], node_copy(arena, node_get(machine, kept[i])));
    return bare;
}

static bool has_own_unknown(const Scenario *scenario)
{
    const Node *parameters = node_get(scenario->root, "parameters");
    for (size_t i = 0; parameters && i < parameters->count; i++)
        if (parameters->items[i]->unknown)
            return true;
    return false;
}

/* A benchmark's own times are told by the first of its points to fit, the least contended. */
static CurveFit *fit_machine(const BenchmarkPoint *points, size_t count, bool refit,
                             const StudyOptions *options, Arena *arena, Error *error)
{
    const Node *machine = node_get(points[0].scenario->root, "machine");
    CurvePoint *known = ARENA_NEW(arena, CurvePoint, count);
    size_t known_count = 0;
    for (const BenchmarkPoint *point = points; point < points + count; point++) {
        bool is_first = known_count == 0 || known[known_count - 1].scenario != point->scenario;
        bool is_variant =
            known_count > 0 && strcmp(known[known_count - 1].scenario->name, point->scenario->name) == 0;
        if (point->fitted && (refit || (is_first && !is_variant && has_own_unknown(point->scenario))))
            known[known_count++] = (CurvePoint){point->scenario, point->cpus, point->measured};
    }
    return curve_fit(refit ? without_doubtful_figures(machine, arena) : machine, known, known_count, !refit,
                     options, error);
}

static const char *fitted_figures_yaml(const Node *machine, Arena *arena)
{
    Node *fitted = node_map(arena);
    for (size_t i = 0; i < machine->count; i++)
        if (machine_parameter_is_fitted(machine->items[i]) || strcmp(machine->items[i]->key, "fitted") == 0)
            node_put(arena, fitted, machine->items[i]->key, node_copy(arena, machine->items[i]));
    Text yaml = {0};
    node_write(fitted, &yaml);
    return text_keep(&yaml, arena);
}

static bool switch_effects_off(Machine *machine, Error *error)
{
    for (size_t i = 0; i < machine_parameter_count; i++) {
        Quantity off;
        if (!machine_parameters[i].off)
            continue;
        if (!quantity_parse(machine_parameters[i].off, NO_PLACE, &off, error))
            return false;
        double value = off.unit == UNIT_CYCLES ? off.value / machine->clock : off.value;
        memcpy((char *)machine + machine_parameters[i].offset, &value, sizeof value);
    }
    for (uint32_t i = 0; i < machine->level_count; i++)
        machine->levels[i].interval = 0;
    return true;
}

static bool predict_point(void *context, size_t index, Error *error)
{
    const Predicting *predicting = context;
    const CurveFit *fit = predicting->fit;
    BenchmarkPoint *point = &predicting->points[index];
    CurvePoint usual = {point->scenario, point->cpus, 0}, plain = usual,
               bare = {point->scenario, point->cpus, NAN};
    bool done =
        curve_fit_predict(fit, &usual, fit->machine, NULL, predicting->options, error) &&
        curve_fit_predict(fit, &plain, fit->machine, switch_effects_off, predicting->options, error) &&
        (!point->has_think_time || point->cpus == 1 ||
         curve_fit_predict(fit, &bare, predicting->levels_only, NULL, predicting->options, error));
    point->predicted = usual.throughput;
    point->one_handoff = plain.throughput;
    point->from_levels = bare.throughput;
    return done;
}

static bool has_contended_fit(const BenchmarkPoint *points, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (points[i].fitted && points[i].cpus > 1)
            return true;
    return false;
}

static bool validate_machine(BenchmarkPoint *points, size_t count, bool refit, const StudyOptions *options,
                             Arena *arena, BenchmarkScore *score, Error *error)
{
    /* Points to fit that no fit has seen would be wasted. */
    const Node *machine = node_get(points[0].scenario->root, "machine");
    refit = (refit || !node_get(machine, "fitted")) && has_contended_fit(points, count);
    CurveFit *fit = fit_machine(points, count, refit, options, arena, error);
    if (!fit)
        return false;
    score->machine = points[0].machine;
    for (size_t i = 0; i < fit->figure_count; i++) {
        CurveParameter *figure = ARENA_PUSH(arena, score->figures, score->figure_count);
        *figure = fit->figures[i];
        figure->name = arena_text(arena, figure->name);
    }
    Predicting predicting = {fit, points, levels_of(machine, arena), options};
    score->refitted = refit ? fitted_figures_yaml(fit->machine, arena) : NULL;
    Tasks tasks = {.count = count, .work = predict_point, .context = &predicting, .stage = score->machine};
    bool done = parallel_map(&tasks, options, error);
    curve_fit_free(fit);
    benchmarks_score(score, points, count);
    return done;
}

static bool is_first_on_its_machine(const Scenario *const *scenarios, size_t index)
{
    for (size_t i = 0; i < index; i++)
        if (strcmp(scenario_machine_name(scenarios[i]), scenario_machine_name(scenarios[index])) == 0)
            return false;
    return true;
}

bool benchmarks_validate(const Scenario *const *scenarios, size_t count, bool refit,
                         const StudyOptions *options, Arena *arena, Benchmarks *benchmarks, Error *error)
{
    *benchmarks = (Benchmarks){0};
    for (size_t leader = 0; leader < count; leader++) {
        if (!is_first_on_its_machine(scenarios, leader))
            continue;
        size_t first = benchmarks->point_count;
        for (size_t i = leader; i < count; i++)
            if (strcmp(scenario_machine_name(scenarios[i]), scenario_machine_name(scenarios[leader])) == 0 &&
                !benchmark_read_curves(scenarios[i], arena, benchmarks, error))
                return false;
        BenchmarkScore *score = ARENA_PUSH(arena, benchmarks->machines, benchmarks->machine_count);
        if (!validate_machine(&benchmarks->points[first], benchmarks->point_count - first, refit, options,
                              arena, score, error))
            return false;
    }
    benchmarks_score(&benchmarks->overall, benchmarks->points, benchmarks->point_count);
    return true;
}

void benchmarks_free(Benchmarks *benchmarks)
{
    for (size_t i = 0; i < benchmarks->variant_count; i++)
        scenario_free(benchmarks->variants[i]);
}
