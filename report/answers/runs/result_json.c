#include "report/answers/runs/result_json.h"

#include <string.h>

/* Most fields have the name of their member. */
#define PUT_NUMBER(object, from, member) json_put_number(object, #member, (from)->member)

json_t *estimate_json(Estimate estimate)
{
    json_t *object = json_object();
    PUT_NUMBER(object, &estimate, mean);
    PUT_NUMBER(object, &estimate, low);
    PUT_NUMBER(object, &estimate, high);
    return object;
}

json_t *doubt_json(const Sensitivity *doubt)
{
    json_t *object = json_object();
    json_put_text(object, "unknown", doubt->unknown);
    json_put_number(object, "explained", doubt->unknown ? doubt->explained : NAN);
    return object;
}

static json_t *push_named(json_t *list, const char *name)
{
    json_t *object = json_push_object(list);
    json_put_text(object, "name", name);
    return object;
}

json_t *texts_json(const char *const *texts, size_t count)
{
    json_t *list = json_array();
    for (size_t i = 0; i < count; i++)
        json_array_append_new(list, json_text(texts[i]));
    return list;
}

static void put_kind(json_t *object, const void *part, MetricGroup group, MetricListed listed, bool estimates)
{
    for (const ResultMetric *figure = result_metrics(group); figure->key; figure++) {
        const void *value = (const char *)part + figure->offset;
        if (figure->listed == listed && figure->is_estimate == estimates)
            json_put(object, figure->key,
                     estimates ? estimate_json(*(const Estimate *)value)
                               : json_number(*(const double *)value));
    }
}

static json_t *put_figures(json_t *object, const void *part, MetricGroup group, MetricListed listed)
{
    put_kind(object, part, group, listed, true);
    put_kind(object, part, group, listed, false);
    return object;
}

static json_t *latency_json(const Latency *latency)
{
    return put_figures(json_object(), latency, GROUP_LATENCY, LISTED_SUMMARY);
}

static void push_request(json_t *list, const RequestResult *request)
{
    json_t *object = push_named(list, request->name);
    put_figures(object, request, GROUP_REQUEST, LISTED_SUMMARY);
    json_put(object, "latency", latency_json(&request->latency));
}

static void push_function(json_t *list, const FunctionResult *function)
{
    json_t *object = push_named(list, function->name);
    put_figures(object, function, GROUP_FUNCTION, LISTED_SUMMARY);
    put_figures(object, function, GROUP_FUNCTION, LISTED_DETAIL);
}

static json_t *push_waits(json_t *list, const LockCaller *waits)
{
    json_t *object = push_named(list, waits->name);
    put_figures(object, waits, GROUP_CALLER, LISTED_SUMMARY);
    return object;
}

LockCaller lock_waits(const LockResult *lock)
{
    LockCaller waits = {.name = lock->name};
#define COPY(Type, name, ...) waits.name = lock->name;
    CALLER_METRICS(COPY)
    return waits;
}

static void push_lock(json_t *list, const LockResult *lock)
{
    LockCaller whole = lock_waits(lock);
    json_t *object = push_waits(list, &whole);
    json_put_text(object, "kind", lock_traits[lock->kind].name);
    json_put_count(object, "instances", lock->instances);
    put_figures(object, lock, GROUP_LOCK, LISTED_DETAIL);
    json_t *callers = json_put(object, "callers", json_array());
    for (size_t i = 0; i < lock->caller_count; i++)
        push_waits(callers, &lock->callers[i]);
}

static void push_line(json_t *list, const LineResult *line)
{
    json_t *object = push_named(list, line->name);
    put_figures(object, line, GROUP_LINE, LISTED_SUMMARY);
    json_put(object, "false_sharing", json_boolean(line->false_sharing));
    put_figures(object, line, GROUP_LINE, LISTED_DETAIL);
    json_put_count(object, "instances", line->line_count);
    json_put(object, "data", texts_json(line->objects, line->object_count));
    json_t *users = json_put(object, "users", json_array());
    for (const LineUser *user = line->users; user < line->users + line->user_count; user++) {
        json_t *item = json_push_object(users);
        json_put_text(item, "function", user->function);
        json_put_text(item, "data", user->object);
        json_put(item, "writes", json_boolean(user->writes));
        put_figures(item, user, GROUP_USER, LISTED_SUMMARY);
    }
}

static json_t *figures_json(const NamedValue *figures, size_t count, const char *key)
{
    json_t *list = json_array();
    for (size_t i = 0; i < count; i++)
        json_put_number(push_named(list, figures[i].name), key, figures[i].value);
    return list;
}

static json_t *method_json(const Result *result)
{
    const Method *method = &result->method;
    json_t *object = json_object();
    json_put_count(object, "seed", method->seed);
    json_put_count(object, "runs", method->runs);
    PUT_NUMBER(object, method, warmup);
    PUT_NUMBER(object, method, duration);
    json_put_text(object, "stop", stop_reason_name(method->stop));
    json_put_text(object, "ensemble", ensemble_kind_name(method->ensemble));
    json_put_count(object, "members", method->members);
    json_put_count(object, "unknowns", method->unknowns);
    json_put(object, "simgrid", json_boolean(method->simgrid));
    return object;
}

void result_put_summary(const Result *result, json_t *row)
{
    put_kind(row, result, GROUP_WHOLE, LISTED_SUMMARY, true);
    json_put(row, "latency", latency_json(&result->latency));
    put_kind(row, result, GROUP_WHOLE, LISTED_SUMMARY, false);
    json_t *bottleneck = json_put(row, "bottleneck", json_object());
    json_put_text(bottleneck, "kind", bottleneck_kind_name(result->bottleneck.kind));
    json_put_text(bottleneck, "name", result->bottleneck.name);
    json_put(row, "overloaded", json_boolean(result->overloaded));
    json_put(row, "unsettled", json_boolean(result->unsettled));
    json_put(row, "extrapolated", json_boolean(result->extrapolated));
}

static void put_lists(const Result *result, json_t *object)
{
    json_t *list = json_put(object, "requests", json_array());
    for (size_t i = 0; i < result->request_count; i++)
        push_request(list, &result->requests[i]);
    list = json_put(object, "functions", json_array());
    for (size_t i = 0; i < result->function_count; i++)
        push_function(list, &result->functions[i]);
    list = json_put(object, "locks", json_array());
    for (size_t i = 0; i < result->lock_count; i++)
        push_lock(list, &result->locks[i]);
    list = json_put(object, "lines", json_array());
    for (size_t i = 0; i < result->line_count; i++)
        push_line(list, &result->lines[i]);
    json_put(object, "disks", figures_json(result->disks, result->disk_count, "utilisation"));
    json_put(object, "ceilings", figures_json(result->ceilings, result->ceiling_count, "utilisation"));
    json_put(object, "background", figures_json(result->backgrounds, result->background_count, "rate"));
}

json_t *result_json(const Result *result)
{
    json_t *object = json_object();
    json_put_text(object, "scenario", result->scenario);
    json_put_text(object, "machine", result->machine);
    json_put_count(object, "cpus", result->cpus);
    if (result->most_cpus) {
        json_put_count(object, "fewest_cpus", result->fewest_cpus);
        json_put_count(object, "most_cpus", result->most_cpus);
    }
    json_put_count(object, "threads", result->threads);
    result_put_summary(result, object);
    json_t *bottleneck = json_object_get(object, "bottleneck");
    PUT_NUMBER(bottleneck, &result->bottleneck, utilisation);
    json_put_text(bottleneck, "words", result->bottleneck.words);
    json_put(object, "stalled", json_boolean(result->stalled));
    json_put(object, "two_states", json_boolean(result->two_states));
    json_put(object, "cautions", texts_json(result->cautions, result->caution_count));
    put_figures(object, result, GROUP_WHOLE, LISTED_DETAIL);
    put_lists(result, object);
    json_put_text(object, "metric", metric_name(result->metric));
    json_put_number(object, "noise", result_metric(result).noise);
    json_put(object, "doubt", doubt_json(&result->doubt));
    json_put(object, "method", method_json(result));
    json_put_count(object, "requests_simulated", result->requests_simulated);
    json_put_count(object, "events_simulated", result->events_simulated);
    return object;
}

static json_t *scalar_json(const char *text)
{
    json_t *value = json_loads(text, JSON_DECODE_ANY, NULL);
    if (json_is_number(value) || json_is_boolean(value))
        return value;
    json_decref(value);
    return json_text(text);
}

json_t *node_json(const Node *node)
{
    if (!node || node->kind == NODE_NULL)
        return json_null();
    if (node->kind == NODE_SCALAR)
        return scalar_json(node->text);
    json_t *json = node->kind == NODE_LIST ? json_array() : json_object();
    for (size_t i = 0; i < node->count; i++) {
        if (node->kind == NODE_LIST)
            json_array_append_new(json, node_json(node->items[i]));
        else
            json_put(json, node->items[i]->key, node_json(node->items[i]));
    }
    return json;
}
