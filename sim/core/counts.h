/* What a run counts as it goes. No rule of the simulation reads these. */
#ifndef SIM_CORE_COUNTS_H
#define SIM_CORE_COUNTS_H

#include "sim/core/tally.h"

/* The last is a lock's slow path outside its queue of spinners: watching the owner, or system calls. */
typedef enum { TIME_WORK, TIME_STALL, TIME_SPIN, TIME_HEAD_SPIN, TIME_KINDS } TimeKind;

typedef struct {
    Picos time[TIME_KINDS];
    Picos slowed; /* the part of its work that a busy sibling added */
    uint64_t transfers, false_transfers;
    uint64_t acquisitions, contended, retries, fallbacks;
    double wait_total, hold_total; /* picoseconds, summed over more threads than an integer could hold */
    Picos wait_max;
} StepCounts;

/* The integral of a count over time. */
typedef struct {
    uint32_t count;
    Picos since;
    double area;
} Gauge;

static inline void gauge_change(Gauge *gauge, Picos now, int change)
{
    gauge->area += (double)gauge->count * (double)(now - gauge->since);
    gauge->since = now;
    gauge->count += (uint32_t)change;
}

/* The integral since the last call. */
static inline double gauge_take(Gauge *gauge, Picos now)
{
    gauge_change(gauge, now, 0);
    double area = gauge->area;
    gauge->area = 0;
    return area;
}

#endif
