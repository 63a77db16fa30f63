#include "evidence/record/counters/watch.h"

#include <errno.h>
#include <sched.h>
#include <string.h>
#include <unistd.h>

#include "base/limits.h"

enum { ATTACH_TRIES = 3 };

#define SLOWEST_CLOCK 0.1e9
#define FASTEST_CLOCK 10e9

/* Gives whether any is new to the census. */
static bool list_threads(Watch *watch)
{
    ThreadCensus *census = watch->census;
    size_t known = census->thread_count;
    census_look(census);
    watch->threads = NULL;
    watch->thread_count = 0;
    watch->process_count = census->process_count;
    for (size_t i = 0; i < census->thread_count; i++)
        if (census_is_alive(census, &census->threads[i]))
            *ARENA_PUSH(&watch->arena, watch->threads, watch->thread_count) = census->threads[i].id;
    return census->thread_count > known;
}

bool watch_find(Watch *watch, Error *error)
{
    const ThreadCensus *census = watch->census;
    list_threads(watch);
    if (!census->root)
        return census->process_count ||
               error_failed(error, "the kernel has no nfsd threads; start the NFS server, or give --pid");
    ThreadStatus status;
    if (!procfs_process_status(census->proc, census->root, &status))
        return error_input(error, "there is no process %d", census->root);
    return !census->processes->has_ended ||
           error_input(error, "%d has ended, or is a thread and not a process; give the process's id",
                       census->root);
}

/* Of what the counters follow. They pass to a thread's children, but new NFS threads are kthreadd's. */
static double watch_cpu_seconds(const Watch *watch)
{
    double all = census_cpu_seconds(watch->census), first = 0;
    for (size_t i = 0; i < watch->process_count; i++)
        first += watch->census->processes[i].cpu_seconds;
    return watch->census->root ? all + watch->census->family_before : first;
}

static bool is_exiting(const Watch *watch, pid_t thread)
{
    ThreadStatus status;
    return !procfs_process_status(watch->census->proc, thread, &status) || status.is_exiting;
}

uint32_t watch_cpus(const Watch *watch)
{
    cpu_set_t all[LIMIT_CPUS / CPU_SETSIZE] = {0}, own[LIMIT_CPUS / CPU_SETSIZE];
    for (size_t i = 0; i < watch->thread_count; i++)
        if (sched_getaffinity(watch->threads[i], sizeof own, own) == 0)
            CPU_OR_S(sizeof all, all, all, own);
    int count = CPU_COUNT_S(sizeof all, all);
    return (uint32_t)(count ? count : sysconf(_SC_NPROCESSORS_ONLN));
}

static Counts stop_all(Watch *watch)
{
    Counts total = {0};
    for (size_t i = 0; i < watch->counting_count; i++)
        counts_add(&total, counters_stop(watch->countings[i]));
    watch->counting_count = 0;
    return total;
}

/* All of the threads that are left, or none: a part would look like a whole. Gives 0 or an errno value. */
static int attach_all(Watch *watch)
{
    double before = watch_cpu_seconds(watch);
    watch->countings = ARENA_NEW(&watch->arena, Counting *, watch->thread_count);
    for (size_t i = 0; i < watch->thread_count; i++) {
        Counting *counting = counters_start(watch->threads[i]);
        int failure = errno;
        if (counting) {
            watch->countings[watch->counting_count++] = counting;
        } else if (failure == EMFILE || !is_exiting(watch, watch->threads[i])) {
            stop_all(watch);
            return failure;
        }
    }
    watch->cpu_at_attach = (before + watch_cpu_seconds(watch)) / 2;
    return 0;
}

/* A thread that was born meanwhile has its parent's counters or none, and nothing tells which; so it starts
 * again. In a server that never stops making threads, those that are missed will not last either. */
static int attach_until_settled(Watch *watch)
{
    for (int try = 1;; try++) {
        int failure = attach_all(watch);
        if (failure || try == ATTACH_TRIES || !list_threads(watch))
            return failure;
        stop_all(watch);
    }
}

void watch_attach(Watch *watch, Notes *notes)
{
    const Counters *counters = watch->plan->counters;
    const char *reason = counters->limitation;
    /* Each event of each thread takes a descriptor. */
    getrlimit(RLIMIT_NOFILE, &watch->descriptors);
    setrlimit(RLIMIT_NOFILE, &(struct rlimit){watch->descriptors.rlim_max, watch->descriptors.rlim_max});
    if (counters->has_cycles && !counters->sees_kernel) {
        reason = "PAPI may not count in the kernel, where a server spends much of its time; run as root, or "
                 "after `sysctl kernel.perf_event_paranoid=1`";
    } else if (counters->has_cycles) {
        int failure = attach_until_settled(watch);
        if (!failure && !counters->has_transfers)
            notes_add(notes, NO_PLACE, "%s", reason);
        if (!failure)
            return;
        reason =
            failure == EMFILE
                ? arena_format(&watch->arena,
                               "counting %zu threads takes more than the %llu descriptors that are allowed; "
                               "raise `ulimit -H -n`",
                               watch->thread_count, (unsigned long long)watch->descriptors.rlim_max)
                : arena_format(&watch->arena,
                               "PAPI cannot attach to every thread (%s); run as the server's user or as root",
                               strerror(failure));
    }
    notes_add(notes, NO_PLACE,
              "there are no cycles or transfers, so it falls back to the threads' CPU time: %s", reason);
}

/* Attaching to many threads takes a while, as does leaving them. What they did meanwhile is taken out,
 * and NFS threads that came later are taken to be like the first. */
static Counts stop_and_trim(Watch *watch, double cpu_seconds)
{
    double before = watch_cpu_seconds(watch);
    Counts counts = stop_all(watch);
    double counted = (before + watch_cpu_seconds(watch)) / 2 - watch->cpu_at_attach;
    if (counted > cpu_seconds || (!watch->census->root && counted > 0)) {
        counts.cycles *= cpu_seconds / counted;
        counts.transfers *= cpu_seconds / counted;
    }
    return counts;
}

/* The kernel's account of CPU time is a check on the counters having been on the right threads. */
Counts watch_finish(Watch *watch, double cpu_seconds, Notes *notes)
{
    bool was_attached = watch->counting_count > 0;
    Counts counts = was_attached ? stop_and_trim(watch, cpu_seconds) : NO_COUNTS;
    setrlimit(RLIMIT_NOFILE, &watch->descriptors);
    if (was_attached && !(counts.cycles >= cpu_seconds * SLOWEST_CLOCK &&
                          counts.cycles <= (cpu_seconds + 1e-3) * FASTEST_CLOCK)) {
        notes_add(notes, NO_PLACE,
                  "the counters do not agree with the threads' CPU time, so they are left out");
        counts = NO_COUNTS;
    }
    if (!isnan(counts.transfers) && watch->plan->counters->transfers_are_proxy) {
        notes_add(notes, NO_PLACE,
                  "transfers are left out: this CPU has only %s, which counts more than them",
                  watch->plan->counters->events);
        counts.transfers = NAN;
    }
    counts.cpu_seconds = cpu_seconds;
    return counts;
}
