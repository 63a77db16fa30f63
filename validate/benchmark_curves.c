/* Reading the measured curves of a benchmark. */
#include <math.h>
#include <stdlib.h>

#include "validate/benchmark_scores.h"
#include "validate/benchmarks.h"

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

static bool read_curve(const Node *curve, BenchmarkPoint point, Arena *arena, Benchmarks *benchmarks,
                       Error *error)
{
    size_t first = benchmarks->point_count;
    if (!evaluate_flag(node_get(curve, "think_time"), &point.has_think_time, error) ||
        !read_points(node_get(curve, "predict"), point, arena, benchmarks, error))
        return false;
    point.fitted = true;
    if (!read_points(node_get(curve, "fit"), point, arena, benchmarks, error))
        return false;
    size_t count = benchmarks->point_count - first;
    if (count == 0)
        return error_at(error, curve->place, "a benchmark needs points under `fit` or `predict`");
    qsort(&benchmarks->points[first], count, sizeof point, by_cpus);
    benchmarks_predict_by_usl(&benchmarks->points[first], count);
    return true;
}

static bool vary(const Node *variant, Arena *arena, Benchmarks *benchmarks, BenchmarkPoint *point,
                 Error *error)
{
    Scenario *varied = *ARENA_PUSH(arena, benchmarks->variants, benchmarks->variant_count) =
        scenario_copy(point->scenario);
    const Node *settings = node_get(variant, "set");
    point->scenario = varied;
    for (size_t i = 0; i < settings->count; i++) {
        if (!scenario_set_node(varied, settings->items[i]->key, settings->items[i], NULL, error))
            return false;
        point->name =
            arena_format(arena, "%s %s=%s", point->name, settings->items[i]->key, settings->items[i]->text);
    }
    return true;
}

bool benchmark_read_curves(const Scenario *scenario, Arena *arena, Benchmarks *benchmarks, Error *error)
{
    const Node *study = node_get(scenario->root, "study"), *variants = node_get(study, "variants");
    BenchmarkPoint point = {.machine = scenario_machine_name(scenario),
                            .name = node_get_text(study, "benchmark"),
                            .scenario = scenario,
                            .from_levels = NAN};
    if (!evaluate_flag(node_get(study, "easy"), &point.easy, error) ||
        !evaluate_flag(node_get(study, "think_time"), &point.has_think_time, error) ||
        !read_curve(study, point, arena, benchmarks, error))
        return false;
    for (size_t i = 0; variants && i < variants->count; i++) {
        BenchmarkPoint varied = point;
        if (!vary(variants->items[i], arena, benchmarks, &varied, error) ||
            !read_curve(variants->items[i], varied, arena, benchmarks, error))
            return false;
    }
    return true;
}
