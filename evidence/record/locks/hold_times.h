/* The length of a group's holds, from what was timed of them. */
#ifndef EVIDENCE_RECORD_LOCKS_HOLD_TIMES_H
#define EVIDENCE_RECORD_LOCKS_HOLD_TIMES_H

#include "evidence/record/locks/lock_groups.h"

typedef struct {
    double tick, own_cost; /* in seconds; and in ticks, for a hold */
    double untimed;        /* the ticks of a hold, for an entry that has timed none */
    double usual;          /* seconds: the median over the holds of their entries' means, less the tails */
} HoldScale;

typedef struct {
    double total, asleep, tail_holds, tail_total;
} HoldTimes;

HoldScale hold_scale_of(const LockGroup *group, const Ledger *ledger, double tick);
HoldTimes hold_times_of(const LedgerEntry *entry, const HoldScale *scale);

/* About how many of the entry's holds had a sleep. */
double hold_times_sleeps(const LedgerEntry *entry);
/* A holder that wakes on a busy host waits so many seconds for a CPU, which is no part of its sleep. */
HoldTimes hold_times_without_queueing(const LedgerEntry *entry, HoldTimes times, double waking_delay);

/* The part of the total that is above the group's mean on the word of a few samples. */
double hold_times_doubtful(const LedgerEntry *entry, const HoldScale *scale);

#endif
