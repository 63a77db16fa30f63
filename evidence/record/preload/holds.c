#include "evidence/record/preload/holds.h"

#include <string.h>

#include "evidence/record/preload/built_locks.h"
#include "evidence/record/preload/timing.h"

enum { RARE_WAIT = 256 }; /* one acquisition in so many */

/* A sample reaches its lock later than other acquisitions do, and so waits more often or less. Samples would
 * miscount a contended lock, which is therefore followed exactly. */
void holds_prepare(LockCall *call)
{
    ThreadBook *book = books_enter();
    if (!book)
        return;
    if (!books_is_paused(book))
        entries_find_site(book, call);
    if (call->first) {
        bool is_exact =
            call->first->others < LEDGER_EXACT_INSTANCES || entries_was_waited_for(book, call->lock);
        call->is_sample = !is_exact && entries_is_sample(call->first, book->draws = books_next_draw(book));
        if (is_exact || call->is_sample)
            entries_find_lock(book, call);
    }
    books_leave();
}

void holds_note_making(LockCall *call)
{
    ThreadBook *book = books_enter();
    if (!book)
        return;
    entries_find_site(book, call);
    if (call->first)
        entries_find_lock(book, call);
    if (call->is_scattered) {
        LedgerEntry *entry = call->entry;
        uint64_t lock = (uintptr_t)call->lock;
        entry->made.low = !entry->scattered || lock < entry->made.low ? lock : entry->made.low;
        entry->made.high = !entry->scattered || lock > entry->made.high ? lock : entry->made.high;
        entry->scattered++;
    }
    books_leave();
}

/* Every wait is put down to its own lock. One that is in demand may be taken just after the look. */
void holds_ask(LockCall *call, bool is_taken)
{
    ThreadBook *book = is_taken ? books_enter() : NULL;
    if (book) {
        if (!call->entry)
            entries_find_lock(book, call);
        *entries_recent(book->waited_for, call->lock) = call->lock;
        books_leave();
    }
    call->was_taken = book != NULL;
    if (book || (call->entry && entries_was_waited_for(this_thread.book, call->lock)))
        call->wait_start = ledger_ticks();
}

/* The depth at which the lock is held, counting from 1; or 0. */
static inline uint32_t depth_of(const ThreadBook *book, const void *lock)
{
    uint32_t depth = book->depth;
    while (depth && book->held[depth - 1].lock != lock)
        depth--;
    return depth;
}

static inline void drop_held(ThreadBook *book, uint32_t depth)
{
    if (depth < book->depth)
        memmove(&book->held[depth - 1], &book->held[depth], (book->depth - depth) * sizeof *book->held);
    book->depth--;
}

static void count_acquisition(const ThreadBook *book, const LockCall *call)
{
    LedgerEntry *entry = call->entry, *first = call->first;
    book->row->acquisitions++;
    if (!entry) {
        first->pending++;
        return;
    }
    /* What is pending never waited, so a sample that did is not one of them. */
    uint32_t credited = call->is_sample && !call->was_taken ? first->pending : 0;
    entry->acquisitions += 1 + credited;
    entry->untimed += credited + (book->depth == MOST_HELD);
    first->pending -= credited;
    if (call->is_scattered)
        entry->scattered += 1 + credited;
    else if (credited)
        entry->credited += credited;
}

static void push_held(ThreadBook *book, const LockCall *call, uint64_t now)
{
    HeldLock *held = books_push(book, call->lock, call->first, call->entry);
    held->section = call->section.first ? call->section : (CriticalSection){.first = call->first};
    if (!call->section.first && (book->built_count || call->first->is_waiter))
        built_locks_begin_section(book, held);
    timing_start(book, held, call->entry ? HOLD_FENCED : HOLD_UNFENCED,
                 now && !held->section.ends_built ? now : ledger_ticks());
}

void holds_begin(const LockCall *call)
{
    ThreadBook *book = books_enter();
    if (!book)
        return;
    uint32_t stale = call->act == ACT_TAKE ? depth_of(book, call->lock) : 0;
    if (stale) { /* another thread released it */
        if (book->held[stale - 1].entry)
            book->held[stale - 1].entry->untimed++;
        drop_held(book, stale);
    }
    if (book->row)
        count_acquisition(book, call);
    uint64_t now = call->wait_start ? ledger_ticks() : 0;
    if (now > call->wait_start + (call->was_taken ? 0 : ledger->least_wait)) {
        entries_add_wait(call->entry, now - call->wait_start);
        book->stopped += now - call->wait_start;
    }
    if (call->entry)
        call->entry->is_in_demand = call->entry->contended * RARE_WAIT > call->entry->acquisitions;
    if (book->depth < MOST_HELD)
        push_held(book, call, now);
    books_leave();
}

CriticalSection holds_end(const void *lock, const void *condition)
{
    CriticalSection section = {0};
    ThreadBook *book = this_thread.book && this_thread.book->depth ? books_enter() : NULL;
    if (!book)
        return section;
    uint32_t depth = depth_of(book, lock);
    if (depth) {
        HeldLock *held = &book->held[depth - 1];
        timing_stop(book, held);
        if (condition)
            built_locks_note_wait(book, held, condition);
        else
            built_locks_end_section(book, held);
        section = held->section;
        if (depth > 1)
            book->stopped += ledger->pair_costs[held->timing];
        drop_held(book, depth);
    }
    books_leave();
    return section;
}

void holds_note_signal(const void *condition)
{
    ThreadBook *book = books_enter();
    if (!book)
        return;
    built_locks_note_signal(book, condition);
    books_leave();
}
