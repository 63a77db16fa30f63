#include "study/compare/gain.h"

#include <gsl/gsl_cdf.h>
#include <stdlib.h>
#include <string.h>

#include "study/compare/model_error.h"
#include "study/compare/question.h"
#include "study/compare/rescale.h"
#include "study/compare/stake.h"
#include "study/compare/width.h"
#include "study/runs/precision.h"

static const double TAIL = 0.025;

static double centre_of_runs(const Treatment *treatment, size_t runs, bool is_geometric)
{
    size_t figure = estimate_of_metric(treatment->metric);
    double *values = NEW(double, runs);
    for (size_t i = 0; i < runs; i++)
        values[i] = treatment->samples[i].figures[figure];
    double centre = is_geometric
                        ? replicates_geometric((Replicates){values, runs, treatment_members(treatment)}).mean
                        : moments_of(values, runs).mean;
    free(values);
    return centre;
}

static void align_with_baseline(const Treatment *changed, const Treatment *baseline, Result *run)
{
    bool is_geometric = treatment_has_geometric_centre(baseline);
    double factor = centre_of_runs(baseline, baseline->sample_count, is_geometric) /
                    centre_of_runs(changed->control, changed->sample_count, is_geometric);
    if (!(isfinite(factor) && factor > 0))
        return;
    if (baseline->metric == METRIC_P99)
        estimate_rescale(&run->latency.p99, factor);
    else
        result_rescale(run, metric_is_rate(baseline->metric) ? factor : 1 / factor);
}

/* `centre` is the logarithm of the speed-up between the two results. */
static MemberGains gather_members(Replicates logs, double centre, Estimate before, Estimate after,
                                  Arena *arena)
{
    double normal_margin = gsl_cdf_ugaussian_Qinv(TAIL);
    MemberGains members = {.logs = ARENA_NEW(arena, double, logs.members + 1)};
    if (logs.members > 1) {
        replicates_member_means(logs, members.logs);
        for (size_t i = 0; i < logs.members; i++)
            if (isfinite(members.logs[i]))
                members.logs[members.count++] = members.logs[i];
        members.repeats = moments_of(logs.values, logs.count).count - members.count;
        members.noise = members.repeats ? replicates_member_noise(logs) : 0;
    }
    if (members.count == 0)
        members.logs[members.count++] = centre;
    double shift = centre - moments_of(members.logs, members.count).mean;
    for (size_t i = 0; i < members.count; i++)
        members.logs[i] += shift;
    double margin = replicates_estimate(logs, centre).noise;
    /* What pairing saves cannot be measured on one pair: its margin is that of unpaired runs. */
    if (!isfinite(margin) && logs.members <= 1)
        margin = hypot(before.noise / before.mean, after.noise / after.mean);
    members.mean_error = isfinite(margin) ? margin / normal_margin : 0;
    return members;
}

/* Of a cost, the gain is the part that is saved. */
static Estimate in_metric(Metric metric, Estimate gain)
{
    if (metric_is_rate(metric))
        return gain;
    return (Estimate){gain.mean / (1 + gain.mean), gain.low / (1 + gain.low), gain.high / (1 + gain.high),
                      gain.noise / pow(1 + gain.mean, 2)};
}

/* The gain if a call's time were longer than the runs saw, by these factors. */
static double gain_if_slower(Metric metric, double gain, double before, double after)
{
    return metric_is_rate(metric) ? (1 + gain) * before / after - 1 : 1 - (1 - gain) * after / before;
}

static double slowing_by_unseen(const Treatment *treatment)
{
    bool felt = treatment->metric == METRIC_CPU_PER_REQUEST ||
                (treatment->metric != METRIC_P99 && treatment->unseen.slows_calls);
    return felt ? 1 + treatment->unseen.extra : 1;
}

static double slowing_by_collapse(const Treatment *treatment)
{
    return treatment->collapse.calm > 0 && treatment->metric != METRIC_P99
               ? treatment->collapse.calm / treatment->collapse.collapsed
               : 1;
}

/* Rare work that both treatments share cancels out. So does a collapse, unless it strikes one treatment
 * alone. */
static void allow_for_what_runs_miss(const Treatment *baseline, const Treatment *changed, Estimate *gain)
{
    const double befores[] = {slowing_by_unseen(baseline), slowing_by_collapse(baseline)};
    const double afters[] = {slowing_by_unseen(changed), slowing_by_collapse(changed)};
    for (size_t i = 0; i < COUNT_OF(befores); i++) {
        if (befores[i] > afters[i])
            gain->high = gain_if_slower(baseline->metric, gain->high, befores[i], afters[i]);
        else if (befores[i] < afters[i])
            gain->low = gain_if_slower(baseline->metric, gain->low, befores[i], afters[i]);
    }
}

/* No error about waiting can change a rate that the load fixes. */
static bool is_fixed_by_load(const Result *result)
{
    return metric_is_rate(result->metric) && result->fixed_load > 0 && !result->overloaded;
}

/* Nor one that a known ceiling fixes in every run. */
static bool is_fixed_by_ceiling(const Treatment *treatment)
{
    const double full = 0.98;
    for (size_t i = 0; i < treatment->sample_count; i++)
        if (treatment->samples[i].ceiling_use < full)
            return false;
    return metric_is_rate(treatment->metric);
}

/* The rate that would fill the known ceilings, in the run where they are highest. */
static double most_rate(const Treatment *changed)
{
    double most = 0;
    for (const Sample *run = changed->samples; run < changed->samples + changed->sample_count; run++) {
        if (!(metric_is_rate(changed->metric) && run->ceiling_use > 0))
            return INFINITY;
        most = fmax(most, run->figures[estimate_of_metric(changed->metric)] / fmin(run->ceiling_use, 1));
    }
    return most;
}

static Estimate interval_with(double model_error, const Treatment *changed, const Treatment *baseline,
                              const ChangeResult *change, double most)
{
    Estimate gain =
        in_metric(baseline->metric, model_error_interval(&change->members, change->stake, model_error));
    if (!change->question)
        allow_for_what_runs_miss(baseline, changed, &gain);
    else if (gain.low == gain.high)
        gain.low = gain.high = NAN;
    if (gain.high > most)
        gain.high = fmax(most, gain.mean);
    return gain;
}

void gain_estimate(const Treatment *changed, const Treatment *baseline, double model_error,
                   Comparison *comparison, ChangeResult *change)
{
    Arena *arena = &comparison->arena;
    const Result *unchanged = comparison->baseline;
    align_with_baseline(changed, baseline, change->run);
    Estimate before = result_metric(unchanged),
             after = *estimate_in(change->run, estimate_of_metric(baseline->metric));
    double centre = metric_log_speedup(baseline->metric, before.mean, after.mean);
    if (!isfinite(centre)) {
        /* It may have ended the thing that is measured: all traffic, or all CPU time. */
        double gain = metric_is_rate(baseline->metric) ? -1 : 1;
        if (before.mean > 0 && after.mean == 0)
            change->gain = change->simulated_gain = (Estimate){gain, gain, gain, 0};
        return;
    }
    Replicates logs = paired_log_speedups(changed);
    /* Runs that are too short to meet the rare work that it edits are identical too. */
    if (baseline->unseen.extra == changed->unseen.extra)
        change->question = question_find(changed, unchanged, change->edits, arena);
    change->members = change->question ? (MemberGains){.logs = ARENA_NEW(arena, double, 1), .count = 1}
                                       : gather_members(logs, centre, before, after, arena);
    if (!(is_fixed_by_load(unchanged) && is_fixed_by_load(change->run)) &&
        !(is_fixed_by_ceiling(baseline) && is_fixed_by_ceiling(changed)))
        change->stake = change->question ? stake_of_all_waiting(unchanged) : stake_of_change(changed);
    double most = most_rate(changed) / before.mean - 1;
    change->gain = interval_with(model_error, changed, baseline, change, most);
    change->simulated_gain = interval_with(0, changed, baseline, change, most);
    width_apportion(&baseline->ensemble, &changed->ensemble, logs, model_error, unchanged, change, arena);
    free((void *)logs.values);
}
