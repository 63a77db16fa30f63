#include "calibrate/probes/process.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/limits.h"
#include "calibrate/probes/processor.h"
#include "readers/evidence.h"

enum { KERNEL_THREAD_FLAG = 0x00200000, FIELDS_BEFORE_FLAGS = 5, CANNOT_RUN = 127 };

#define LOOK_EVERY 0.02
#define SLOWEST_CLOCK 0.1e9
#define FASTEST_CLOCK 10e9

typedef struct {
    pid_t *items;
    size_t count;
} Pids;

typedef struct {
    const CountPlan *plan;
    Arena arena;
    Pids processes, threads;
    void **countings; /* one for each thread; NULL if they could not be attached */
} Watch;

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

/* Any process may call itself nfsd, so it must be the kernel's as well. */
static bool is_nfsd_thread(Watch *watch, pid_t pid)
{
    char line[512] = "";
    FILE *file = fopen(arena_format(&watch->arena, "%s/%d/stat", watch->plan->proc, pid), "re");
    bool has_line = file && fgets(line, sizeof line, file);
    if (file)
        fclose(file);
    char *field = has_line ? strstr(line, " (nfsd) ") : NULL;
    if (!field || strrchr(line, ')') != field + strlen(" (nfsd"))
        return false;
    field += strlen(" (nfsd) S");
    for (int i = 0; i < FIELDS_BEFORE_FLAGS; i++)
        strtol(field, &field, 10);
    return strtoul(field, NULL, 10) & KERNEL_THREAD_FLAG;
}

static bool watch_find(Watch *watch, Error *error)
{
    const CountPlan *plan = watch->plan;
    if (plan->nfsd) {
        Pids all = pids_in(&watch->arena, plan->proc);
        for (size_t i = 0; i < all.count; i++)
            if (is_nfsd_thread(watch, all.items[i]))
                *ARENA_PUSH(&watch->arena, watch->threads.items, watch->threads.count) = all.items[i];
        watch->processes = watch->threads;
        return watch->threads.count ||
               error_failed(error, "the kernel has no nfsd threads; start the NFS server, or give --pid");
    }
    watch->threads = pids_in(&watch->arena, arena_format(&watch->arena, "%s/%d/task", plan->proc, plan->pid));
    *ARENA_PUSH(&watch->arena, watch->processes.items, watch->processes.count) = plan->pid;
    return watch->threads.count || error_input(error, "there is no process %d", plan->pid);
}

/* Of threads that have ended too. NaN once a process is gone. */
static double watch_cpu_seconds(const Watch *watch)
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

static uint32_t watch_cpus(const Watch *watch)
{
    cpu_set_t all[LIMIT_CPUS / CPU_SETSIZE] = {0}, own[LIMIT_CPUS / CPU_SETSIZE];
    for (size_t i = 0; i < watch->threads.count; i++)
        if (sched_getaffinity(watch->threads.items[i], sizeof own, own) == 0)
            CPU_OR_S(sizeof all, all, all, own);
    int count = CPU_COUNT_S(sizeof all, all);
    return (uint32_t)(count ? count : sysconf(_SC_NPROCESSORS_ONLN));
}

static Counts watch_stop(Watch *watch, size_t attached)
{
    Counts total = {0};
    for (size_t i = 0; i < attached; i++)
        counts_add(&total, watch->plan->counters->stop(watch->countings[i]));
    return total;
}

/* All of the threads or none: a part would look like a whole. */
static void watch_attach(Watch *watch, Notes *notes)
{
    const Counters *counters = watch->plan->counters;
    const char *reason = counters->limitation;
    if (counters->has_cycles && !counters->sees_kernel) {
        reason = "PAPI may not count in the kernel, where a server spends much of its time; run as root, or "
                 "after `sysctl kernel.perf_event_paranoid=1`";
    } else if (counters->has_cycles) {
        watch->countings = ARENA_NEW(&watch->arena, void *, watch->threads.count);
        size_t attached = 0;
        while (attached < watch->threads.count &&
               (watch->countings[attached] = counters->start(counters, watch->threads.items[attached])))
            attached++;
        if (attached == watch->threads.count) {
            if (!counters->has_transfers)
                notes_add(notes, NO_PLACE, "%s", reason);
            return;
        }
        watch_stop(watch, attached);
        watch->countings = NULL;
        reason = "PAPI cannot attach to every thread; run as the server's user or as root, with a high "
                 "`ulimit -n`";
    }
    notes_add(notes, NO_PLACE,
              "there are no cycles or transfers, and measure falls back to the threads' CPU time: %s",
              reason);
}

/* The kernel's account of CPU time is a check on the counters having been on the right threads. */
static void watch_finish(Watch *watch, double cpu_seconds, ServerCount *count, Notes *notes)
{
    count->counts = watch->countings ? watch_stop(watch, watch->threads.count) : NO_COUNTS;
    double cycles = count->counts.cycles;
    if (watch->countings &&
        !(cycles >= cpu_seconds * SLOWEST_CLOCK && cycles <= (cpu_seconds + 1e-3) * FASTEST_CLOCK)) {
        notes_add(notes, NO_PLACE,
                  "the counters do not agree with the threads' CPU time, so they are left out");
        count->counts = NO_COUNTS;
    }
    if (!isnan(count->counts.transfers) && watch->plan->counters->transfers_are_proxy) {
        notes_add(notes, NO_PLACE,
                  "transfers are left out: this CPU has only %s, which counts more than them",
                  watch->plan->counters->events);
        count->counts.transfers = NAN;
    }
    count->counts.cpu_seconds = cpu_seconds;
}

static bool read_nfsd_calls(Watch *watch, double *calls, Error *error)
{
    EvidenceFile file;
    if (!evidence_load(arena_format(&watch->arena, "%s/net/rpc/nfsd", watch->plan->proc), &file, NULL, error))
        return false;
    *calls = evidence_figure(evidence_main(&file), "calls");
    evidence_free(&file);
    return true;
}

static bool count_running(Watch *watch, ServerCount *count, Notes *notes, Error *error)
{
    const CountPlan *plan = watch->plan;
    double calls_before = NAN, calls_after = NAN;
    if (!watch_find(watch, error) || (plan->nfsd && !read_nfsd_calls(watch, &calls_before, error)))
        return false;
    if (isnan(watch_cpu_seconds(watch)))
        return error_input(error, "%d has ended, or is a thread and not a process; give the process's id",
                           watch->processes.items[0]);
    count->cpus = watch_cpus(watch);
    watch_attach(watch, notes);
    double start = wall_seconds(), first = watch_cpu_seconds(watch), last = first, latest = first;
    while (count->seconds < plan->duration && !isnan(latest)) {
        nanosleep(&(struct timespec){0, (long)(fmin(LOOK_EVERY, plan->duration - count->seconds) * 1e9)},
                  NULL);
        if (!isnan(latest = watch_cpu_seconds(watch))) {
            last = latest;
            count->seconds = wall_seconds() - start;
        }
    }
    watch_finish(watch, last - first, count, notes);
    if (count->seconds == 0)
        return error_failed(error, "the process ended before it could be counted");
    if (isnan(latest))
        notes_add(notes, NO_PLACE, "the process ended after %.2f s, and the figures are for that time",
                  count->seconds);
    if (plan->nfsd && !read_nfsd_calls(watch, &calls_after, error))
        return false;
    count->calls = calls_after - calls_before;
    return true;
}

/* In the child: waits to be let go, so that counting starts first. Its output would mix with the result. */
static _Noreturn void become(const char *const *command, int gate, int complaints)
{
    char go;
    prctl(PR_SET_PDEATHSIG, SIGTERM); /* if the parent has gone already, the gate is shut */
    signal(SIGPIPE, SIG_DFL);
    signal(SIGXFSZ, SIG_DFL);
    if (read(gate, &go, 1) == 1 && dup2(STDERR_FILENO, STDOUT_FILENO) >= 0)
        execvp(command[0], (char *const *)command);
    int failure = errno;
    _exit(write(complaints, &failure, sizeof failure) > 0 ? CANNOT_RUN : EXIT_FAILURE);
}

static bool follow_command(Watch *watch, pid_t child, int gate, int complaints, ServerCount *count,
                           Notes *notes, Error *error)
{
    const char *name = watch->plan->command[0];
    *ARENA_PUSH(&watch->arena, watch->threads.items, watch->threads.count) = child;
    count->cpus = watch_cpus(watch);
    watch_attach(watch, notes);
    double start = wall_seconds();
    int failure = 0, status = 0;
    if (write(gate, "", 1) != 1) {
        failure = errno;
        kill(child, SIGKILL);
    }
    struct rusage usage = {0};
    while (wait4(child, &status, 0, &usage) < 0 && errno == EINTR)
        continue;
    count->seconds = wall_seconds() - start;
    watch_finish(watch,
                 (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
                     (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) * 1e-6,
                 count, notes);
    if (failure || read(complaints, &failure, sizeof failure) > 0)
        return error_input(error, "cannot run \"%s\": %s", name, strerror(failure));
    if (WIFSIGNALED(status))
        return error_failed(error, "\"%s\" was ended by a signal (%s), so nothing is written", name,
                            strsignal(WTERMSIG(status)));
    if (WEXITSTATUS(status) != 0)
        return error_failed(error, "\"%s\" failed with status %d, so nothing is written", name,
                            WEXITSTATUS(status));
    return true;
}

static bool count_command(Watch *watch, ServerCount *count, Notes *notes, Error *error)
{
    int gate[2] = {-1, -1}, complaints[2] = {-1, -1};
    pid_t child = pipe2(gate, O_CLOEXEC) == 0 && pipe2(complaints, O_CLOEXEC | O_NONBLOCK) == 0 ? fork() : -1;
    if (child == 0) {
        close(gate[1]);
        become(watch->plan->command, gate[0], complaints[1]);
    }
    bool counted = child > 0 ? follow_command(watch, child, gate[1], complaints[0], count, notes, error)
                             : error_failed(error, "cannot start a process: %s", strerror(errno));
    for (int end = 0; end < 2; end++) {
        close(gate[end]);
        close(complaints[end]);
    }
    return counted;
}

bool process_count(const CountPlan *plan, ServerCount *count, Notes *notes, Error *error)
{
    Watch watch = {.plan = plan};
    *count = (ServerCount){.calls = NAN};
    bool counted = plan->command ? count_command(&watch, count, notes, error)
                                 : count_running(&watch, count, notes, error);
    arena_free(&watch.arena);
    if (plan->calls > 0 || plan->rate > 0)
        count->calls = plan->calls > 0 ? plan->calls : plan->rate * count->seconds;
    if (counted && isnan(count->calls))
        notes_add(
            notes, NO_PLACE,
            "the number of calls is not known, so there are no figures for one call; give --calls or --rate");
    if (counted && count->calls <= 0)
        return error_failed(error, "the server answered no call in %.3g s; put it under load first",
                            count->seconds);
    return counted;
}
