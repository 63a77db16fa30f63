#include "evidence/record/counters/watch.h"

#include <dirent.h>
#include <errno.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "base/limits.h"

/* The flags are Linux's PF_KTHREAD and PF_EXITING. */
enum { KERNEL_THREAD_FLAG = 0x00200000, EXITING_FLAG = 0x4, FIELDS_BEFORE_FLAGS = 5, ATTACH_TRIES = 3 };

#define SLOWEST_CLOCK 0.1e9
#define FASTEST_CLOCK 10e9

static Pids pids_in(Arena *arena, const char *folder)
{
    Pids pids = {0};
    DIR *entries = opendir(folder);
    for (struct dirent *entry; entries && (entry = readdir(entries));)
        if (entry->d_name[0] >= '1' && entry->d_name[0] <= '9')
            *ARENA_PUSH(arena, pids.items, pids.count) = (pid_t)strtol(entry->d_name, NULL, 10);
    if (entries)
        closedir(entries);
    return pids;
}

/* One that has gone is exiting. `name` may be NULL; under another, there are no flags. */
static unsigned long flags_of(Watch *watch, pid_t thread, const char *name)
{
    char line[512] = "";
    FILE *file = fopen(arena_format(&watch->arena, "%s/%d/stat", watch->plan->proc, thread), "re");
    bool has_line = file && fgets(line, sizeof line, file);
    if (file)
        fclose(file);
    char *start = strchr(line, '('), *field = strrchr(line, ')');
    if (!has_line || !start || !field || strlen(field) < strlen(") S"))
        return EXITING_FLAG;
    *field = '\0';
    if (name && strcmp(start + 1, name) != 0)
        return 0;
    field += strlen(") S");
    for (int i = 0; i < FIELDS_BEFORE_FLAGS; i++)
        strtol(field, &field, 10);
    return strtoul(field, NULL, 10);
}

static Pids list_threads(Watch *watch)
{
    const CountPlan *plan = watch->plan;
    if (plan->command)
        return watch->threads;
    if (!plan->nfsd)
        return pids_in(&watch->arena, arena_format(&watch->arena, "%s/%d/task", plan->proc, plan->pid));
    Pids all = pids_in(&watch->arena, plan->proc), threads = {0};
    for (size_t i = 0; i < all.count; i++)
        if (flags_of(watch, all.items[i], "nfsd") & KERNEL_THREAD_FLAG) /* any process may take the name */
            *ARENA_PUSH(&watch->arena, threads.items, threads.count) = all.items[i];
    return threads;
}

bool watch_find(Watch *watch, Error *error)
{
    watch->threads = list_threads(watch);
    if (watch->plan->nfsd) {
        watch->processes = watch->threads;
        return watch->threads.count ||
               error_failed(error, "the kernel has no nfsd threads; start the NFS server, or give --pid");
    }
    *ARENA_PUSH(&watch->arena, watch->processes.items, watch->processes.count) = watch->plan->pid;
    return watch->threads.count || error_input(error, "there is no process %d", watch->plan->pid);
}

double watch_cpu_seconds(const Watch *watch)
{
    double total = 0;
    for (size_t i = 0; i < watch->processes.count; i++) {
        clockid_t clock;
        struct timespec used;
        if (clock_getcpuclockid(watch->processes.items[i], &clock) != 0 || clock_gettime(clock, &used) != 0)
            return NAN;
        total += (double)used.tv_sec + (double)used.tv_nsec * 1e-9;
    }
    return total;
}

uint32_t watch_cpus(const Watch *watch)
{
    cpu_set_t all[LIMIT_CPUS / CPU_SETSIZE] = {0}, own[LIMIT_CPUS / CPU_SETSIZE];
    for (size_t i = 0; i < watch->threads.count; i++)
        if (sched_getaffinity(watch->threads.items[i], sizeof own, own) == 0)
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
    watch->countings = ARENA_NEW(&watch->arena, Counting *, watch->threads.count);
    for (size_t i = 0; i < watch->threads.count; i++) {
        Counting *counting = counters_start(watch->threads.items[i]);
        int failure = errno;
        if (counting) {
            watch->countings[watch->counting_count++] = counting;
        } else if (failure == EMFILE || !(flags_of(watch, watch->threads.items[i], NULL) & EXITING_FLAG)) {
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
        Pids now = failure || try == ATTACH_TRIES ? (Pids){0} : list_threads(watch);
        size_t known = 0; /* procfs lists them in one order */
        for (size_t i = 0; i < watch->threads.count && known < now.count; i++)
            known += watch->threads.items[i] == now.items[known];
        if (known == now.count)
            return failure;
        stop_all(watch);
        watch->threads = now;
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
                               watch->threads.count, (unsigned long long)watch->descriptors.rlim_max)
                : arena_format(&watch->arena,
                               "PAPI cannot attach to every thread (%s); run as the server's user or as root",
                               strerror(failure));
    }
    notes_add(notes, NO_PLACE,
              "there are no cycles or transfers, so it falls back to the threads' CPU time: %s", reason);
}

/* Attaching to many threads takes a while, as does leaving them. What they did meanwhile is taken out. */
static Counts stop_and_trim(Watch *watch, double cpu_seconds)
{
    double before = watch_cpu_seconds(watch);
    Counts counts = stop_all(watch);
    double counted = (before + watch_cpu_seconds(watch)) / 2 - watch->cpu_at_attach;
    if (counted > cpu_seconds) {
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
