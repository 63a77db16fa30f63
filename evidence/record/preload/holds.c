/* Holds are timed on a clock of the thread's own, which stands still while the thread waits for another lock
 * and while this library works. On a busy host, a few holds during which the thread was preempted would
 * outweigh all the rest. So the kernel is asked about every long hold. */
#include "evidence/record/preload/holds.h"

#include <string.h>
#include <sys/resource.h>

#include "evidence/record/preload/entries.h"

/* So many static locks at one site are told apart as what other locks are taken inside. */
enum { FEW_INSTANCES = 16 };
/* Reading the clock is most of the cost, so after this many acquisitions an entry's holds are sampled. */
enum { ALWAYS_TIMED = 1024 };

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

/* Knuth's MMIX generator, whose high bits are good. A fixed stride could fall into step with the program. */
static inline bool draws_sample(ThreadBook *book)
{
    book->draws = book->draws * 6364136223846793005U + 1442695040888963407U;
    return book->draws < UINT64_MAX / LEDGER_SAMPLE_EVERY;
}

static inline const void **waited_for_slot(ThreadBook *book, const void *lock)
{
    return &book->waited_for[entries_hash((uintptr_t)lock) >> (64 - WAITED_FOR_BITS)];
}

/* A sample reaches its lock later than other acquisitions do, and so waits more often or less. Samples would
 * miscount a contended lock. */
static inline bool is_followed_exactly(ThreadBook *book, const LedgerEntry *first, const void *lock)
{
    return first->others < LEDGER_EXACT_INSTANCES || first->act >= ACT_MAKE ||
           *waited_for_slot(book, lock) == lock;
}

LockCall holds_prepare(const void *lock, const void *site, PthreadKind kind, LedgerAct act)
{
    ThreadBook *book = &thread_book;
    LockCall attempt = {.lock = lock};
    if (!ledger || book->is_busy)
        return attempt;
    set_busy(book, true);
    attempt.first = entries_of_site(lock, site, kind, act);
    if (attempt.first && is_followed_exactly(book, attempt.first, lock)) {
        attempt.entry = entries_of_lock(attempt.first, lock);
        attempt.is_timed = attempt.entry->acquisitions < ALWAYS_TIMED || draws_sample(book);
    } else if (attempt.first && draws_sample(book)) {
        attempt.entry = entries_of_lock(attempt.first, lock);
        attempt.is_timed = attempt.is_sample = true;
    }
    set_busy(book, false);
    return attempt;
}

/* Every wait is put down to its own lock. Timing those holds too would give them more than their weight. */
void holds_wait(LockCall *attempt)
{
    set_busy(&thread_book, true);
    if (!attempt->entry)
        attempt->entry = entries_of_lock(attempt->first, attempt->lock);
    *waited_for_slot(&thread_book, attempt->lock) = attempt->lock;
    set_busy(&thread_book, false);
    attempt->wait_start = ledger_ticks();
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

static void count_acquisition(const LockCall *attempt)
{
    LedgerEntry *entry = attempt->entry, *first = attempt->first;
    if (!entry) {
        first->pending++;
        return;
    }
    entry->acquisitions++;
    entry->untimed += !attempt->is_timed || thread_book.depth == MOST_HELD;
    /* What is pending never waited, so a sample that did is not one of them. */
    if (attempt->is_sample && !attempt->wait_start && first->pending) {
        entry->acquisitions += first->pending;
        entry->untimed += first->pending;
        entry->credited += first->pending;
        first->pending = 0;
    }
}

static void start_timing(ThreadBook *book, HeldLock *held)
{
    uint64_t now = ledger_ticks();
    held->since = now - book->stopped;
    held->is_watched = !held->entry->is_brief || now - book->last_look > ledger->look_interval;
    if (held->is_watched)
        look_at_usage(book, now);
    held->usage = book->usage;
}

void holds_begin(const LockCall *attempt)
{
    ThreadBook *book = &thread_book;
    set_busy(book, true);
    uint32_t stale = attempt->first->act == ACT_TAKE ? depth_of(book, attempt->lock) : 0;
    if (stale) { /* another thread released it */
        book->held[stale - 1].entry->untimed += book->held[stale - 1].is_timed;
        drop_held(book, stale);
    }
    count_acquisition(attempt);
    uint64_t now = attempt->wait_start ? ledger_ticks() : 0;
    if (now > attempt->wait_start)
        add_wait(book, attempt->entry, now - attempt->wait_start);
    if (book->depth < MOST_HELD) {
        HeldLock *held = &book->held[book->depth++];
        held->lock = attempt->lock;
        held->entry = attempt->entry ? attempt->entry : attempt->first;
        held->is_timed = attempt->is_timed;
        held->is_of_few = attempt->first->others < FEW_INSTANCES;
        if (held->is_timed)
            start_timing(book, held);
    }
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

static void stop_timing(ThreadBook *book, const HeldLock *held)
{
    uint64_t now = ledger_ticks();
    int64_t hold = (int64_t)(now - book->stopped - held->since);
    held->entry->is_brief = hold < (int64_t)ledger->very_long_hold;
    if (hold > (int64_t)ledger->long_hold)
        add_long_hold(book, held, (uint64_t)hold, now);
    else if (hold > 0)
        held->entry->hold_total += (uint64_t)hold;
}

void holds_end(const void *lock)
{
    ThreadBook *book = &thread_book;
    if (!book->depth || book->is_busy ||
        book->process != atomic_load_explicit(process_number, memory_order_relaxed))
        return;
    set_busy(book, true);
    uint32_t depth = depth_of(book, lock);
    if (depth) {
        bool is_timed = book->held[depth - 1].is_timed;
        if (is_timed)
            stop_timing(book, &book->held[depth - 1]);
        drop_held(book, depth);
        if (depth > 1)
            book->stopped += (uint64_t)ledger_pair_cost(ledger, is_timed);
    }
    set_busy(book, false);
}
