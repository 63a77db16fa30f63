#include "evidence/record/counters/children.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { CANNOT_RUN = 127 };

static _Noreturn void become(const char *const *command, const char *const *environment, bool leads_group,
                             int gate, int complaints)
{
    char go;
    prctl(PR_SET_PDEATHSIG, SIGTERM); /* if the parent has gone already, the gate is shut */
    signal(SIGPIPE, SIG_DFL);
    signal(SIGXFSZ, SIG_DFL);
    for (const char *const *setting = environment; setting && *setting; setting++)
        putenv((char *)*setting);
    int nothing = leads_group ? open("/dev/null", O_RDONLY | O_CLOEXEC) : -1;
    if (nothing >= 0)
        dup2(nothing, STDIN_FILENO);
    if (read(gate, &go, 1) == 1 && dup2(STDERR_FILENO, STDOUT_FILENO) >= 0)
        execvp(command[0], (char *const *)command);
    int failure = errno;
    _exit(write(complaints, &failure, sizeof failure) > 0 ? CANNOT_RUN : EXIT_FAILURE);
}

bool child_prepare(ChildProgram *child, const char *const *command, const char *const *environment,
                   bool leads_group, Error *error)
{
    int gate[2] = {-1, -1}, complaints[2] = {-1, -1};
    pid_t id = pipe2(gate, O_CLOEXEC) == 0 && pipe2(complaints, O_CLOEXEC | O_NONBLOCK) == 0 ? fork() : -1;
    if (id == 0) {
        close(gate[1]);
        become(command, environment, leads_group, gate[0], complaints[1]);
    }
    int failure = errno;
    close(gate[0]);
    close(complaints[1]);
    if (id < 0) {
        close(gate[1]);
        close(complaints[0]);
        return error_failed(error, "cannot start a process: %s", strerror(failure));
    }
    *child = (ChildProgram){
        id, command[0], gate[1], complaints[0], leads_group && setpgid(id, id) == 0, .status = 0};
    return true;
}

void child_release(ChildProgram *child)
{
    if (!child->id || child->gate < 0)
        return;
    if (write(child->gate, "", 1) != 1)
        kill(child->id, SIGKILL);
    close(child->gate);
    child->gate = -1;
}

bool child_has_ended(const ChildProgram *child)
{
    siginfo_t news = {0};
    return child->id &&
           (child->is_reaped || waitid(P_PID, (id_t)child->id, &news, WEXITED | WNOHANG | WNOWAIT) != 0 ||
            news.si_pid);
}

void child_ask_to_end(ChildProgram *child)
{
    if (child->id && !child->was_asked_to_end && !child_has_ended(child))
        child->was_asked_to_end = kill(child->leads_group ? -child->id : child->id, SIGTERM) == 0;
}

void child_reap(ChildProgram *child)
{
    if (!child->id || child->is_reaped)
        return;
    child_ask_to_end(child);
    if (child->gate >= 0)
        close(child->gate);
    struct rusage usage = {0};
    while (wait4(child->id, &child->status, 0, &usage) < 0 && errno == EINTR)
        continue;
    child->is_reaped = true;
    child->cpu_seconds = (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
                         (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) * 1e-6;
    if (child->gate < 0 && read(child->complaints, &child->failure, sizeof child->failure) <= 0)
        child->failure = 0;
    close(child->complaints);
}

bool child_succeeded(const ChildProgram *child, bool may_be_stopped, Error *error)
{
    int status = child->status;
    if (child->failure)
        return error_input(error, "cannot run \"%s\": %s", child->name, strerror(child->failure));
    if (child->was_asked_to_end || (may_be_stopped && WIFSIGNALED(status) &&
                                    (WTERMSIG(status) == SIGTERM || WTERMSIG(status) == SIGINT)))
        return true;
    if (WIFSIGNALED(status))
        return error_failed(error, "\"%s\" was ended by a signal (%s), so nothing is written", child->name,
                            strsignal(WTERMSIG(status)));
    return WEXITSTATUS(status) == 0 ||
           error_failed(error, "\"%s\" failed with status %d, so nothing is written", child->name,
                        WEXITSTATUS(status));
}
