#include "study/observed/extrapolation.h"

#include "model/values/phrase.h"

static double cpus_of(const Result *result)
{
    return result->cpus;
}

static double threads_of(const Result *result)
{
    return result->threads;
}

static double calls_in_flight_of(const Result *result)
{
    return result->mean_in_flight;
}

static double throughput_of(const Result *result)
{
    return result->throughput.mean;
}

static const struct {
    const char *key, *noun;
    double (*of)(const Result *result);
    double reach; /* the factor beyond the fitted range that is still near */
} AXES[] = {
    {"cpus", "CPUs", cpus_of, 1.5},
    {"threads", "threads", threads_of, 3},
    {"calls_in_flight", "calls in flight", calls_in_flight_of, 4},
    {"throughput", "calls a second", throughput_of, 2},
};

/* The factor beyond its observed values at which a parameter is far from them. */
static const double PARAMETER_REACH = 4;

/* False for an unknown, and for what follows from others. */
static bool plain_value(const Node *parameter, Quantity *value)
{
    Error ignored;
    parameter = node_get(parameter, "value") ? node_get(parameter, "value") : parameter;
    return parameter && parameter->kind == NODE_SCALAR &&
           quantity_parse(parameter->text, NO_PLACE, value, &ignored);
}

static void record_parameters(Scenario *scenario, const Observed *observed)
{
    Arena *arena = &scenario->arena;
    const Node *parameters = node_get(scenario->root, "parameters");
    Node *ranges = node_map(arena);
    for (size_t i = 0; parameters && i < parameters->count; i++) {
        Quantity ends[2] = {{INFINITY, UNIT_NUMBER}, {0, UNIT_NUMBER}}, value;
        for (size_t p = 0; p < observed->point_count; p++)
            if (plain_value(node_get(node_get(observed->points[p].scenario->root, "parameters"),
                                     parameters->items[i]->key),
                            &value)) {
                ends[0] = value.value < ends[0].value ? value : ends[0];
                ends[1] = value.value > ends[1].value ? value : ends[1];
            }
        Node *range =
            ends[1].value > 0 ? node_put(arena, ranges, parameters->items[i]->key, node_list(arena)) : NULL;
        for (size_t end = 0; range && end < 2; end++) {
            Text text = {0};
            quantity_write(ends[end], 4, &text);
            node_append(arena, range, node_scalar(arena, text.bytes));
            text_free(&text);
        }
    }
    if (ranges->count)
        node_put(arena, node_get(scenario->root, "fitted"), "parameters", ranges);
}

void extrapolation_record(Scenario *scenario, const Observed *observed, Result *const *results)
{
    size_t count = observed->point_count;
    record_parameters(scenario, observed);
    Arena *arena = &scenario->arena;
    Node *covers = node_map(arena);
    for (size_t axis = 0; axis < COUNT_OF(AXES); axis++) {
        double ends[2] = {INFINITY, 0};
        for (size_t i = 0; i < count; i++) {
            ends[0] = fmin(ends[0], AXES[axis].of(results[i]));
            ends[1] = fmax(ends[1], AXES[axis].of(results[i]));
        }
        if (!(ends[1] > 0))
            continue;
        Node *range = node_put(arena, covers, AXES[axis].key, node_list(arena));
        for (size_t end = 0; end < 2; end++)
            node_append(
                arena, range,
                node_scalar(arena, arena_format(arena, ends[end] < 100 ? "%.3g" : "%.0f", ends[end])));
    }
    node_put(arena, node_get(scenario->root, "fitted"), "covers", covers);
}

static bool read_range(const Node *range, double *ends)
{
    if (!range || range->kind != NODE_LIST || range->count != 2)
        return false;
    for (size_t end = 0; end < 2; end++) {
        Error ignored;
        const Node *item = range->items[end];
        if (item->kind != NODE_SCALAR ||
            !quantity_parse_as(item->text, item->place, UNIT_NUMBER, &ends[end], &ignored))
            return false;
    }
    return true;
}

static void describe_distance(const Node *covers, const Result *result, Text *words)
{
    for (size_t axis = 0; axis < COUNT_OF(AXES) && !words->length; axis++) {
        double ends[2], here = AXES[axis].of(result);
        if (result->method.has_model_error && AXES[axis].of == throughput_of)
            continue; /* the limits that a higher rate may meet are what it allows for */
        if (!read_range(node_get(covers, AXES[axis].key), ends) ||
            !(here < ends[0] / AXES[axis].reach || here > ends[1] * AXES[axis].reach))
            continue;
        text_format(words, "Extrapolated: this is %s %s, and the fit was made at %s",
                    phrase_brief(here, UNIT_NUMBER).text, AXES[axis].noun,
                    phrase_brief(ends[0], UNIT_NUMBER).text);
        if (ends[1] > ends[0])
            text_format(words, " to %s", phrase_brief(ends[1], UNIT_NUMBER).text);
    }
}

static void describe_far_parameter(const Scenario *scenario, Text *words)
{
    const Node *ranges = node_get(node_get(scenario->root, "fitted"), "parameters");
    for (size_t i = 0; ranges && i < ranges->count && !words->length; i++) {
        const Node *range = ranges->items[i];
        Quantity here, low, high;
        if (range->count != 2 || !plain_value(range->items[0], &low) ||
            !plain_value(range->items[1], &high) ||
            !plain_value(node_get(node_get(scenario->root, "parameters"), range->key), &here) ||
            here.unit != high.unit || here.value == 0)
            continue;
        bool is_above = here.value > high.value * PARAMETER_REACH;
        if (is_above || here.value < low.value / PARAMETER_REACH)
            text_format(
                words, "Extrapolated: %s is %s, which is %s times %s that was observed", range->key,
                phrase_brief(here.value, here.unit).text,
                phrase_brief(is_above ? here.value / high.value : low.value / here.value, UNIT_NUMBER).text,
                is_above ? "the most" : "under the least");
    }
}

void extrapolation_mark(const Scenario *scenario, Result *result)
{
    const Node *fitted = node_get(scenario->root, "fitted");
    Text words = {0};
    if (scenario->moved_from)
        text_format(&words, "Extrapolated: the fit was made on %s, and this is %s",
                    machine_words(scenario->moved_from), machine_words(result->machine));
    describe_far_parameter(scenario, &words);
    describe_distance(node_get(fitted, "covers"), result, &words);
    result->extrapolated = words.length > 0;
    if (result->extrapolated) {
        text_add(&words, ". A limit that the fitted data never reached is not in the interval.");
        result_caution(result, words.bytes);
    }
    text_free(&words);
}
