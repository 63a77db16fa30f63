#include "infer/estimate/sketched/frame.h"

#include <string.h>

#include "infer/estimate/priors.h"

/* Below this, a machine is idle enough for it to matter whether its profile shows that. */
static const double MOSTLY_BUSY = 0.85;
/* The listed rows are never all of the busy time. */
static const double UNLISTED_AT_LEAST = 1.15;

static double largest_listed(const CallProfile *profile, const Sketch *sketch)
{
    double most = profile->listed;
    for (size_t i = 0; i < sketch->functions.count; i++) {
        const char *function = sketch->functions.items[i];
        double beside = 0;
        for (size_t k = 0; k < profile->function_count; k++)
            if (strcmp(profile->functions[k].name, function) != 0 &&
                call_profile_under(profile, profile->functions[k].name, function) == 0)
                beside += profile->functions[k].self;
        most = fmax(most, fmin(call_profile_children(profile, function) + beside, 1));
    }
    return most;
}

/* A halted CPU counts no cycles and a polling one does, and a partial profile need not list its idle rows. */
static double busy_part_of_samples(const Givens *givens, double busy, Caveats *caveats)
{
    const CallProfile *profile = givens->profile;
    if (profile->idle > 0 || !profile->is_partial || busy > MOSTLY_BUSY)
        return 1 - profile->idle;
    double least = fmin(fmax(busy, UNLISTED_AT_LEAST * largest_listed(profile, givens->sketch)), 1),
           part = sqrt(least);
    if (part < 1)
        caveats_assume(caveats,
                       "%.0f%% of the samples are of busy CPUs. The profile lists no idle function, though "
                       "CPUs were idle; it could be from %.0f%% to all.",
                       100 * part, 100 * least);
    return part;
}

/* Tasks that are fewer than the CPUs are spread over the machine. */
static double mean_handoff(const Machine *machine)
{
    double all = machine->levels[machine->level_count - 1].cores, below = 0, mean = 0;
    for (const Level *level = machine->levels; level < machine->levels + machine->level_count; level++) {
        mean += level->handoff * (level->cores - below) / all;
        below = level->cores;
    }
    return mean;
}

static Inference estimate_busy_cpus(const Givens *givens, const Setting *setting)
{
    Range cpus = setting->cpus.range, busy = setting->busy.range;
    Range count = {busy.low * cpus.low, busy.high * cpus.high};
    if (inference_is_given(givens->tasks))
        count = (Range){fmin(count.low, givens->tasks.range.low), fmin(count.high, givens->tasks.range.high)};
    return inference((Range){fmax(round(count.low), 1), fmax(round(count.high), 1)}, UNIT_NUMBER,
                     setting->cpus.source, "those that were busy");
}

bool frame_estimate(const Givens *givens, ProfileFrame *frame, Caveats *caveats, Error *error)
{
    *frame = (ProfileFrame){.givens = givens, .profile = givens->profile};
    double tasks = inference_is_given(givens->tasks) ? inference_middle(givens->tasks) : 0;
    if (!setting_estimate(givens, fmin(tasks, LIMIT_CPUS / 8.0), givens->profile->idle, &frame->setting,
                          caveats, error))
        return false;
    const Machine *machine = &frame->setting.machine;
    double all = inference_middle(frame->setting.cpus), busy = inference_middle(frame->setting.busy);
    frame->cpus = fmax(round(tasks > 0 ? fmin(tasks, all) : all), 1);
    frame->awake = fmin(fmax(busy * all, 1) / frame->cpus, 1);
    frame->busy_cpus = estimate_busy_cpus(givens, &frame->setting);
    frame->busy_part = fmax(busy_part_of_samples(givens, busy, caveats), 0.01);
    frame->nodes =
        fmin((double)machine->levels[machine->level_count - 1].cores / machine->node_cores, frame->cpus);
    frame->handoff = mean_handoff(machine);
    return true;
}

double frame_children(const ProfileFrame *frame, const char *function)
{
    return fmin(call_profile_children(frame->profile, function) / frame->busy_part, 1);
}

static double smallest_row(const CallProfile *profile)
{
    double least = 1;
    for (size_t i = 0; i < profile->function_count; i++)
        if (profile->functions[i].self_is_listed && profile->functions[i].self > 0)
            least = fmin(least, profile->functions[i].self);
    return least;
}

Range frame_self(const ProfileFrame *frame, const char *function)
{
    const CallProfile *profile = frame->profile;
    Arena *arena = frame->givens->arena;
    const ProfiledFunction *row = call_profile_find(profile, function);
    if (row && row->self_is_listed)
        return range_of(fmin(row->self / frame->busy_part, 1));
    if (!call_profile_has(profile, function)) {
        double most = profile->is_partial
                          ? fmin(prior(arena, "unlisted_function").range.high, (1 - profile->listed) / 2)
                          : smallest_row(profile);
        return (Range){0, fmax(most, 0) / frame->busy_part};
    }
    Portions callees = call_profile_callees(profile, function);
    double left =
        fmax(call_profile_children(profile, function) - portions_sum(&callees), 0) / frame->busy_part;
    return range_times(prior(arena, "self_over_unlisted").range, fmin(left, 1));
}

double frame_lock_time_under(const ProfileFrame *frame, const char *kind, const char *function)
{
    const Spinning *spinning = call_profile_spinning(frame->profile, kind);
    return spinning ? call_profile_spinning_under(frame->profile, spinning, function) / frame->busy_part : 0;
}
