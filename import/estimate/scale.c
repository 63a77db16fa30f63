/* The operating point: calls a second, CPUs, how busy they were, and how long the lock table counted. */
#include <string.h>

#include "import/estimate/plan.h"

enum { FEWEST_ASSUMED_CPUS = 16 };

static const double assumed_cpu_per_call = 50e-6;
static const double figures_agree_within = 0.1, spinning_agrees_within = 2.5;
/* A spinning function's time is also that of taking free locks: mostly below the first share, hardly above
 * the second. */
static const double telling_spin_share = 0.05, clear_spin_share = 0.15;
static const double telling_idle_share = 0.05;
static const double widest_window_range = 30, longest_handover = 3e-6;

static void settle_stated_throughput(Plan *plan)
{
    const Evidence *rate = plan->tables.rate;
    double stated = plan->stated->throughput;
    plan->throughput = stated > 0 ? stated : rate ? rate->throughput : 0;
    plan->throughput_source = stated > 0 ? "--throughput" : rate ? plan_source(plan, rate->place) : NULL;
    if (stated > 0 && rate && fabs(rate->throughput / stated - 1) > figures_agree_within)
        notes_add(plan->notes, rate->place,
                  "this gives %.6g calls a second, which disagrees with --throughput %.6g; the flag is used",
                  rate->throughput, stated);
}

static void set_window(Plan *plan, double low, double high, const char *source)
{
    plan->window = (Range){fmax(low, 1e-9), fmax(high, 1e-9)};
    plan->window_state = low < high ? WINDOW_UNKNOWN : WINDOW_KNOWN;
    plan->window_source = source;
}

/* A lock that every call takes once counts the calls, so either of rate and window gives the other. */
static void settle_by_counting_lock(Plan *plan)
{
    const PlannedLock *lock = plan->locks;
    size_t left = plan->lock_count;
    for (; left && !(lock->class && lock->class->per_call > 0 && lock->acquisitions > 0); left--)
        lock++;
    if (!left)
        return;
    double calls = lock->acquisitions / lock->class->per_call;
    const char *source =
        arena_format(plan->arena, "%s: each call takes %s", plan_source(plan, lock->place), lock->name);
    if (plan->window_state == WINDOW_KNOWN && !plan->throughput_source) {
        plan->throughput = calls / plan->window.low;
        plan->throughput_source = source;
    } else if (plan->window_state != WINDOW_KNOWN && plan->throughput_source) {
        set_window(plan, calls / plan->throughput, calls / plan->throughput, source);
        plan_assume(plan, "The lock table covers %.4g s, since each call takes %s; --seconds states it.",
                    plan->window.low, lock->name);
    } else if (plan->throughput_source && fabs(calls / plan_calls(plan) - 1) > 2 * figures_agree_within) {
        notes_add(plan->notes, lock->place,
                  "each call takes %s, which gives %.6g calls a second over --seconds; that disagrees with "
                  "%.6g from %s, which is used",
                  lock->name, calls / plan->window.low, plan->throughput, plan->throughput_source);
    }
}

/* Enough for those who spin and half as many again, in the steps that machines come in. */
static uint32_t assumed_cpus(const Plan *plan)
{
    double needed =
        plan->window_state == WINDOW_KNOWN ? 1.5 * (plan->spin_waits + plan->holds) / plan->window.low : 0;
    const PlannedLock *worst = plan->locks;
    if (plan->window_state != WINDOW_KNOWN && plan->lock_count && !worst->sleeps && worst->hold_total > 0)
        needed = worst->wait_total / (worst->hold_total + longest_handover * worst->contended / 2) * 1.5;
    uint32_t cpus = FEWEST_ASSUMED_CPUS;
    while (cpus < needed && cpus < LIMIT_CPUS / 2)
        cpus = cpus & (cpus - 1) ? cpus / 3 * 4 : cpus / 2 * 3;
    return cpus;
}

static void settle_cpus(Plan *plan)
{
    if (plan->cpus)
        return;
    plan->cpus = assumed_cpus(plan);
    plan_assume(plan, "There are %u CPUs. Every figure rests on this: give --cpus, or the output of lscpu.",
                plan->cpus);
}

static void settle_busy(Plan *plan)
{
    double stated = plan->stated->busy, idle = plan->parts.idle;
    plan->busy_is_known = stated > 0 || idle >= telling_idle_share;
    plan->busy = stated > 0 ? stated : idle >= telling_idle_share ? 1 - idle : 1;
    if (stated > 0 && idle >= telling_idle_share && fabs(1 - idle - stated) > 2 * figures_agree_within)
        notes_add(plan->notes, plan->tables.profile->place,
                  "this profile is %.0f%% busy, which disagrees with --busy; the flag is used",
                  100 * (1 - idle));
    if (!plan->busy_is_known)
        plan_assume(plan,
                    "The server was given all the calls that it could take; if it was not, give --busy.");
}

/* No more CPUs can spin than there are, and a lock that is often found taken is often in use. */
static void bound_window(Plan *plan)
{
    const PlannedLock *worst = plan->locks;
    double capacity = plan->cpus * plan->busy;
    double low = (plan->spin_waits + plan->holds) / capacity, high = INFINITY;
    if (worst->hold_total > 0 && worst->contended > 0) {
        low = fmax(low, worst->hold_total / capacity);
        double serial = worst->hold_total + fmin(longest_handover * worst->acquisitions,
                                                 2 * worst->hold_total + 1e-6 * worst->acquisitions);
        high = 2 * serial * worst->acquisitions / worst->contended;
        /* Those who wait for one instance wait while it is held. */
        if (!worst->sleeps && worst->contended > 0.9 * worst->acquisitions)
            low = fmax(low, worst->hold_total - worst->read_hold_total);
    } else if (isnan(worst->hold_total) && plan->throughput > 0 && worst->contended > 0) {
        low = fmax(low, worst->contended / plan->throughput / 4);
    }
    low = low > 0 ? low : 1e-3;
    set_window(plan, low, fmax(fmin(high, low * widest_window_range), 2 * low),
               "assumed: what the waits and holds allow");
    plan_assume(plan, "The lock table covers %.3g to %.3g s; --seconds states it.", plan->window.low,
                plan->window.high);
}

static void settle_window(Plan *plan)
{
    double spin = plan->parts.spin.share, capacity = plan->cpus * plan->busy;
    if (plan->window_state == WINDOW_KNOWN) {
        double spinners = plan->spin_waits / plan->window.low, ratio = spinners / capacity / fmax(spin, 1e-9);
        if (spinners > capacity)
            notes_add(plan->notes, plan->tables.locks->place,
                      "the waits keep %.0f CPUs spinning, which disagrees with %.0f being busy; "
                      "do --cpus and the machine count SMT threads, and is the window right?",
                      spinners, capacity);
        else if (spin > 0 && fmax(spin, spinners / capacity) > 2 * telling_spin_share &&
                 fmax(ratio, 1 / ratio) > spinning_agrees_within)
            notes_add(plan->notes, plan->tables.profile->place,
                      "this profile spins for %.0f%% of its time, which disagrees with the "
                      "%.0f%% that the lock table gives; are they of the same run?",
                      100 * spin, 100 * spinners / capacity);
    } else if (spin >= telling_spin_share && plan->spin_waits > 0) {
        double seconds = plan->spin_waits / (spin * capacity);
        bool is_clear = spin >= clear_spin_share;
        set_window(plan, is_clear ? seconds : 0.85 * seconds, is_clear ? seconds : 1.5 * seconds,
                   "the table's waits are the profile's spinning");
        plan_assume(plan,
                    "The lock table covers about %.3g s, since its waits are the profile's spinning; "
                    "--seconds states it.",
                    seconds);
    } else {
        bound_window(plan);
    }
}

static void assume_throughput(Plan *plan)
{
    const PlannedLock *worst = plan->locks;
    bool counts = plan->lock_count && worst->acquisitions > 0;
    plan->throughput = counts ? worst->acquisitions / range_middle(plan->window)
                              : plan->cpus * plan->busy / assumed_cpu_per_call;
    plan->throughput = fmin(fmax(plan->throughput, 1), 1e9);
    plan_assume(
        plan,
        "There are about %.3g calls a second%s%s. Gains mean something, but rates do not: give --throughput.",
        plan->throughput, counts ? ", one for each acquisition of " : "", counts ? worst->name : "");
}

/* The waits of locks from a profile become those of one second. */
static void scale_profile_locks(Plan *plan)
{
    double capacity = plan->cpus * plan->busy;
    plan->window = (Range){1, 1};
    plan->spin_waits *= capacity;
    for (size_t i = 0; i < plan->lock_count; i++)
        plan->locks[i].wait_total *= capacity;
}

void plan_settle_scale(Plan *plan)
{
    settle_stated_throughput(plan);
    if (plan->tables.locks && plan->stated->seconds > 0)
        set_window(plan, plan->stated->seconds, plan->stated->seconds, "--seconds");
    if (plan->tables.locks)
        settle_by_counting_lock(plan);
    settle_cpus(plan);
    settle_busy(plan);
    if (plan->tables.locks)
        settle_window(plan);
    else
        scale_profile_locks(plan);
    if (!plan->throughput_source)
        assume_throughput(plan);
    if (plan->stated->threads && plan->threads && plan->stated->threads != plan->threads)
        notes_add(plan->notes, NO_PLACE,
                  "the server's counters give %u threads, which disagrees with --threads; the flag is used",
                  plan->threads);
    plan->threads = plan->stated->threads ? plan->stated->threads : plan->threads;
}
