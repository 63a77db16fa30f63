#include "evidence/record/locks/hold_times.h"

#include <math.h>
#include <stdlib.h>

typedef struct {
    double mean, holds;
} EntryMean;

static double quick_holds(const LedgerEntry *entry)
{
    return fmax((double)entry->acquisitions - (double)entry->untimed - (double)entry->slow_holds, 0);
}

/* Every slow hold was timed, so those that were not are like the quick ones. */
static HoldTimes own_times(const LedgerEntry *entry, const HoldScale *scale)
{
    double quick = quick_holds(entry),
           rest = fmax((double)entry->acquisitions - (double)entry->slow_holds, 0);
    double mean = quick > 0 ? (double)entry->quick_total / quick : scale->untimed;
    double slow = (double)entry->slow_total * scale->tick;
    return (HoldTimes){slow + rest * fmax(mean - scale->own_cost, 0) * scale->tick,
                       fmin((double)entry->sleep_total * scale->tick, slow),
                       fmin(entry->tail_holds, (double)entry->acquisitions),
                       fmin((double)entry->tail_total * scale->tick, slow)};
}

static EntryMean mean_of(const LedgerEntry *entry, HoldTimes times)
{
    double holds = (double)entry->acquisitions - times.tail_holds;
    return (EntryMean){(times.total - times.tail_total) / fmax(holds, 1), holds};
}

static int by_mean(const void *a, const void *b)
{
    const EntryMean *first = a, *second = b;
    return (first->mean > second->mean) - (first->mean < second->mean);
}

static double median_hold(const LockGroup *group, const HoldScale *scale)
{
    EntryMean *means = NULL;
    size_t count = 0;
    double half = 0, median = 0;
    for (const CountedInstance *each = group->instances; each < group->instances + group->instance_count;
         each++)
        for (const CountedEntry *row = each->entries; row < each->entries + each->entry_count; row++) {
            EntryMean mean = mean_of(&row->entry, own_times(&row->entry, scale));
            *ARRAY_PUSH(means, count) = mean;
            half += mean.holds / 2;
        }
    if (count)
        qsort(means, count, sizeof *means, by_mean);
    for (size_t i = 0; i < count && half > 0; half -= means[i++].holds)
        median = means[i].mean;
    free(means);
    return median;
}

HoldScale hold_scale_of(const LockGroup *group, const Ledger *ledger, double tick)
{
    double ticks = 0, timed = 0;
    for (const CountedInstance *each = group->instances; each < group->instances + group->instance_count;
         each++)
        for (const CountedEntry *row = each->entries; row < each->entries + each->entry_count; row++) {
            ticks += (double)row->entry.quick_total;
            timed += quick_holds(&row->entry);
        }
    HoldScale scale = {tick, ledger->hold_cost, ticks / fmax(timed, 1), 0};
    scale.usual = median_hold(group, &scale);
    return scale;
}

/* The library knows only each entry's usual hold. All of a flush from a site of its own is of the tail. */
HoldTimes hold_times_of(const LedgerEntry *entry, const HoldScale *scale)
{
    HoldTimes times = own_times(entry, scale);
    double slow = (double)entry->slow_total * scale->tick;
    if (mean_of(entry, times).mean > LEDGER_TAIL_FACTOR * scale->usual) {
        times.tail_holds = fmin((double)entry->slow_holds, (double)entry->acquisitions);
        times.tail_total = slow;
    }
    return times;
}

/* One sample that met an interrupt would make its instance the busiest of thousands. */
double hold_times_doubtful(const LedgerEntry *entry, const HoldScale *scale)
{
    const double telling_samples = 8;
    double quick = quick_holds(entry);
    if (quick == 0)
        return 0;
    double excess = fmax((double)entry->quick_total / quick - scale->untimed, 0) * scale->tick;
    return excess * (double)entry->credited * telling_samples / (quick + telling_samples);
}

double hold_times_sleeps(const LedgerEntry *entry)
{
    return entry->sleep_total > entry->slow_total / 2 ? (double)entry->slow_holds : 0;
}

/* The delay is a mean over all of the thread's switches, so some of the sleep is always left. A tail that is
 * mostly such delays loses them first. */
HoldTimes hold_times_without_queueing(const LedgerEntry *entry, HoldTimes times, double waking_delay)
{
    const double most_queued = 0.9;
    double queued = fmin(hold_times_sleeps(entry) * waking_delay, most_queued * times.asleep);
    times.total -= queued;
    times.asleep -= queued;
    times.tail_total -= fmin(queued, most_queued * times.tail_total);
    times.tail_total = fmin(times.tail_total, times.total);
    return times;
}
