/* The answer of `capacity`, as JSON and CSV. */
#include "report/answers/planning/capacity_report.h"
#include "report/answers/planning/grid_report.h"
#include "report/answers/planning/purchase_report.h"
#include "report/answers/runs/result_json.h"

static json_t *targets_json(const Sizing *sizing)
{
    const Targets *targets = &sizing->targets;
    json_t *object = json_object();
    for (TargetKind kind = TARGET_P50; kind < TARGET_COUNT; kind++)
        if (targets->limits[kind] > 0)
            json_put_number(object, target_traits[kind].field, targets->limits[kind]);
    if (targets->request)
        json_put_text(object, "request", targets->request);
    if (targets->burst > 0)
        json_put_number(object, "burst", targets->burst);
    if (sizing->rate > 0)
        json_put_number(object, "rate", sizing->rate);
    return object;
}

bool capacity_ties_with_best(const Sizing *sizing, size_t point)
{
    const Configuration *best = &sizing->configurations[sizing->best],
                        *other = &sizing->configurations[point];
    if (sizing->buys || other == best || !other->capacity.run ||
        configuration_carries(other) != configuration_carries(best))
        return false;
    size_t axis = grid_main_axis(&sizing->grid);
    if (configuration_carries(best) &&
        grid_position(&sizing->grid, point, axis) != grid_position(&sizing->grid, sizing->best, axis))
        return false;
    return capacity_ties(&best->capacity, &other->capacity);
}

static void put_capacity(const Sizing *sizing, const Capacity *capacity, json_t *object)
{
    const Bottleneck *bottleneck = capacity_bottleneck(capacity);
    json_put(object, "capacity", estimate_json(capacity->rate));
    json_put(object, "attainable", json_boolean(capacity->rate.mean > 0));
    json_t *limit = json_put(object, "limit", json_object());
    bool saturates = capacity->limit == TARGET_COUNT;
    json_put_text(
        limit, "target",
        target_traits[saturates ? targets_tightest(&sizing->targets, capacity->run) : capacity->limit].field);
    json_put_text(limit, "kind", bottleneck_kind_name(bottleneck->kind));
    json_put_text(limit, "name", bottleneck->name);
    json_put_text(limit, "cause", capacity->collapses ? "collapse" : saturates ? "saturation" : "target");
}

/* A row of CSV has the headline figures of the run, and JSON the whole of it. */
static void put_configuration(const Sizing *sizing, const Configuration *configuration, bool is_row,
                              json_t *object)
{
    const Capacity *capacity = &configuration->capacity;
    if (!isnan(configuration->chance)) {
        json_put(object, "carries", json_boolean(configuration_carries(configuration)));
        json_put_number(object, "chance", configuration->chance);
    }
    if (configuration->failure)
        json_put_text(object, "error", configuration->failure->message);
    if (!capacity->run)
        return;
    put_capacity(sizing, capacity, object);
    if (sizing->buys)
        json_put(object, "purchase", purchase_json(sizing, (size_t)(configuration - sizing->configurations)));
    if (sizing->changes) {
        json_put_text(object, "change", sizing->changes);
        json_put(object, "gain", estimate_json(capacity_gain(&configuration->baseline, capacity)));
        json_t *baseline = json_put(object, "baseline", json_object());
        put_capacity(sizing, &configuration->baseline, baseline);
        if (!is_row)
            json_put(baseline, "run", result_json(configuration->baseline.run));
    }
    if (is_row)
        result_put_summary(capacity->run, object);
    else
        json_put(object, "run", result_json(capacity->run));
}

void capacity_report_data(const Sizing *sizing, Output *output)
{
    const Grid *grid = &sizing->grid;
    json_put(output->json, "targets", targets_json(sizing));
    json_t *assumed = json_put(output->json, "assumed", json_array());
    for (size_t i = 0; i < sizing->assumed_count; i++)
        json_array_append_new(assumed, json_string(sizing->assumed[i]));
    if (grid->axis_count > 0)
        json_put(output->json, "at", grid_point_json(grid, sizing->best, SIZE_MAX));
    put_configuration(sizing, &sizing->configurations[sizing->best], false, output->json);
    json_t *list = grid->axis_count > 0 ? json_put(output->json, "points", json_array()) : NULL;
    for (size_t i = 0; i < sizing->count; i++) {
        const Configuration *configuration = &sizing->configurations[i];
        if (!configuration_was_tried(configuration))
            continue;
        json_t *figures = json_object();
        put_configuration(sizing, configuration, true, figures);
        output_row(output, "capacity", grid_row_json(grid, i, figures));
        if (!list)
            continue;
        json_t *item = json_push_object(list);
        json_put(item, "at", grid_point_json(grid, i, SIZE_MAX));
        put_configuration(sizing, configuration, false, item);
        json_put(item, "ties", json_boolean(capacity_ties_with_best(sizing, i)));
    }
}
