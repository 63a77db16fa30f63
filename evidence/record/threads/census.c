#include "evidence/record/threads/census.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "base/instructions.h"
#include "base/limits.h"

static const double least_interval = 0.01, longest_interval = 0.5, intervals_in_look = 50;

static double seconds_of(clockid_t clock)
{
    struct timespec time;
    return clock_gettime(clock, &time) == 0 ? (double)time.tv_sec + (double)time.tv_nsec * 1e-9 : NAN;
}

static void read_clock(CensusProcess *process)
{
    clockid_t clock;
    double used =
        !process->has_ended && clock_getcpuclockid(process->id, &clock) == 0 ? seconds_of(clock) : NAN;
    process->has_ended = isnan(used);
    process->cpu_seconds = fmax(process->cpu_seconds, used);
}

static bool is_member(const ThreadCensus *census, pid_t id)
{
    for (size_t i = 0; i < census->process_count; i++)
        if (census->processes[i].id == id && !census->processes[i].has_ended)
            return true;
    return false;
}

static bool belongs(const ThreadCensus *census, pid_t id)
{
    ThreadStatus status;
    if (is_member(census, id) || !procfs_process_status(census->proc, id, &status))
        return false;
    /* Any process may take the name. */
    return census->root ? id != getpid() && is_member(census, status.parent)
                        : status.is_kernel && strcmp(status.name, "nfsd") == 0;
}

static void add_process(ThreadCensus *census, pid_t id)
{
    *ARENA_PUSH(&census->arena, census->processes, census->process_count) = (CensusProcess){.id = id};
}

/* A process is examined at its first two looks, since a kernel thread gets its name after it is born. */
static void find_processes(ThreadCensus *census)
{
    if (census->root && !census->process_count)
        add_process(census, census->root);
    Pids all = procfs_processes(census->proc);
    for (size_t i = 0; i < all.count; i++)
        if (!pids_have(census->listed_before, all.items[i]) && belongs(census, all.items[i]))
            add_process(census, all.items[i]);
    free(census->listed_before.items);
    census->listed_before = census->listed;
    census->listed = all;
}

/* An id may be used again. */
static CensusThread *thread_of(ThreadCensus *census, pid_t process, pid_t id, const ThreadStatus *status,
                               double now)
{
    char key[32];
    snprintf(key, sizeof key, "%d %d", process, id);
    size_t at = name_map_get(&census->thread_of_id, key);
    if (at == NAME_MISSING || status->times.running < census->threads[at].status.times.running) {
        name_map_put(&census->thread_of_id, arena_text(&census->arena, key), at = census->thread_count);
        *ARENA_PUSH(&census->arena, census->threads, census->thread_count) =
            (CensusThread){.id = id, .process = process, .first_seen = now};
    }
    return &census->threads[at];
}

static void look_at_threads(ThreadCensus *census, CensusProcess *process, double now)
{
    Pids ids = procfs_threads(census->proc, process->id);
    for (const pid_t *id = ids.items; id && id < ids.items + ids.count; id++) {
        ThreadStatus status;
        if (!procfs_thread_status(census->proc, process->id, *id, &status))
            continue;
        CensusThread *thread = thread_of(census, process->id, *id, &status, now);
        thread->status = status;
        thread->last_seen = now;
        process->reaped_seconds = status.reaped_seconds;
        if (status.state == 'S' && !status.is_kernel)
            thread->found_in[procfs_blocked_in(census->proc, process->id, *id)]++;
    }
    free(ids.items);
}

/* A runnable thread is on its CPU for as much of the time as it has been so far. CPUs are independent. */
static void sample_overlap(ThreadCensus *census)
{
    double in_use[LIMIT_CPUS] = {0}, none = 1;
    census->is_any_active = false;
    for (const CensusThread *each = census->threads; each < census->threads + census->thread_count; each++) {
        ThreadTimes times = census_thread_times(each);
        if (!census_is_alive(census, each))
            continue;
        census->is_any_active |= each->status.state == 'R' || each->status.state == 'D';
        if (each->status.state == 'R' && times.running > 0)
            in_use[(unsigned)each->status.cpu % LIMIT_CPUS] += times.running / (times.running + times.queued);
    }
    for (size_t cpu = 0; cpu < LIMIT_CPUS; cpu++) {
        census->running_sum += fmin(in_use[cpu], 1);
        none *= 1 - fmin(in_use[cpu], 1);
    }
    census->any_running_sum += 1 - none;
}

static void follow_first_thread(ThreadCensus *census)
{
    double others = 0;
    for (const CensusThread *each = census->threads; each < census->threads + census->thread_count; each++)
        if (each->id == census->root)
            census->first_thread_seconds = census_thread_times(each).running;
        else
            others += census_thread_times(each).running;
    if (others - census->others_seconds < least_interval / 2)
        return;
    census->company_to = census->first_thread_seconds;
    census->company_from = census->others_seconds > 0 ? census->company_from : census->company_to;
    census->others_seconds = others;
}

void census_look(ThreadCensus *census)
{
    double now = wall_seconds(), used = seconds_of(CLOCK_THREAD_CPUTIME_ID);
    find_processes(census);
    for (size_t i = 0; i < census->process_count; i++)
        if (!census->processes[i].has_ended)
            look_at_threads(census, &census->processes[i], now);
    census->looked_at = now;
    census_cpu_seconds(census);
    sample_overlap(census);
    follow_first_thread(census);
    used = seconds_of(CLOCK_THREAD_CPUTIME_ID) - used;
    census->next_look = now + fmin(fmax(least_interval, intervals_in_look * used), longest_interval);
}

bool census_keep_up(ThreadCensus *census)
{
    bool is_due = wall_seconds() >= census->next_look;
    if (is_due)
        census_look(census);
    return is_due;
}

static double family_seconds(const ThreadCensus *census)
{
    double total = 0;
    for (const CensusProcess *each = census->processes; each < census->processes + census->process_count;
         each++)
        total += each->has_ended ? 0 : each->cpu_seconds + each->reaped_seconds;
    return total;
}

void census_begin(ThreadCensus *census)
{
    census_look(census);
    census->began_at = census->looked_at;
    for (size_t i = 0; i < census->thread_count; i++)
        census->threads[i].before = census->threads[i].status.times;
    for (size_t i = 0; i < census->process_count; i++)
        census->processes[i].cpu_before = census->processes[i].cpu_seconds;
    census->family_before = family_seconds(census);
    census->running_sum = census->any_running_sum = 0;
    census->first_thread_seconds = census->company_from = census->company_to = census->others_seconds = 0;
}

/* Either sum can only be short: the first of processes that lived between two looks, and the second of those
 * that none of the server's waited for. */
double census_cpu_seconds(ThreadCensus *census)
{
    double seen = 0;
    for (CensusProcess *each = census->processes; each < census->processes + census->process_count; each++) {
        read_clock(each);
        seen += each->cpu_seconds - each->cpu_before;
    }
    return fmax(seen, family_seconds(census) - census->family_before);
}

ThreadTimes census_thread_times(const CensusThread *thread)
{
    const ThreadTimes *now = &thread->status.times, *before = &thread->before;
    return (ThreadTimes){now->running - before->running, now->queued - before->queued,
                         now->switches - before->switches};
}

ThreadTimes census_times(const ThreadCensus *census)
{
    ThreadTimes all = {0};
    for (size_t i = 0; i < census->thread_count; i++) {
        ThreadTimes times = census_thread_times(&census->threads[i]);
        all.running += times.running;
        all.queued += times.queued;
        all.switches += times.switches;
    }
    return all;
}

void census_free(ThreadCensus *census)
{
    free(census->listed.items);
    free(census->listed_before.items);
    name_map_free(&census->thread_of_id);
    arena_free(&census->arena);
}
