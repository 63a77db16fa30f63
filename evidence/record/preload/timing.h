/* Timing a hold, less the time for which its thread was preempted. */
#ifndef EVIDENCE_RECORD_PRELOAD_TIMING_H
#define EVIDENCE_RECORD_PRELOAD_TIMING_H

#include "evidence/record/preload/entries.h"

/* Asks the kernel about the thread. */
void timing_look(ThreadBook *book, uint64_t now);
void timing_add_slow_hold(ThreadBook *book, HeldLock *held, uint64_t elapsed, uint64_t now);

/* A hold without an entry is timed only in case it is slow. */
static inline uint64_t timing_now(const HeldLock *held)
{
    return held->entry ? ledger_ticks() : ledger_rough_ticks();
}

static inline void timing_start(ThreadBook *book, HeldLock *held, uint64_t now)
{
    held->start = now;
    held->since = now - book->stopped;
    if ((held->entry && !held->entry->is_brief) || now - book->usage.at > ledger->look_interval)
        timing_look(book, now);
    held->usage = book->usage;
}

static inline void timing_stop(ThreadBook *book, HeldLock *held)
{
    if (!held->start)
        return;
    uint64_t now = timing_now(held);
    int64_t hold = (int64_t)(now - book->stopped - held->since);
    if (hold > (int64_t)ledger->slow_hold)
        timing_add_slow_hold(book, held, (uint64_t)hold, now);
    else if (hold > 0 && held->entry)
        held->entry->quick_total += (uint64_t)hold;
    if (held->entry)
        held->entry->is_brief = hold < (int64_t)ledger->very_slow_hold;
}

#endif
