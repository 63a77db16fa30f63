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

void extrapolation_record(Scenario *scenario, Result *const *results, size_t count)
{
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

void extrapolation_mark(const Scenario *scenario, Result *result)
{
    Text words = {0};
    if (scenario->moved_from)
        text_format(&words, "Extrapolated: the fit was made on %s, and this is %s", scenario->moved_from,
                    result->machine);
    else
        describe_distance(node_get(node_get(scenario->root, "fitted"), "covers"), result, &words);
    result->extrapolated = words.length > 0;
    if (result->extrapolated) {
        text_add(&words, ". A limit that the fitted data never reached is not in the interval.");
        result_caution(result, words.bytes);
    }
    text_free(&words);
}
