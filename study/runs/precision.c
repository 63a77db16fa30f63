#include "study/runs/precision.h"

#include <stdlib.h>

/* Noise that counts as small: relative for figures; for a gain, in points or as a part of it. */
static const double RATE_NOISE = 0.005, LATENCY_NOISE = 0.02, TAIL_NOISE = 0.04;
static const double GAIN_NOISE = 0.002, TAIL_GAIN_NOISE = 0.02, PART_OF_GAIN = 0.02;

double metric_gain(Metric metric, double before, double after)
{
    bool more_is_better = metric == METRIC_THROUGHPUT || metric == METRIC_BYTES;
    if (!(before > 0))
        return NAN;
    return more_is_better ? after / before - 1 : 1 - after / before;
}

Replicates paired_gains(const Treatment *baseline, const Treatment *changed)
{
    size_t figure = estimate_of_metric(baseline->metric);
    double *gains = treatment_values(changed, figure);
    for (size_t i = 0; i < changed->sample_count; i++)
        gains[i] = metric_gain(baseline->metric, baseline->samples[i].figures[figure], gains[i]);
    size_t members = treatment_members(baseline) ? treatment_members(baseline) : treatment_members(changed);
    return (Replicates){gains, changed->sample_count, members};
}

/* Takes the values. With an ensemble, noise is also small once the doubt dwarfs it. */
static bool noise_is_small(Replicates replicates, double absolute, double relative)
{
    const double part_of_doubt = 1.0 / 3;
    Moments moments = moments_of(replicates.values, replicates.count);
    double allowed = fmax(absolute, relative * fabs(moments.mean));
    bool large = replicates.members
                     ? replicates_member_noise(replicates) > fmax(allowed, part_of_doubt * moments.deviation)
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

bool treatments_are_precise(const Treatment *treatments, size_t count)
{
    const Treatment *baseline = &treatments[0];
    bool precise = figure_is_precise(baseline, estimate_of_metric(baseline->metric)) &&
                   (count > 1 || figure_is_precise(baseline, estimate_of_mean_latency()));
    double allowed = baseline->metric == METRIC_P99 ? TAIL_GAIN_NOISE : GAIN_NOISE;
    for (size_t i = 1; precise && i < count; i++)
        precise = !treatment_is_live(&treatments[i]) ||
                  noise_is_small(paired_gains(baseline, &treatments[i]), allowed, PART_OF_GAIN);
    return precise;
}
