/* Timing a hold, less the time for which its thread was preempted. */
#ifndef EVIDENCE_RECORD_PRELOAD_TIMING_H
#define EVIDENCE_RECORD_PRELOAD_TIMING_H

#include "evidence/record/preload/entries.h"

/* Asks the kernel about the thread. */
void timing_look(ThreadBook *book, uint64_t now);
void timing_add_slow_hold(ThreadBook *book, HeldLock *held, uint64_t elapsed, uint64_t now);

static inline uint64_t timing_now(HoldTiming timing)
{
    return timing == HOLD_UNFENCED ? ledger_rough_ticks() : ledger_ticks();
}

static inline void timing_start(ThreadBook *book, HeldLock *held, HoldTiming timing, uint64_t now)
{
    held->timing = timing;
    held->start = now;
    held->since = now - book->stopped;
    if (SELDOM((held->entry && !held->entry->is_brief) || now > book->look_due))
        timing_look(book, now);
    held->usage = book->usage;
}

static inline void timing_add_hold(LedgerEntry *entry, HoldTiming timing, uint64_t hold)
{
    if (timing == HOLD_SAMPLE && (hold < ledger->brief_hold || entry->is_own)) {
        entry->quick_total += hold * entry->untimed;
        entry->untimed = 0;
    }
    entry->quick_total += hold;
    entry->is_brief = true;
}

static inline void timing_stop(ThreadBook *book, HeldLock *held)
{
    if (held->timing == HOLD_UNTIMED)
        return;
    uint64_t now = timing_now(held->timing);
    int64_t hold = (int64_t)(now - book->stopped - held->since);
    if (SELDOM(hold > (int64_t)ledger->slow_hold))
        timing_add_slow_hold(book, held, (uint64_t)hold, now);
    else if (held->entry && held->timing == HOLD_UNFENCED && hold < (int64_t)ledger->brief_hold)
        held->entry->untimed++;
    else if (held->entry)
        timing_add_hold(held->entry, held->timing, hold > 0 ? (uint64_t)hold : 0);
}

#endif
