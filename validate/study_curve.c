#include "validate/study_curve.h"

#include "model/edits/change.h"
#include "study/compare/compare.h"
#include "study/runs/study_run.h"
#include "study/workers/parallel.h"
#include "validate/published.h"

enum { GAIN_RUNS = 6, METRIC_RUNS = 24 };

typedef struct {
    const Scenario *scenario;
    const char *path, *baseline;
    ScalarList values, changes;
    StudyOptions options;
    StudyCurve *curve;
} Tracing;

ScalarList scalar_list(const Node *list, Arena *arena)
{
    ScalarList scalars = {0};
    for (size_t i = 0; list && i < list->count; i++)
        *ARENA_PUSH(arena, scalars.items, scalars.count) = list->items[i]->text;
    return scalars;
}

static bool trace_gains(const Tracing *tracing, const Scenario *scenario, size_t index, Error *error)
{
    Comparison *comparison = study_compare_changes(scenario, tracing->baseline, tracing->changes.items,
                                                   tracing->changes.count, &tracing->options, NULL, error);
    if (!comparison)
        return false;
    for (size_t i = 0; i < comparison->change_count; i++)
        tracing->curve->series[i].values[index] = comparison->changes[i].gain;
    comparison_free(comparison);
    return true;
}

static bool trace_metric(const Tracing *tracing, const Scenario *scenario, size_t index, Error *error)
{
    Scenario *changed =
        tracing->baseline ? change_apply(scenario, tracing->baseline, NULL, error) : scenario_copy(scenario);
    if (!changed)
        return false;
    Result *result = study_run(changed, &tracing->options, NULL, error);
    scenario_free(changed);
    if (!result)
        return false;
    tracing->curve->series[0].values[index] = result_metric(result);
    result_free(result);
    return true;
}

static bool trace_point(void *context, size_t index, Error *error)
{
    const Tracing *tracing = context;
    Scenario *scenario = scenario_copy(tracing->scenario);
    bool done = scenario_set(scenario, tracing->path, tracing->values.items[index], NULL, error) &&
                (tracing->changes.count ? trace_gains : trace_metric)(tracing, scenario, index, error);
    scenario_free(scenario);
    return done;
}

/* Gains fall off cliffs, so no crossing is made up between two values. */
static size_t first_loss(const StudyCurve *curve, const Estimate *values)
{
    for (size_t i = 1; i < curve->x_count; i++)
        if (values[i - 1].mean >= 0 && values[i].mean < 0)
            return i;
    return 0;
}

static bool read_xs(const Node *values, Arena *arena, StudyCurve *curve, Error *error)
{
    curve->xs = ARENA_NEW(arena, double, values->count);
    for (; curve->x_count < values->count; curve->x_count++) {
        const Node *value = values->items[curve->x_count];
        Quantity x;
        if (!quantity_parse(value->text, value->place, &x, error))
            return false;
        curve->xs[curve->x_count] = x.value;
        curve->unit = x.unit;
    }
    return true;
}

static bool read_published_points(const Node *points, Unit y_unit, Arena *arena, StudyCurve *curve,
                                  Error *error)
{
    for (size_t i = 0; points && i < points->count; i++) {
        const Node *point = points->items[i];
        const Node *at = node_get(point, "at");
        PublishedPoint *read = ARENA_PUSH(arena, curve->published, curve->published_count);
        if (!quantity_parse_as(at->text, at->place, curve->unit, &read->x, error) ||
            !published_read_range(point, y_unit, &read->low, &read->high, error))
            return false;
    }
    return true;
}

static Unit unit_of(Metric metric)
{
    return metric == METRIC_THROUGHPUT ? UNIT_NUMBER : metric == METRIC_BYTES ? UNIT_BANDWIDTH : UNIT_TIME;
}

static const char *text_or(const Node *map, const char *key, const char *fallback)
{
    const char *text = node_get_text(map, key);
    return text ? text : fallback;
}

bool study_curve_run(const Scenario *scenario, const Node *request, const StudyOptions *options, Study *study,
                     StudyCurve *curve, Error *error)
{
    Arena *arena = &study->arena;
    Tracing tracing = {.scenario = scenario,
                       .path = node_get_text(request, "vary"),
                       .baseline = node_get_text(request, "baseline"),
                       .values = scalar_list(node_get(request, "values"), arena),
                       .changes = scalar_list(node_get(request, "changes"), arena),
                       .options = options_for_task(options),
                       .curve = curve};
    if (tracing.values.count == 0)
        return error_at(error, request->place, "a curve needs at least one of `values`");
    /* A trend in a gain is lost in the doubt about unknowns, so it is traced at their typical values. */
    tracing.options.screening = tracing.changes.count > 0;
    if (!options->runs)
        tracing.options.runs = tracing.options.screening ? GAIN_RUNS : METRIC_RUNS;
    curve->name = text_or(request, "name", tracing.path);
    curve->label = text_or(request, "label", tracing.path);
    curve->title = text_or(request, "title", curve->label);
    Unit y_unit = tracing.changes.count ? UNIT_NUMBER : unit_of(study->comparison->baseline->metric);
    if (!read_xs(node_get(request, "values"), arena, curve, error) ||
        !read_published_points(node_get(request, "published"), y_unit, arena, curve, error))
        return false;

    curve->series_count = tracing.changes.count ? tracing.changes.count : 1;
    curve->series = ARENA_NEW(arena, StudySeries, curve->series_count);
    for (size_t i = 0; i < curve->series_count; i++)
        curve->series[i] = (StudySeries){.change = tracing.changes.count ? tracing.changes.items[i] : NULL,
                                         .values = ARENA_NEW(arena, Estimate, curve->x_count)};
    Tasks tasks = {.count = curve->x_count, .work = trace_point, .context = &tracing, .stage = study->name};
    if (!parallel_map(&tasks, options, error))
        return false;
    for (size_t i = 0; i < curve->series_count; i++)
        curve->series[i].first_loss = first_loss(curve, curve->series[i].values);
    return true;
}
