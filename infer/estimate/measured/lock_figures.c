#include "infer/estimate/measured/lock_figures.h"

#include <string.h>

#include "infer/estimate/priors.h"

enum { MOST_INSTANCES = 65536, CPUS_PER_GUESSED_INSTANCE = 4, GUESSED_NODES = 4 };

static const double least_contended_part = 1e-6, shortest_hold = 1e-9, shortest_longest_hold = 4e-9;
/* For the error of the table's own totals, and for how far from evenly the instances may be used. */
static const double totals_within = 0.95, room_within = 1.25, uneven_use = 3;

double lock_contended_part(const SurveyedLock *lock)
{
    return fmin(lock->contended / lock->acquisitions, 1);
}

/* Of a single server with fixed holds and so many waiting: the Pollaczek-Khinchine formula, inverted. */
static double use_for_waiters(double queue)
{
    return sqrt(queue * queue + 2 * queue) - queue;
}

/* Where acquisitions were not counted: once a call, but as often as it was contended, and as seldom as its
 * waits need. */
double lock_takings_per_call(const Operating *run, const SurveyedLock *lock)
{
    if (!isnan(lock->acquisitions))
        return lock->acquisitions / operating_calls(run);
    if (!(lock->contended > 0))
        return 1;
    double queue =
        fmax(operating_waiters(run, lock->wait_total), least_contended_part * least_contended_part);
    return lock->contended / operating_calls(run) / use_for_waiters(queue);
}

/* A caller finds an instance taken about as often as it is in use. And if n CPUs queue at k instances, at
 * most n / (n + k - 1) of the callers do. */
Inference lock_instances(const Operating *run, const SurveyedLock *lock)
{
    if (!lock_has_holds(lock)) {
        Inference guess = prior(run->arena, "instances_without_holds");
        double running = run->cpus - operating_waiters(run, lock->wait_total);
        guess.range.high = floor(fmax(1, fmin(guess.range.high, running / CPUS_PER_GUESSED_INSTANCE)));
        guess.range.high = fmax(guess.range.high, lock->may_be_locks);
        return guess;
    }
    double contended = fmax(lock_contended_part(lock), least_contended_part),
           exclusive = lock->hold_total - lock->read_hold_total;
    double pass = prior(run->arena, "handoffs_per_pass").range.low * setting_far_handoff(&run->setting);
    double passing = fmin(prior(run->arena, "handover").range.high * lock->acquisitions,
                          exclusive + pass * lock->acquisitions);
    double least_use = exclusive / run->window.range.high,
           most_use = (lock->hold_total + passing) / run->window.range.low;
    double low = fmax(1, fmax(ceil(totals_within * least_use), floor(least_use / contended / uneven_use)));
    double high = (2 - contended) * most_use / contended;
    if (!lock->sleeps)
        high = fmin(high, 1 + (2 - contended) * run->cpus * (1 - contended) / contended);
    return inference((Range){fmin(low, MOST_INSTANCES / 2.0), fmin(fmax(floor(high), low), MOST_INSTANCES)},
                     UNIT_NUMBER, source_at(run->arena, lock->place),
                     arena_format(run->arena, "from how often %s is found taken", lock->name));
}

/* perf lock's events begin only once a waiter joins a queued spinlock's queue, so they miss the first waiter,
 * who spins on the pending bit. Two are waiting about as often as the cube of the lock's use, and one as its
 * square. lock_stat, for its part, starts to time a wait for a mutex only once spinning has failed. */
Range lock_waiters(const Operating *run, const SurveyedLock *lock)
{
    double seen = operating_waiters(run, lock->wait_total);
    const Evidence *table = run->givens->tables.locks;
    LockKind kind = lock_kind_named(lock->kind);
    if (table && strcmp(table->kind, "perf_lock") == 0 && kind == LOCK_QSPINLOCK)
        return (Range){seen, seen + fmin(1, cbrt(seen * seen))};
    if (table && strcmp(table->kind, "lock_stat") == 0 && kind == LOCK_LINUX_MUTEX)
        return (Range){seen, seen + run->sleep.share * run->cpus * run->busy};
    return range_of(seen);
}

static bool is_single(const SurveyedLock *lock)
{
    return lock_is_per(lock, "global") || lock_is_per(lock, "pool");
}

/* The lock is in use long enough to explain its waiters, and no more than always. */
Inference lock_guessed_hold(const Operating *run, const SurveyedLock *lock, bool is_serial)
{
    double queue = lock->wait_total > 0 ? range_middle(lock_waiters(run, lock))
                                        : prior(run->arena, "waiters_unseen").range.low;
    double rate = lock_takings_per_call(run, lock) * operating_rate(run);
    Inference use = prior_times(run->arena, "use_over_queueing",
                                use_for_waiters(queue) / (operating_knows_window(run) ? 1 : 2), UNIT_TIME);
    double instances = is_serial || !lock->per || is_single(lock) ? 1
                       : lock_is_per(lock, "node")                ? GUESSED_NODES
                                                   : fmax(run->cpus / CPUS_PER_GUESSED_INSTANCE, 1);
    use.range = (Range){fmax(use.range.low / rate, shortest_hold),
                        fmax(fmin(use.range.high, 1) * instances / rate, shortest_longest_hold)};
    use.reason = is_serial ? "the hold, over the number of instances" : use.reason;
    return use;
}

/* lock_stat's hold leaves out the passing of the lock to a waiter, and lock_stat's own work. Those have the
 * time in which the lock is not held; all of it, if the lock is saturated. */
LockPassing lock_passing(const Operating *run, const SurveyedLock *lock)
{
    if (lock->sleeps || !lock->is_major || !lock_has_holds(lock))
        return (LockPassing){0};
    const Machine *machine = &run->setting.machine;
    Range instances = is_single(lock) ? range_of(1)
                      : lock->per     ? (Range){1, run->cpus}
                                      : lock_instances(run, lock).range;
    double exclusive = lock->hold_total - lock->read_hold_total, passes = fmax(lock->contended, 1);
    double own_passing =
        prior(run->arena, "handoffs_per_pass").range.high * machine->levels[machine->level_count - 1].handoff;
    double least_room = (instances.low * run->window.range.low - exclusive) / passes,
           most_room = (instances.high * run->window.range.high - exclusive) / passes;
    /* Where there may be no time for the model's own passing of the lock, the hold must have had it. */
    if (least_room < own_passing)
        return (LockPassing){.hold_is_fitted = true, .hold_slack = fmax(fmin(most_room, own_passing), 0)};
    Inference handover = prior(run->arena, "handover");
    Range *range = &handover.range;
    range->high = fmin(most_room, range->high + lock->hold_total / lock->acquisitions);
    if (lock_contended_part(lock) > SATURATED_LOCK && lock->read_acquisitions == 0 &&
        least_room - own_passing > range->low)
        *range = (Range){(least_room - own_passing) / room_within, fmax(range->high, least_room)};
    return (LockPassing){.handover = handover};
}

double sibling_slowdown(const Operating *run)
{
    const Machine *machine = &run->setting.machine;
    double cores = (double)machine_cpus(machine) / machine->smt;
    return 1 +
           (machine->smt_slowdown - 1) * run->busy * fmin(1, fmax(0, 2 * (run->cpus - cores) / run->cpus));
}

Inference lock_measured_hold(const Operating *run, const SurveyedLock *lock, double hold, LockPassing passing)
{
    hold /= sibling_slowdown(run);
    Inference measured = passing.hold_is_fitted
                             ? prior_times(run->arena, "hold_over_measured", hold, UNIT_TIME)
                             : inference(range_of(hold), UNIT_TIME, NULL, NULL);
    measured.range.high += passing.hold_slack;
    measured.source = source_at(run->arena, lock->place);
    return measured;
}
