#include "evidence/record/counters/process.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/instructions.h"
#include "evidence/readers/evidence.h"
#include "evidence/record/counters/watch.h"

enum { CANNOT_RUN = 127 };

#define LOOK_EVERY 0.02

static bool is_interrupted(const CountPlan *plan)
{
    return plan->interrupted && *plan->interrupted;
}

static bool read_nfsd_calls(Watch *watch, double *calls, Error *error)
{
    EvidenceFile file;
    if (!evidence_load(arena_format(&watch->arena, "%s/net/rpc/nfsd", watch->plan->proc), &file, NULL, error))
        return false;
    *calls = evidence_metric(evidence_main(&file), "calls");
    evidence_free(&file);
    return true;
}

static bool count_running(Watch *watch, ServerCount *count, Notes *notes, Error *error)
{
    const CountPlan *plan = watch->plan;
    double calls_before = NAN, calls_after = NAN;
    if (!watch_find(watch, error))
        return false;
    if (isnan(watch_cpu_seconds(watch)))
        return error_input(error, "%d has ended, or is a thread and not a process; give the process's id",
                           watch->processes.items[0]);
    count->cpus = watch_cpus(watch);
    if (plan->at_start)
        plan->at_start(plan->context, plan->pid);
    watch_attach(watch, notes);
    bool has_calls = !plan->nfsd || read_nfsd_calls(watch, &calls_before, error);
    double start = wall_seconds(), first = watch_cpu_seconds(watch), last = first, latest = first;
    while (has_calls && count->seconds < plan->duration && !isnan(latest) &&
           !(count->seconds > 0 && is_interrupted(plan))) {
        nanosleep(&(struct timespec){0, (long)(fmin(LOOK_EVERY, plan->duration - count->seconds) * 1e9)},
                  NULL);
        if (!isnan(latest = watch_cpu_seconds(watch))) {
            last = latest;
            count->seconds = wall_seconds() - start;
        }
    }
    has_calls = has_calls && (!plan->nfsd || read_nfsd_calls(watch, &calls_after, error));
    count->counts = watch_finish(watch, last - first, notes);
    if (!has_calls)
        return false;
    if (count->seconds == 0)
        return error_failed(error, "the process ended before it could be counted");
    if (isnan(latest))
        notes_add(notes, NO_PLACE, "the process ended after %.2f s, and the figures are for that time",
                  count->seconds);
    count->calls = calls_after - calls_before;
    return true;
}

/* In the child: waits to be let go, so that counting starts first. Its output would mix with the result. */
static _Noreturn void become(const CountPlan *plan, int gate, int complaints)
{
    char go;
    prctl(PR_SET_PDEATHSIG, SIGTERM); /* if the parent has gone already, the gate is shut */
    signal(SIGPIPE, SIG_DFL);
    signal(SIGXFSZ, SIG_DFL);
    for (const char *const *setting = plan->environment; setting && *setting; setting++)
        putenv((char *)*setting);
    if (read(gate, &go, 1) == 1 && dup2(STDERR_FILENO, STDOUT_FILENO) >= 0)
        execvp(plan->command[0], (char *const *)plan->command);
    int failure = errno;
    _exit(write(complaints, &failure, sizeof failure) > 0 ? CANNOT_RUN : EXIT_FAILURE);
}

/* Waits for the child, and gives whether it had to be asked to end. Ctrl-C has reached it already, and some
 * servers take a second signal as an order to drop everything, so it has a while to end of itself. */
static bool await_command(const CountPlan *plan, pid_t child, int *status, struct rusage *usage)
{
    static const double grace = 1;
    static const int look_milliseconds = 5;
    double deadline = plan->duration > 0 ? wall_seconds() + plan->duration : INFINITY;
    bool is_watching = plan->duration > 0 || plan->interrupted, was_asked = false;
    for (;;) {
        pid_t ended = wait4(child, status, is_watching && !was_asked ? WNOHANG : 0, usage);
        if (ended > 0 || (ended < 0 && errno != EINTR))
            return was_asked || is_interrupted(plan);
        if (is_interrupted(plan))
            deadline = fmin(deadline, wall_seconds() + grace);
        if (!was_asked && wall_seconds() >= deadline)
            was_asked = kill(child, SIGTERM) == 0;
        poll(NULL, 0, look_milliseconds);
    }
}

static bool follow_command(Watch *watch, pid_t child, int gate, int complaints, ServerCount *count,
                           Notes *notes, Error *error)
{
    const CountPlan *plan = watch->plan;
    const char *name = plan->command[0];
    *ARENA_PUSH(&watch->arena, watch->threads.items, watch->threads.count) = child;
    count->cpus = watch_cpus(watch);
    if (plan->at_start)
        plan->at_start(plan->context, child);
    watch_attach(watch, notes);
    double start = wall_seconds();
    int failure = 0, status = 0;
    if (write(gate, "", 1) != 1) {
        failure = errno;
        kill(child, SIGKILL);
    }
    struct rusage usage = {0};
    bool was_stopped = await_command(plan, child, &status, &usage);
    count->seconds = wall_seconds() - start;
    count->counts = watch_finish(watch,
                                 (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
                                     (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) * 1e-6,
                                 notes);
    if (failure || read(complaints, &failure, sizeof failure) > 0)
        return error_input(error, "cannot run \"%s\": %s", name, strerror(failure));
    if (was_stopped || (plan->interrupted && WIFSIGNALED(status) &&
                        (WTERMSIG(status) == SIGTERM || WTERMSIG(status) == SIGINT)))
        return true;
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
        become(watch->plan, gate[0], complaints[1]);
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
