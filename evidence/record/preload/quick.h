/* The short route for nearly every call: a free lock, from a known place, held briefly and released in order.
 * It counts as holds.c would. A server runs it with cold caches and predictors, so each branch and line shows
 * in its CPU time. */
#ifndef EVIDENCE_RECORD_PRELOAD_QUICK_H
#define EVIDENCE_RECORD_PRELOAD_QUICK_H

#include "evidence/record/preload/entries.h"
#include "evidence/record/preload/timing.h"

#define QUICK static inline __attribute__((always_inline))
#define SELDOM(condition) __builtin_expect(!!(condition), 0)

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
    if (SELDOM((first->site != (uintptr_t)site) | (first->context != context) | (first->act != act) |
               first->is_waiter | (*entries_recent(book->waited_for, lock) == lock)))
        return none;
    if (first->others >= LEDGER_EXACT_INSTANCES) {
        uint64_t draw = books_next_draw(book);
        if (SELDOM(books_is_sample(draw)))
            return none;
        book->draws = draw;
        return (QuickCall){first, NULL};
    }
    LedgerEntry *entry = first->lock == (uintptr_t)lock ? first : entries_known(book, first, lock);
    return entry ? (QuickCall){first, entry} : none;
}

QUICK bool quick_needs_no_clock(ThreadBook *book, LedgerEntry *entry, const void *lock)
{
    if (!SELDOM(books_is_sample(book->draws = books_next_draw(book))))
        return entry->is_own;
    entry->is_own = entry->acquisitions >= LEDGER_OWN_ACQUISITIONS && entry->is_brief && !entry->contended &&
                    *entries_taker(lock) == entries_taker_mark(lock, entry->thread);
    return false;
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
        if (call.entry && quick_needs_no_clock(book, call.entry, lock)) {
            held->start = 0;
            call.entry->untimed++;
            book->unclocked++;
        } else {
            timing_start(book, held, timing_now(held));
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
        book->stopped += (uint64_t)(int64_t)(held->start ? ledger->pair_cost : ledger->unclocked_cost);
    books_leave();
    return true;
}

#endif
