#include "study/compare/stake.h"

#include <stdlib.h>

#include "study/runs/precision.h"

static const double LARGEST_PART = 0.95;
/* Of a 95% margin. Among many objects, some pass one margin by chance. */
static const double NOISE_MARGINS = 1.5;

static double stake_of_part(double part)
{
    return -log1p(-fmin(part, LARGEST_PART));
}

static double part_relieved(const Treatment *slower, const Treatment *faster, size_t pairs,
                            const char *object)
{
    size_t cost = estimate_of_metric(METRIC_CPU_PER_REQUEST);
    double *parts = NEW(double, pairs);
    for (size_t i = 0; i < pairs; i++)
        parts[i] = (waiting_for(&slower->samples[i].waiting, object) -
                    waiting_for(&faster->samples[i].waiting, object)) /
                   slower->samples[i].figures[cost];
    Moments moments = moments_of(parts, pairs);
    free(parts);
    double noise = moments.count > 1 ? NOISE_MARGINS * moments_margin(moments) : 0;
    return moments.mean > noise ? sqrt(pow(moments.mean, 2) - pow(noise, 2)) : 0;
}

double stake_of_change(const Treatment *changed)
{
    size_t pairs = changed->sample_count;
    Replicates speedups = paired_log_speedups(changed);
    bool loses = moments_of(speedups.values, pairs).mean < 0;
    free((void *)speedups.values);
    const Treatment *slower = loses ? changed : changed->control,
                    *faster = loses ? changed->control : changed;
    NameMap counted = {0};
    double part = 0;
    for (size_t i = 0; i < pairs; i++) {
        const Waiting *waiting = &slower->samples[i].waiting;
        for (size_t k = 0; k < waiting->count; k++) {
            const char *object = waiting->objects[k].name;
            if (name_map_get(&counted, object) != NAME_MISSING)
                continue;
            name_map_put(&counted, object, 0);
            part += part_relieved(slower, faster, pairs, object);
        }
    }
    name_map_free(&counted);
    return stake_of_part(part);
}

double stake_of_all_waiting(const Result *result)
{
    Arena arena = {0};
    Waiting waiting = waiting_of(result, &arena);
    double part = 0;
    for (size_t i = 0; i < waiting.count; i++)
        part += waiting.objects[i].value / result->cpu_per_request.mean;
    waiting_free(&waiting);
    arena_free(&arena);
    return stake_of_part(part);
}
