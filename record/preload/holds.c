/* Holds are timed on a clock of the thread's own, which stands still while the thread waits for another lock
 * and while this library works. On a busy host, a few holds during which the thread was preempted would
 * outweigh all the rest. So the kernel is asked about every long hold. */
#include "record/preload/holds.h"

#include <string.h>
#include <sys/resource.h>

#include "record/preload/entries.h"

static inline void set_busy(ThreadBook *book, bool is_busy)
{
    atomic_signal_fence(memory_order_seq_cst);
    book->is_busy = is_busy;
    atomic_signal_fence(memory_order_seq_cst);
}

static void look_at_usage(ThreadBook *book, uint64_t now)
{
    struct rusage usage = {0};
    struct timespec used = {0};
    getrusage(RUSAGE_THREAD, &usage); /* its times lag by a tick of the kernel's */
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    book->row->cpu_nanoseconds = (uint64_t)used.tv_sec * 1000000000 + (uint64_t)used.tv_nsec;
    book->usage = (ThreadUsage){usage.ru_nivcsw, usage.ru_nvcsw, book->row->cpu_nanoseconds};
    book->row->last_seen = book->last_look = now;
    entries_discount(now);
}

LedgerEntry *holds_prepare(const void *lock, const void *site, PthreadKind kind, LedgerAct act)
{
    ThreadBook *book = &thread_book;
    if (!ledger || book->is_busy)
        return NULL;
    set_busy(book, true);
    LedgerEntry *entry = entries_find(lock, site, kind, act);
    set_busy(book, false);
    if (!entry && act < ACT_MAKE)
        ledger->lost++;
    return entry;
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

static void add_wait(ThreadBook *book, LedgerEntry *entry, uint64_t wait)
{
    entry->contended++;
    entry->wait_total += wait;
    entry->wait_max = wait > entry->wait_max ? wait : entry->wait_max;
    book->stopped += wait;
}

void holds_begin(LedgerEntry *entry, const void *lock, uint64_t wait_start)
{
    ThreadBook *book = &thread_book;
    if (!entry)
        return;
    set_busy(book, true);
    entry->acquisitions++;
    uint32_t stale = entry->act == ACT_TAKE ? depth_of(book, lock) : 0; /* another thread released it */
    if (stale) {
        book->held[stale - 1].entry->untimed++;
        drop_held(book, stale);
    }
    uint64_t now = ledger_ticks();
    if (wait_start && now > wait_start)
        add_wait(book, entry, now - wait_start);
    uint64_t since = now - book->stopped;
    bool is_watched = !entry->is_brief || now - book->last_look > ledger->look_interval;
    if (is_watched)
        look_at_usage(book, now);
    if (book->depth < MOST_HELD)
        book->held[book->depth++] = (HeldLock){lock, entry, since, book->usage, is_watched};
    else
        entry->untimed++;
    set_busy(book, false);
}

/* One that was preempted counts by its CPU time, unless it also slept. If its start was not watched, neither
 * is known. */
static void add_long_hold(ThreadBook *book, const HeldLock *held, uint64_t hold, uint64_t now)
{
    look_at_usage(book, now);
    double running =
        (double)(book->usage.cpu_nanoseconds - held->usage.cpu_nanoseconds) * ledger->ticks_in_nanosecond;
    if (book->usage.preemptions == held->usage.preemptions)
        held->entry->hold_total += hold;
    else if (!held->is_watched)
        held->entry->untimed++;
    else
        held->entry->hold_total +=
            book->usage.sleeps != held->usage.sleeps || running > (double)hold ? hold : (uint64_t)running;
}

void holds_end(const void *lock)
{
    ThreadBook *book = &thread_book;
    if (!book->depth || book->is_busy ||
        book->process != atomic_load_explicit(process_number, memory_order_relaxed))
        return;
    uint64_t now = ledger_ticks();
    set_busy(book, true);
    uint32_t depth = depth_of(book, lock);
    if (depth) {
        const HeldLock *held = &book->held[depth - 1];
        int64_t hold = (int64_t)(now - book->stopped - held->since);
        held->entry->is_brief = hold < (int64_t)ledger->very_long_hold;
        if (hold > (int64_t)ledger->long_hold)
            add_long_hold(book, held, (uint64_t)hold, now);
        else if (hold > 0)
            held->entry->hold_total += (uint64_t)hold;
        drop_held(book, depth);
        if (depth > 1)
            book->stopped += (uint64_t)atomic_load_explicit(&ledger->pair_cost, memory_order_relaxed);
    }
    set_busy(book, false);
}
