#include "model/result/result.h"

#include <stdlib.h>
#include <string.h>

void result_free(Result *result)
{
    if (!result)
        return;
    arena_free(&result->arena);
    free(result);
}

void comparison_free(Comparison *comparison)
{
    if (!comparison)
        return;
    result_free(comparison->baseline);
    for (size_t i = 0; i < comparison->change_count; i++)
        result_free(comparison->changes[i].run);
    arena_free(&comparison->arena);
    free(comparison);
}

/* Each kind of row starts with its name. */
static const void *find_row(const void *rows, size_t count, size_t size, const char *name)
{
    for (size_t i = 0; i < count; i++) {
        const char *const *row = (const void *)((const char *)rows + i * size);
        if (strcmp(*row, name) == 0)
            return row;
    }
    return NULL;
}

const RequestResult *result_request(const Result *result, const char *name)
{
    return find_row(result->requests, result->request_count, sizeof(RequestResult), name);
}

const FunctionResult *result_function(const Result *result, const char *name)
{
    return find_row(result->functions, result->function_count, sizeof(FunctionResult), name);
}

const LockResult *result_lock(const Result *result, const char *name)
{
    return find_row(result->locks, result->lock_count, sizeof(LockResult), name);
}

const LineResult *result_line(const Result *result, const char *name)
{
    return find_row(result->lines, result->line_count, sizeof(LineResult), name);
}

void result_caution(Result *result, const char *sentence)
{
    *ARENA_PUSH(&result->arena, result->cautions, result->caution_count) =
        arena_text(&result->arena, sentence);
}

Estimate result_metric(const Result *result)
{
    switch (result->metric) {
    case METRIC_BYTES:
        return result->bytes;
    case METRIC_CPU_PER_REQUEST:
        return result->cpu_per_request;
    case METRIC_P99:
        return result->latency.p99;
    case METRIC_THROUGHPUT:
        break;
    }
    return result->throughput;
}

const char *bottleneck_kind_name(BottleneckKind kind)
{
    static const char *const names[] = {"cpu",     "lock", "line", "interconnect", "threads",
                                        "network", "disk", "load", "ceiling"};
    return names[kind];
}

const char *stop_reason_name(StopReason reason)
{
    static const char *const names[] = {"precise", "budget", "asked"};
    return names[reason];
}

const char *ensemble_kind_name(EnsembleKind kind)
{
    static const char *const names[] = {"none", "priors", "fitted"};
    return names[kind];
}

const char *metric_name(Metric metric)
{
    static const char *const names[] = {[METRIC_THROUGHPUT] = "throughput",
                                        [METRIC_BYTES] = "bytes",
                                        [METRIC_CPU_PER_REQUEST] = "cpu_per_request",
                                        [METRIC_P99] = "p99"};
    return names[metric];
}
