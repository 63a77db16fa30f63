#include "evidence/record/perf_pacing.h"

#include <math.h>

static const double slice_seconds = 0.1;
/* Of the server's CPU time: enough for a profile, and for a comparison. */
static const double sampled_seconds = 0.75, least_unsampled_seconds = 0.1;
/* In a second of CPU time. At 5 us each, which a virtual machine may take, fewer cost under 1%. */
static const double many_switches = 2000;
/* More would be a change in the load, and not perf. */
static const double most_cost = 0.5;

static void add_progress(ServerProgress *total, ServerProgress more, double sign)
{
    total->seconds += sign * more.seconds;
    total->cpu_seconds += sign * more.cpu_seconds;
    total->switches += sign * more.switches;
    total->own_seconds += sign * more.own_seconds;
    total->acquisitions += sign * more.acquisitions;
}

bool perf_pacing_advance(PerfPacing *pacing, ServerProgress now)
{
    ServerProgress slice = now;
    add_progress(&slice, pacing->slice_start, -1);
    if (slice.seconds < slice_seconds)
        return false;
    pacing->slice_start = now;
    if (slice.switches <= many_switches * slice.cpu_seconds)
        return false;
    add_progress(pacing->has_ended ? &pacing->unsampled : &pacing->sampled, slice, 1);
    if (pacing->has_ended || pacing->sampled.cpu_seconds < sampled_seconds)
        return false;
    return pacing->has_ended = true;
}

bool perf_pacing_is_cost_unknown(const PerfPacing *pacing)
{
    return pacing->sampled.cpu_seconds > 0 && pacing->unsampled.cpu_seconds < least_unsampled_seconds;
}

/* A slower server takes more calls at each waking, so locks follow the calls better than switches do. */
double perf_pacing_cost(const PerfPacing *pacing)
{
    const ServerProgress *with = &pacing->sampled, *without = &pacing->unsampled;
    if (without->cpu_seconds < least_unsampled_seconds)
        return 0;
    double work = without->acquisitions > without->switches ? with->acquisitions / without->acquisitions
                                                            : with->switches / without->switches;
    double added =
        with->cpu_seconds - with->own_seconds - work * (without->cpu_seconds - without->own_seconds);
    return fmin(fmax(added, 0), most_cost * with->cpu_seconds);
}
