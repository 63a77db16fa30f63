#include "study/observed/observable.h"

#include <string.h>

#include "base/names.h"

static const FigureSection SECTIONS[] = {
    {GROUP_WHOLE, "latency", GROUP_LATENCY, false}, {GROUP_WHOLE, "functions", GROUP_FUNCTION, true},
    {GROUP_WHOLE, "requests", GROUP_REQUEST, true}, {GROUP_WHOLE, "locks", GROUP_LOCK, true},
    {GROUP_WHOLE, "lines", GROUP_LINE, true},       {GROUP_REQUEST, "latency", GROUP_REQUEST_LATENCY, false},
};

const ResultMetric *observable_find(MetricGroup group, const char *key)
{
    for (const ResultMetric *figure = result_metrics(group); figure->key; figure++)
        if (figure->tolerance > 0 && strcmp(figure->key, key) == 0)
            return figure;
    return NULL;
}

const FigureSection *section_find(MetricGroup parent, const char *key)
{
    for (size_t i = 0; i < COUNT_OF(SECTIONS); i++)
        if (SECTIONS[i].parent == parent && strcmp(SECTIONS[i].key, key) == 0)
            return &SECTIONS[i];
    return NULL;
}

bool observable_refuse(MetricGroup group, const char *key, Place place, Error *error)
{
    enum { MOST_KEYS = 64 };
    const char *known[MOST_KEYS + COUNT_OF(SECTIONS)];
    size_t count = 0;
    for (const ResultMetric *figure = result_metrics(group); figure->key && count < MOST_KEYS; figure++)
        if (figure->tolerance > 0)
            known[count++] = figure->key;
    for (size_t i = 0; i < COUNT_OF(SECTIONS); i++)
        if (SECTIONS[i].parent == group)
            known[count++] = SECTIONS[i].key;
    Nearest nearest = {.typed = key};
    for (size_t i = 0; i < count; i++)
        nearest_offer(&nearest, known[i]);
    error_set(error, ERROR_INPUT, place, "no figure here is named \"%.200s\"", key);
    if (nearest_is_close(&nearest))
        return nearest_suggest(&nearest, error);
    const char *last_part = strrchr(key, '.') ? strrchr(key, '.') + 1 : key;
    if (section_find(group, "latency") && observable_find(GROUP_LATENCY, last_part)) {
        error_append(error, "; it stands under latency, as in latency: {%s: 1ms}", last_part);
        return false;
    }
    for (size_t i = 0; i < count; i++)
        error_append(error, "%s%s", i ? ", " : "; there are ", known[i]);
    return false;
}

bool observation_is(const Observation *observation, MetricGroup group, const char *key)
{
    return observation->figure == observable_find(group, key);
}

static const void *part_of(const Result *result, MetricGroup group, const char *subject)
{
    switch (group) {
    case GROUP_LATENCY:
        return &result->latency;
    case GROUP_FUNCTION:
        return result_function(result, subject);
    case GROUP_REQUEST:
        return result_request(result, subject);
    case GROUP_REQUEST_LATENCY: {
        const RequestResult *request = result_request(result, subject);
        return request ? &request->latency : NULL;
    }
    case GROUP_LOCK:
        return result_lock(result, subject);
    case GROUP_LINE:
        return result_line(result, subject);
    case GROUP_WHOLE:
    case GROUP_CALLER:
    case GROUP_USER:
        break;
    }
    return result;
}

const void *observable_in(const ResultMetric *figure, const char *subject, const Result *result)
{
    const char *part = part_of(result, figure->group, subject);
    return part ? part + figure->offset : NULL;
}

double observation_simulated(const Observation *observation, const Result *result)
{
    MetricGroup group = observation->figure->group;
    if (result->overloaded && (group == GROUP_LATENCY || group == GROUP_REQUEST_LATENCY))
        return NAN;
    const double *value = observable_in(observation->figure, observation->subject, result);
    return value ? *value : 0; /* an estimate starts with its mean */
}

double observation_deviation(const Observation *observation)
{
    return log1p(observation->tolerance) / 2;
}

/* Of a profile, where 93% and 98% are as unlike as 7% and 2%. */
static bool is_share_of_time(const ResultMetric *figure)
{
    const char *ending = strrchr(figure->key, '_');
    return strcmp(ending ? ending + 1 : figure->key, "share") == 0 &&
           strcmp(figure->key, "contended_share") != 0;
}

double observation_log(const Observation *observation, double value)
{
    const double negligible_part = 0.01, tiny = 1e-12, half = 0.5;
    double size = isfinite(observation->high) ? observation->high : observation->low;
    double small = fmax(observation->figure->small, fmax(negligible_part * size, tiny));
    if (value > half && is_share_of_time(observation->figure))
        return 2 * log(half + small) - log(1 - fmin(value, 1) + small);
    return log(value + small);
}

double observation_miss(const Observation *observation, double simulated)
{
    const double without_value = 5; /* as far off as a factor of 150 */
    if (isnan(simulated))
        return without_value;
    double nearest = fmin(fmax(simulated, observation->low), observation->high);
    return observation_log(observation, simulated) - observation_log(observation, nearest);
}
