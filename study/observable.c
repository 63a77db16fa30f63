#include "study/observable.h"

#include <string.h>

#include "base/names.h"

#define IS_ESTIMATE(Type, field) _Generic(((Type *)NULL)->field, Estimate : true, double : false)
#define ROW(group, Type, field) GROUP_##group, #field, offsetof(Type, field), IS_ESTIMATE(Type, field)

static const Observable OBSERVABLES[] = {
    {ROW(WHOLE, Result, throughput), UNIT_NUMBER, false, 0.02, 0},
    {ROW(WHOLE, Result, bytes), UNIT_BANDWIDTH, false, 0.02, 0},
    {ROW(WHOLE, Result, cpu_busy), UNIT_NUMBER, true, 0.05, 0.02},
    {ROW(WHOLE, Result, cpu_per_request), UNIT_TIME, false, 0.05, 0},
    {ROW(WHOLE, Result, cycles_per_request), UNIT_CYCLES, false, 0.05, 0},
    {ROW(WHOLE, Result, transfers_per_request), UNIT_NUMBER, false, 0.3, 0.1},
    {ROW(WHOLE, Result, stall_share), UNIT_NUMBER, true, 0.25, 0.01},
    {ROW(WHOLE, Result, spin_share), UNIT_NUMBER, true, 0.25, 0.01},
    {ROW(WHOLE, Result, offered), UNIT_NUMBER, false, 0.02, 0},
    {ROW(WHOLE, Result, mean_in_flight), UNIT_NUMBER, false, 0.1, 0.1},
    {ROW(WHOLE, Result, queue_wait_mean), UNIT_TIME, false, 0.3, 1e-6},
    {ROW(WHOLE, Result, busiest_cpu), UNIT_NUMBER, true, 0.05, 0.02},
    {ROW(WHOLE, Result, thread_utilisation), UNIT_NUMBER, true, 0.1, 0.02},
    {ROW(WHOLE, Result, link_utilisation), UNIT_NUMBER, true, 0.05, 0.02},
    {ROW(WHOLE, Result, interconnect_utilisation), UNIT_NUMBER, true, 0.2, 0.02},
    {ROW(LATENCY, Latency, mean), UNIT_TIME, false, 0.1, 0},
    {ROW(LATENCY, Latency, p50), UNIT_TIME, false, 0.15, 0},
    {ROW(LATENCY, Latency, p99), UNIT_TIME, false, 0.25, 0},
    {ROW(LATENCY, Latency, p999), UNIT_TIME, false, 0.5, 0},
    {ROW(FUNCTION, FunctionResult, share), UNIT_NUMBER, true, 0.1, 0.01},
    {ROW(FUNCTION, FunctionResult, stall_share), UNIT_NUMBER, true, 0.25, 0.01},
    {ROW(FUNCTION, FunctionResult, spin_share), UNIT_NUMBER, true, 0.25, 0.01},
    {ROW(FUNCTION, FunctionResult, cpu_per_request), UNIT_TIME, false, 0.1, 0},
    {ROW(REQUEST, RequestResult, throughput), UNIT_NUMBER, false, 0.1, 0},
    {ROW(REQUEST_LATENCY, Latency, mean), UNIT_TIME, false, 0.15, 0},
    {ROW(REQUEST_LATENCY, Latency, p50), UNIT_TIME, false, 0.2, 0},
    {ROW(REQUEST_LATENCY, Latency, p99), UNIT_TIME, false, 0.3, 0},
    {ROW(REQUEST_LATENCY, Latency, p999), UNIT_TIME, false, 0.5, 0},
    {ROW(LOCK, LockResult, acquisitions), UNIT_NUMBER, false, 0.1, 0},
    {ROW(LOCK, LockResult, contended), UNIT_NUMBER, false, 0.5, 100},
    {ROW(LOCK, LockResult, contended_share), UNIT_NUMBER, true, 0.3, 0.002},
    {ROW(LOCK, LockResult, wait_total), UNIT_NUMBER, false, 0.5, 0.01},
    {ROW(LOCK, LockResult, wait_mean), UNIT_TIME, false, 0.5, 0},
    {ROW(LOCK, LockResult, wait_max), UNIT_TIME, false, 9, 0}, /* it grows with the time watched */
    {ROW(LOCK, LockResult, hold_mean), UNIT_TIME, false, 0.3, 20e-9},
    {ROW(LOCK, LockResult, retries), UNIT_NUMBER, false, 0.5, 100},
    {ROW(LOCK, LockResult, fallbacks), UNIT_NUMBER, false, 0.5, 100},
    {ROW(LOCK, LockResult, spin_share), UNIT_NUMBER, true, 0.25, 0.01},
    {ROW(LOCK, LockResult, utilisation), UNIT_NUMBER, true, 0.2, 0.02},
    {ROW(LINE, LineResult, transfers), UNIT_NUMBER, false, 0.3, 100},
    {ROW(LINE, LineResult, false_transfers), UNIT_NUMBER, false, 0.3, 100},
    {ROW(LINE, LineResult, stall_share), UNIT_NUMBER, true, 0.25, 0.01},
    {ROW(LINE, LineResult, utilisation), UNIT_NUMBER, true, 0.2, 0.02},
};

static const Section SECTIONS[] = {
    {GROUP_WHOLE, "latency", GROUP_LATENCY, false}, {GROUP_WHOLE, "functions", GROUP_FUNCTION, true},
    {GROUP_WHOLE, "requests", GROUP_REQUEST, true}, {GROUP_WHOLE, "locks", GROUP_LOCK, true},
    {GROUP_WHOLE, "lines", GROUP_LINE, true},       {GROUP_REQUEST, "latency", GROUP_REQUEST_LATENCY, false},
};

const Observable *observable_find(Group group, const char *key)
{
    for (size_t i = 0; i < COUNT_OF(OBSERVABLES); i++)
        if (OBSERVABLES[i].group == group && strcmp(OBSERVABLES[i].key, key) == 0)
            return &OBSERVABLES[i];
    return NULL;
}

const Observable *observable_first(Group group)
{
    const Observable *figure = OBSERVABLES;
    while (figure->group != group)
        figure++;
    return figure;
}

const Section *section_find(Group parent, const char *key)
{
    for (size_t i = 0; i < COUNT_OF(SECTIONS); i++)
        if (SECTIONS[i].parent == parent && strcmp(SECTIONS[i].key, key) == 0)
            return &SECTIONS[i];
    return NULL;
}

bool observable_refuse(Group group, const char *key, Place place, Error *error)
{
    const char *known[COUNT_OF(OBSERVABLES) + COUNT_OF(SECTIONS)];
    size_t count = 0;
    for (size_t i = 0; i < COUNT_OF(OBSERVABLES); i++)
        if (OBSERVABLES[i].group == group)
            known[count++] = OBSERVABLES[i].key;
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

bool observation_is(const Observation *observation, Group group, const char *key)
{
    return observation->figure == observable_find(group, key);
}

static const void *part_of(const Result *result, Group group, const char *subject)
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
        break;
    }
    return result;
}

const void *observable_in(const Observable *figure, const char *subject, const Result *result)
{
    const char *part = part_of(result, figure->group, subject);
    return part ? part + figure->offset : NULL;
}

double observation_simulated(const Observation *observation, const Result *result)
{
    Group group = observation->figure->group;
    if (result->overloaded && (group == GROUP_LATENCY || group == GROUP_REQUEST_LATENCY))
        return NAN;
    const double *value = observable_in(observation->figure, observation->subject, result);
    return value ? *value : 0; /* an estimate starts with its mean */
}

double observation_deviation(const Observation *observation)
{
    return log1p(observation->tolerance) / 2;
}

double observation_log(const Observation *observation, double value)
{
    const double negligible_part = 0.01, tiny = 1e-12;
    double size = isfinite(observation->high) ? observation->high : observation->low;
    return log(value + fmax(observation->figure->small, fmax(negligible_part * size, tiny)));
}

double observation_miss(const Observation *observation, double simulated)
{
    const double without_value = 5; /* as far off as a factor of 150 */
    if (isnan(simulated))
        return without_value;
    double nearest = fmin(fmax(simulated, observation->low), observation->high);
    return observation_log(observation, simulated) - observation_log(observation, nearest);
}
