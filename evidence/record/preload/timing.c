/* Holds are timed on a clock of the thread's own, which stands still while the thread waits for another lock
 * and while this library works. On a busy host, a few holds during which the thread was preempted would
 * outweigh all the rest. So the kernel is asked about every slow hold. */
#include "evidence/record/preload/timing.h"

#include <errno.h>
#include <math.h>
#include <sys/resource.h>

/* A look only serves a slow hold that follows it, so a thread that has long had none looks less often. */
enum { CALM_LOOKS = 64, CALM_INTERVALS = 4 };

__attribute__((noinline)) void timing_look(ThreadBook *book, uint64_t now)
{
    int saved = errno;
    struct rusage usage = {0};
    struct timespec used = {0};
    getrusage(RUSAGE_THREAD, &usage); /* its times lag by a tick of the kernel's */
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    book->usage = (ThreadUsage){usage.ru_nivcsw, usage.ru_nvcsw,
                                (uint64_t)used.tv_sec * 1000000000 + (uint64_t)used.tv_nsec, now};
    book->look_due = now + ledger->look_interval * (++book->calm_looks > CALM_LOOKS ? CALM_INTERVALS : 1);
    if (book->row)
        book->row->acquisitions += book->unreported;
    book->unreported = 0;
    books_discount(book, now);
    errno = saved;
}

typedef struct {
    double length, asleep;
} SlowHold;

/* The look before the hold may be up to an interval old, and the thread may have run for all of that gap.
 * A hypervisor takes time without a preemption that the kernel counts, but the CPU clock shows it. */
static SlowHold weigh_slow_hold(const ThreadUsage *after, const HeldLock *held, double elapsed)
{
    const ThreadUsage *before = &held->usage;
    double gap = (double)(held->start - before->at);
    double most = (double)(after->cpu_nanoseconds - before->cpu_nanoseconds) * ledger->ticks_in_nanosecond;
    bool has_slept = after->sleeps != before->sleeps,
         was_preempted = after->preemptions != before->preemptions;
    if (has_slept && (!was_preempted || gap == 0))
        return (SlowHold){elapsed, most < elapsed ? elapsed - most : 0};
    double running = was_preempted || most < elapsed ? most - gap : elapsed;
    return (SlowHold){running < elapsed ? running : elapsed, 0};
}

static double usual_hold(const LedgerEntry *entry)
{
    int64_t earlier = (int64_t)(entry->acquisitions - entry->untimed - entry->tail_holds) - 1;
    return earlier > 0
               ? (double)(entry->quick_total + entry->slow_total - entry->tail_total) / (double)earlier
               : INFINITY;
}

/* One that was only counted is moved to its own lock. */
static void single_out(ThreadBook *book, HeldLock *held)
{
    LedgerEntry *first = held->first;
    LockCall call = {.lock = held->lock, .kind = (PthreadKind)first->kind, .first = first};
    entries_find_lock(book, &call);
    held->entry = call.entry;
    first->pending -= first->pending > 0;
    call.entry->acquisitions++;
    call.entry->scattered += call.is_scattered;
}

__attribute__((noinline)) void timing_add_slow_hold(ThreadBook *book, HeldLock *held, uint64_t elapsed,
                                                    uint64_t now)
{
    timing_look(book, now);
    SlowHold hold = weigh_slow_hold(&book->usage, held, (double)elapsed);
    if (hold.length <= (double)ledger->slow_hold) {
        if (held->entry) {
            held->entry->untimed++;
            held->entry->is_brief = elapsed < ledger->very_slow_hold;
        }
        return;
    }
    if (hold.length > (double)ledger->very_slow_hold) {
        book->calm_looks = 0;
        book->look_due = now + ledger->look_interval;
    }
    if (!held->entry)
        single_out(book, held);
    LedgerEntry *entry = held->entry;
    if (hold.length > LEDGER_TAIL_FACTOR * usual_hold(entry)) {
        entry->tail_holds++;
        entry->tail_total += (uint64_t)hold.length;
    }
    entry->is_brief = elapsed < ledger->very_slow_hold;
    entry->slow_holds++;
    entry->slow_total += (uint64_t)hold.length;
    entry->sleep_total += (uint64_t)hold.asleep;
}
