#include "infer/fit/laws.h"

#include <string.h>

#include "model/values/queueing.h"

/* Of the CPUs: as good as none. */
static const double trace = 1e-4;

static const Observation *find_whole(const Observed *observed, const char *key)
{
    for (size_t i = 0; i < observed->observation_count; i++)
        if (observation_is(&observed->observations[i], GROUP_WHOLE, key))
            return &observed->observations[i];
    return NULL;
}

static double busy_cpus(const Result *result)
{
    return result->cpu_busy.mean * result->cpus;
}

/* The run's rate over the one observed. */
static double excess_rate(const Observed *observed, const Result *result)
{
    const Observation *rate = find_whole(observed, "throughput");
    return rate ? result->throughput.mean / rate->low : 1;
}

/* The CPUs that are busy if the model is right. */
static double wanted_busy_cpus(const Observed *observed, const Result *result)
{
    const Observation *cost = find_whole(observed, "cpu_per_request");
    return cost ? cost->low * result->throughput.mean / excess_rate(observed, result) : busy_cpus(result);
}

/* The threads that a value of a lock's or a function's metric stands for. */
static double threads_in(const Observation *observation, double value, double busy)
{
    return observation->figure->is_share ? value * busy : value;
}

/* The utilisation law: a lock is as full as its demand for a call times the rate, and its waiters tell how
 * full. */
static double correct_lock(const Observed *observed, const Observation *observation, const Result *result)
{
    const LockResult *lock = result_lock(result, observation->subject);
    double instances = lock ? lock->instances : 1;
    double wanted = threads_in(observation, observation->low, wanted_busy_cpus(observed, result)),
           found = threads_in(observation, observation_simulated(observation, result), busy_cpus(result));
    return log(use_for_waiters((wanted + trace) / instances) / use_for_waiters((found + trace) / instances) *
               excess_rate(observed, result));
}

static bool is_user(const LineResult *line, const char *function)
{
    for (size_t i = 0; i < line->user_count; i++)
        if (strcmp(line->users[i].function, function) == 0)
            return true;
    return false;
}

/* Little's law: a function's time is its visits times the wait of one, which grows with the crowd at its
 * line. */
static double correct_function(const Observed *observed, const Observation *observation, const Result *result)
{
    const LineResult *line = result->lines;
    while (line < result->lines + result->line_count && !is_user(line, observation->subject))
        line++;
    double busy = busy_cpus(result), wanted_busy = wanted_busy_cpus(observed, result);
    double crowd = 0, found = trace, wanted = trace;
    for (size_t i = 0; line < result->lines + result->line_count && i < observed->observation_count; i++) {
        const Observation *other = &observed->observations[i];
        const FunctionResult *function = other->figure == observation->figure && is_user(line, other->subject)
                                             ? result_function(result, other->subject)
                                             : NULL;
        if (!function)
            continue;
        crowd += (function->stall_share + function->spin_share) * busy / line->line_count;
        found += function->share * busy;
        wanted += other->low * wanted_busy;
    }
    double time = (observation->low * wanted_busy + trace) /
                  (observation_simulated(observation, result) * busy + trace);
    return log(time * excess_rate(observed, result) * (1 + crowd) / (1 + crowd * wanted / found));
}

/* The threads that are at no lock or line that was observed do the private work. */
static double correct_work(const Observed *observed, const Result *result)
{
    double busy = busy_cpus(result), wanted_busy = wanted_busy_cpus(observed, result);
    double found = busy, wanted = wanted_busy;
    bool has_fixed_tasks = !find_whole(observed, "cpu_per_request");
    for (size_t i = 0; i < observed->observation_count; i++) {
        const Observation *each = &observed->observations[i];
        if (!each->subject || !each->solves)
            continue;
        double threads = threads_in(each, observation_simulated(each, result), busy);
        const LockResult *lock = each->figure->is_share ? NULL : result_lock(result, each->subject);
        double on_cpus = lock ? lock->spin_share * busy : threads;
        found -= on_cpus;
        /* Sleepers that the run has too many of would otherwise be at work. */
        wanted -= has_fixed_tasks
                      ? threads_in(each, each->low, wanted_busy) - (threads - on_cpus)
                      : threads_in(each, each->low, wanted_busy) * (threads > 0 ? on_cpus / threads : 1);
    }
    const double least_part = 0.002;
    return log(fmax(wanted, least_part * busy) / fmax(found, least_part * busy) *
               excess_rate(observed, result));
}

double law_correction(const Observed *observed, const Observation *observation, const Result *result)
{
    if (observation->figure->group == GROUP_LOCK)
        return correct_lock(observed, observation, result);
    if (observation->figure->group == GROUP_FUNCTION)
        return correct_function(observed, observation, result);
    /* Beside the cost of a call, the rate tells how long clients think. */
    bool is_think =
        observation_is(observation, GROUP_WHOLE, "throughput") && find_whole(observed, "cpu_per_request");
    return is_think ? log(excess_rate(observed, result)) : correct_work(observed, result);
}
