/* The short route for nearly every call: a free lock, from a known place, held briefly and released in order.
 * It counts as holds.c would. A server runs it with cold caches and predictors, so each branch and line shows
 * in its CPU time. */
#ifndef EVIDENCE_RECORD_PRELOAD_QUICK_H
#define EVIDENCE_RECORD_PRELOAD_QUICK_H

#include "evidence/record/preload/entries.h"
#include "evidence/record/preload/timing.h"

#define QUICK static inline __attribute__((always_inline))

typedef struct {
    LedgerEntry *first, *entry; /* as in a LockCall; the former is NULL if this route does not do */
} QuickCall;

QUICK ThreadBook *quick_book(void)
{
    ThreadBook *book = this_thread.book;
    return SELDOM(!book || this_thread.is_busy || !books_is_current(book)) ? NULL : book;
}

/* It changes nothing that a signal's handler could trip over. */
QUICK QuickCall quick_prepare(const void *lock, const void *site, LedgerAct act)
{
    const QuickCall none = {0};
    ThreadBook *book = quick_book();
    if (SELDOM(!book || !ledger || books_is_paused(book) || book->built_count || book->depth == MOST_HELD))
        return none;
    uint64_t context = 0;
    for (const HeldLock *held = book->held; held < book->held + book->depth; held++) {
        if (SELDOM(held->lock == lock))
            return none;
        context = held->context;
    }
    LedgerEntry *first = &ledger->entries[*entries_recent_site(book, (uintptr_t)site, context)];
    if (SELDOM(!entries_is_at(first, site, context, act) || first->is_waiter))
        return none;
    if (first->others >= LEDGER_EXACT_INSTANCES) {
        uint64_t draw = books_next_draw(book);
        if (SELDOM(entries_is_sample(first, draw) || entries_was_waited_for(book, lock)))
            return none;
        book->draws = draw;
        return (QuickCall){first, NULL};
    }
    LedgerEntry *entry = first;
    if (entry->lock != (uintptr_t)lock) {
        entry = &ledger->entries[*entries_recent_instance(book, first, lock)];
        if (SELDOM(entry->lock != (uintptr_t)lock || !entries_is_at(entry, site, context, act)))
            entry = entries_known(book, first, lock);
    }
    return entry && !entry->is_in_demand ? (QuickCall){first, entry} : none;
}

QUICK HoldTiming quick_timing(ThreadBook *book, LedgerEntry *entry, const void *lock)
{
    if (SELDOM(entry->acquisitions < LEDGER_FENCED_ACQUISITIONS || !entry->is_brief))
        return HOLD_FENCED;
    if (!SELDOM(books_is_sample(book->draws = books_next_draw(book))))
        return entry->is_own ? HOLD_UNTIMED : HOLD_UNFENCED;
    entry->is_own = !entry->contended && *entries_taker(lock) == entries_taker_mark(lock, entry->thread);
    return HOLD_SAMPLE;
}

QUICK void quick_begin(QuickCall call, const void *lock)
{
    ThreadBook *book = this_thread.book;
    books_set_busy(true);
    book->unreported++;
    if (call.entry)
        call.entry->acquisitions++;
    else
        call.first->pending++;
    if (!SELDOM(book->depth == MOST_HELD)) { /* a handler may have left a lock held */
        HeldLock *held = books_push(book, lock, call.first, call.entry);
        held->section = (CriticalSection){.first = call.first};
        HoldTiming timing = call.entry ? quick_timing(book, call.entry, lock) : HOLD_UNFENCED;
        if (timing == HOLD_UNTIMED) {
            held->timing = timing;
            call.entry->untimed++;
        } else {
            timing_start(book, held, timing, timing_now(timing));
        }
    }
    books_leave();
}

/* Gives whether it has ended the hold. */
QUICK bool quick_end(const void *lock)
{
    ThreadBook *book = quick_book();
    if (SELDOM(!book || !book->depth || !ledger))
        return false;
    HeldLock *held = &book->held[book->depth - 1];
    if (SELDOM((held->lock != lock) | held->section.first->is_waiter))
        return false;
    books_set_busy(true);
    timing_stop(book, held);
    if (--book->depth)
        book->stopped += ledger->pair_costs[held->timing];
    books_leave();
    return true;
}

#endif
