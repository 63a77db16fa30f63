#include "study/capacity/targets.h"

const TargetTraits target_traits[TARGET_COUNT] = {
    [TARGET_P50] = {"p50", "p50", "p50", 0.5},
    [TARGET_P99] = {"p99", "p99", "p99", 0.99},
    [TARGET_P999] = {"p999", "p999", "p99.9", 0.999},
    [TARGET_CPU] = {"max-cpu", "cpu_busy", "CPU use", 0},
};

Estimate target_figure(const Targets *targets, TargetKind kind, const Result *result)
{
    if (kind == TARGET_CPU)
        return result->cpu_busy;
    const RequestResult *request = targets->request ? result_request(result, targets->request) : NULL;
    const Latency *latency = request ? &request->latency : &result->latency;
    return kind == TARGET_P50 ? latency->p50 : kind == TARGET_P99 ? latency->p99 : latency->p999;
}

/* Over 1 if it is missed. A figure that the runs cannot support misses it. */
static double strain(const Targets *targets, TargetKind kind, const Result *result)
{
    if (targets->limits[kind] == 0)
        return -1;
    double figure = target_figure(targets, kind, result).mean;
    return isnan(figure) ? INFINITY : figure / targets->limits[kind];
}

TargetKind targets_tightest(const Targets *targets, const Result *result)
{
    TargetKind tightest = TARGET_P50;
    for (TargetKind kind = TARGET_P50; kind < TARGET_COUNT; kind++)
        if (strain(targets, kind, result) > strain(targets, tightest, result))
            tightest = kind;
    return tightest;
}

bool targets_are_met(const Targets *targets, const Result *result)
{
    return !result->overloaded && !result->two_states &&
           strain(targets, targets_tightest(targets, result), result) <= 1;
}
