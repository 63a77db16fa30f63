/* A lock table has totals, and seldom says over how long. This finds that, and what follows from it. */
#include "infer/graph/locks/lock_rows.h"
#include "infer/graph/priors.h"

static const double counts_agree_within = 0.2, spinning_agrees_within = 2.5;
/* Less of a profile in a lock's functions is as likely the taking of free locks. */
static const double telling_spin_share = 0.05;
/* There are taken to be CPUs for those who spin, and half as many again. */
static const double cpus_per_spinner = 1.5;
/* About what passing a contended lock adds to the hold that a table times. */
static const double passing_time = 1e-6;
static const double shortest_window = 1e-6, always_contended = 0.9;

double lock_table_least_cpus(const Evidence *table, double seconds)
{
    if (table->waiters_sleep)
        return 0;
    double most = 0;
    seconds = seconds > 0 ? seconds : table->seconds;
    for (const SeenLock *row = table->locks; row < table->locks + table->lock_count; row++)
        most = fmax(most, row->wait_total /
                              (seconds > 0 ? seconds : row->hold_total + passing_time * row->contended));
    return isfinite(most) ? cpus_per_spinner * most : 0;
}

static Inference seconds(double low, double high, const char *source, const char *reason)
{
    return inference((Range){fmax(low, shortest_window), fmax(high, shortest_window)}, UNIT_TIME, source,
                     reason);
}

/* A lock that every call takes once counts the calls, so either of rate and window gives the other. */
static Inference count_calls(Graph *graph, const TableLocks *locks, Inference window)
{
    const TableLock *lock = locks->items, *end = lock + locks->count;
    while (lock < end && !(lock->class && lock->class->per_call > 0 && lock->acquisitions > 0))
        lock++;
    if (lock == end)
        return window;
    double calls = lock->acquisitions / lock->class->per_call, rate = inference_middle(graph->throughput),
           length = window.range.low;
    const char *source = source_at(graph->arena, lock->place),
               *reason = arena_format(graph->arena, "each call takes %s", lock->name);
    if (length > 0 && rate == 0) {
        graph->throughput = inference(range_of(calls / length), UNIT_NUMBER, source, reason);
    } else if (length == 0 && rate > 0) {
        notes_add(graph->assumptions, NO_PLACE,
                  "The lock table covers %.4g s, since %s; --seconds states it.", calls / rate, reason);
        return seconds(calls / rate, calls / rate, source, reason);
    } else if (rate > 0 && fabs(calls / length / rate - 1) > counts_agree_within) {
        notes_add(graph->warnings, lock->place,
                  "%s, which gives %.6g calls a second over --seconds; that disagrees with %.6g from %s, "
                  "which is used",
                  reason, calls / length, rate, graph->throughput.source);
    }
    return window;
}

/* No more CPUs can spin than there are, and a lock that is often found taken is often in use. */
static Inference bound_window(const Graph *graph, const TableLocks *locks)
{
    const TableLock *worst = locks->items;
    double low = (locks->spin_waits + locks->holds) / graph_busy_cpus(graph), high = INFINITY;
    if (worst->hold_total > 0 && worst->contended > 0) {
        low = fmax(low, worst->hold_total / graph_busy_cpus(graph));
        high = 2 * (worst->hold_total + passing_time * worst->acquisitions) * worst->acquisitions /
               worst->contended;
        if (!worst->sleeps && worst->contended > always_contended * worst->acquisitions)
            low = fmax(low, worst->hold_total - worst->read_hold_total);
    }
    if (low == 0)
        low = locks->all_waits / fmax(inference_middle(graph->tasks), graph_busy_cpus(graph));
    else /* nor can more threads wait than there are */
        low = fmax(low, fmin(high, locks->all_waits / (inference_is_given(graph->tasks)
                                                           ? graph->tasks.range.high
                                                           : prior_times(graph->arena, "threads_per_cpu",
                                                                         graph->cpus.range.high, UNIT_NUMBER)
                                                                 .range.high)));
    Inference window = prior_times(graph->arena, "window_over_least", low, UNIT_TIME);
    window =
        seconds(window.range.low, fmax(fmin(high, window.range.high), window.range.low), NULL, window.reason);
    notes_add(graph->assumptions, NO_PLACE, "The lock table covers %.3g to %.3g s; --seconds states it.",
              window.range.low, window.range.high);
    return window;
}

static double spinning_cpus(const Graph *graph)
{
    double share = 0;
    for (size_t i = 0; graph->profile && i < graph->profile->spinning_count; i++)
        if (!lock_traits_named(graph->profile->spinning[i].kind)->sleeps)
            share += graph->profile->spinning[i].share;
    return graph_cpus_in(graph, share);
}

static void check_window(const Graph *graph, const Evidence *table, double spinners)
{
    double busy = graph_busy_cpus(graph), profiled = spinning_cpus(graph), most = fmax(spinners, profiled);
    if (spinners > busy)
        notes_add(graph->warnings, table->place,
                  "the waits keep %.0f CPUs spinning, which disagrees with %.0f being busy; "
                  "do --cpus and the machine count SMT threads, and is the window right?",
                  spinners, busy);
    else if (profiled > 0 && most > 2 * telling_spin_share * busy &&
             most > spinning_agrees_within * fmin(spinners, profiled))
        notes_add(graph->warnings, graph->profile->table->place,
                  "this profile spins for %.0f%% of its time, which disagrees with the "
                  "%.0f%% that the lock table gives; are they of the same run?",
                  100 * profiled / busy, 100 * spinners / busy);
}

Inference lock_window_find(Graph *graph, const Sources *sources, const Evidence *table,
                           const TableLocks *locks)
{
    bool is_recorded = locks->items->use != NULL;
    const Evidence *usage = sources->tables.usage;
    double length = sources->flags->seconds > 0 && !is_recorded && !table->is_instant
                        ? sources->flags->seconds
                    : table->seconds > 0 || !usage ? table->seconds
                                                   : usage->seconds;
    Inference window =
        count_calls(graph, locks, length > 0 ? seconds(length, length, NULL, NULL) : (Inference){0});
    if (inference_is_given(window)) {
        if (!is_recorded)
            check_window(graph, table, locks->spin_waits / window.range.low);
    } else if (spinning_cpus(graph) >= telling_spin_share * graph_busy_cpus(graph) && locks->spin_waits > 0) {
        length = locks->spin_waits / spinning_cpus(graph);
        window = seconds(length, length, NULL, NULL);
        notes_add(graph->assumptions, NO_PLACE,
                  "The lock table covers about %.3g s, since its waits are the profile's spinning; "
                  "--seconds states it.",
                  length);
    } else {
        window = bound_window(graph, locks);
    }
    /* On few CPUs, the lock that is most waited for need not be one that calls take. */
    const TableLock *chief = locks->items;
    for (size_t i = 1; is_recorded && i < locks->count; i++)
        chief = locks->items[i].acquisitions > chief->acquisitions ? &locks->items[i] : chief;
    if (!inference_is_given(graph->throughput) && chief->acquisitions > 0) {
        double rate = fmin(fmax(chief->acquisitions / inference_middle(window), 1), LIMIT_RATE);
        graph->throughput = inference(range_of(rate), UNIT_NUMBER, NULL, "not measured");
        notes_add(graph->assumptions, NO_PLACE,
                  "There are about %.3g calls a second, one for each acquisition of %s. Gains mean "
                  "something, but rates do not: give --throughput.",
                  rate, chief->name);
    }
    return window;
}
