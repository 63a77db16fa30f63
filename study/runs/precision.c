#include "study/runs/precision.h"

#include <stdlib.h>

/* Noise that counts as small: relative for figures; for a gain, in points or as a part of it. */
static const double RATE_NOISE = 0.005, LATENCY_NOISE = 0.02, TAIL_NOISE = 0.04;
static const double GAIN_NOISE = 0.002, TAIL_GAIN_NOISE = 0.02, PART_OF_GAIN = 0.02;
static const double PART_OF_DOUBT = 1.0 / 3;

bool metric_is_rate(Metric metric)
{
    return metric == METRIC_THROUGHPUT || metric == METRIC_BYTES;
}

double metric_log_speedup(Metric metric, double before, double after)
{
    return metric_is_rate(metric) ? log(after / before) : log(before / after);
}

Replicates paired_log_speedups(const Treatment *changed)
{
    const Treatment *control = changed->control;
    size_t figure = estimate_of_metric(control->metric);
    double *logs = treatment_values(changed, figure);
    for (size_t i = 0; i < changed->sample_count; i++)
        logs[i] = metric_log_speedup(control->metric, control->samples[i].figures[figure], logs[i]);
    size_t members = treatment_members(control) ? treatment_members(control) : treatment_members(changed);
    return (Replicates){logs, changed->sample_count, members};
}

/* Takes the values. With an ensemble, noise is also small once the doubt dwarfs it. */
static bool noise_is_small(Replicates replicates, double absolute, double relative)
{
    Moments moments = moments_of(replicates.values, replicates.count);
    double allowed = fmax(absolute, relative * fabs(moments.mean));
    bool large = replicates.members
                     ? replicates_member_noise(replicates) > fmax(allowed, PART_OF_DOUBT * moments.deviation)
                     : moments_margin(moments) > allowed;
    free((void *)replicates.values);
    return !large;
}

static bool figure_is_precise(const Treatment *treatment, size_t figure)
{
    double allowed = figure == estimate_of_metric(METRIC_P99) ? TAIL_NOISE
                     : estimate_is_latency(figure)            ? LATENCY_NOISE
                                                              : RATE_NOISE;
    if (estimate_is_latency(figure) && treatment_overloaded_runs(treatment))
        return true;
    return noise_is_small((Replicates){treatment_values(treatment, figure), treatment->sample_count,
                                       treatment_members(treatment)},
                          0, allowed);
}

bool baseline_is_precise(const Treatment *baseline, bool stands_alone)
{
    /* In a comparison it is the gains that matter, and the mean of an ensemble is precise enough. */
    if (!stands_alone && treatment_members(baseline))
        return true;
    return figure_is_precise(baseline, estimate_of_metric(baseline->metric)) &&
           (!stands_alone || figure_is_precise(baseline, estimate_of_mean_latency()));
}

bool change_is_precise(const Treatment *changed, double other_doubt)
{
    double allowed = changed->control->metric == METRIC_P99 ? TAIL_GAIN_NOISE : GAIN_NOISE;
    return noise_is_small(paired_log_speedups(changed), fmax(allowed, PART_OF_DOUBT * other_doubt),
                          PART_OF_GAIN);
}
