#include "study/compare/rescale.h"

#include <string.h>

void estimate_rescale(Estimate *estimate, double factor)
{
    *estimate = (Estimate){estimate->mean * factor, estimate->low * factor, estimate->high * factor,
                           estimate->noise * factor};
}

static bool is_rate(const ResultMetric *metric)
{
    static const char *const rates[] = {"throughput", "bytes",     "offered",   "acquisitions",   "contended",
                                        "retries",    "fallbacks", "transfers", "false_transfers"};
    for (size_t i = 0; i < COUNT_OF(rates); i++)
        if (strcmp(metric->key, rates[i]) == 0)
            return true;
    return false;
}

static void rescale_row(void *row, MetricGroup group, double factor)
{
    for (const ResultMetric *metric = result_metrics(group); metric->key; metric++) {
        bool is_time = metric->unit == UNIT_TIME || metric->unit == UNIT_CYCLES;
        double own = is_time ? 1 / factor : is_rate(metric) ? factor : 1;
        void *value = (char *)row + metric->offset;
        if (metric->is_estimate)
            estimate_rescale(value, own);
        else
            *(double *)value *= own;
    }
}

void result_rescale(Result *result, double factor)
{
    rescale_row(result, GROUP_WHOLE, factor);
    rescale_row(&result->latency, GROUP_LATENCY, factor);
    for (size_t i = 0; i < result->request_count; i++) {
        rescale_row(&result->requests[i], GROUP_REQUEST, factor);
        rescale_row(&result->requests[i].latency, GROUP_REQUEST_LATENCY, factor);
    }
    for (size_t i = 0; i < result->function_count; i++)
        rescale_row(&result->functions[i], GROUP_FUNCTION, factor);
    for (size_t i = 0; i < result->lock_count; i++) {
        rescale_row(&result->locks[i], GROUP_LOCK, factor);
        for (size_t k = 0; k < result->locks[i].caller_count; k++)
            rescale_row(&result->locks[i].callers[k], GROUP_CALLER, factor);
    }
    for (size_t i = 0; i < result->line_count; i++) {
        rescale_row(&result->lines[i], GROUP_LINE, factor);
        for (size_t k = 0; k < result->lines[i].user_count; k++)
            rescale_row(&result->lines[i].users[k], GROUP_USER, factor);
    }
    for (size_t i = 0; i < result->background_count; i++)
        result->backgrounds[i].value *= factor;
}
