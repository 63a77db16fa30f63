/* hotline-worker: takes jobs from the socket that is its standard input, until that closes.
 *
 * SimGrid can be started once in a process, and aborts on any fault. So each job runs in a child, and what
 * a child printed before it died becomes the job's error. */
#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/process.h"
#include "sim/core/job.h"
#include "sim/worker/coupling.h"
#include "sim/worker/last_words.h"

typedef struct {
    Program *program;
    RunPlan plan;
    int ends[2]; /* the parent's and the child's */
    int log;
    Error *suspicion; /* in memory shared with the child: what to blame if it dies now */
} WorkerRun;

/* Never returns into SimGrid, which would take long to dismantle actors that are about to vanish anyway. */
static _Noreturn void answer_and_exit(void *context, const Tally *tally, const Error *error)
{
    const WorkerRun *job = context;
    _exit(job_send_answer(job->ends[1], tally, error) ? EXIT_SUCCESS : EXIT_FAILURE);
}

static bool simulate(void *context, Error *error)
{
    WorkerRun *job = context;
    Platform platform;
    if (!platform_load(&platform, job->program, job->suspicion)) {
        *error = *job->suspicion;
        return false;
    }
    error_set(job->suspicion, ERROR_FAILED, NO_PLACE, "SimGrid gave up");
    coupling_run(&platform, job->program, &job->plan, answer_and_exit, job);
    return error_failed(error,
                        "SimGrid stopped before the run was over; does the platform turn the server off?");
}

static _Noreturn void be_child(WorkerRun *job, pid_t parent)
{
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (getppid() != parent)
        _exit(EXIT_FAILURE);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    /* The program must see its socket close when the parent dies. */
    dup2(job->log, STDIN_FILENO);
    dup2(job->log, STDOUT_FILENO);
    dup2(job->log, STDERR_FILENO);
    Error error = {0};
    memory_guard(simulate, job, &error);
    answer_and_exit(job, NULL, &error);
}

/* False if the program went away first. It sends nothing during a job, so any event means that. */
static bool await_child(const WorkerRun *job)
{
    struct pollfd watched[] = {{.fd = STDIN_FILENO, .events = POLLIN},
                               {.fd = job->ends[0], .events = POLLIN}};
    while (poll(watched, COUNT_OF(watched), -1) < 0 && errno == EINTR)
        continue;
    return watched[0].revents == 0;
}

static void explain_death(const WorkerRun *job, int status, Error *error)
{
    Text words = {0};
    last_words_read(job->log, &words);
    if (words.length == 0) {
        error_set(error, ERROR_FAILED, NO_PLACE, "the simulation in hotline-worker ");
        job_explain_status(status, error);
    } else {
        *error = *job->suspicion;
        error_append(error, " (it said: %s)", words.bytes);
    }
    text_free(&words);
}

static Tally *supervise(WorkerRun *job, Error *error)
{
    pid_t parent = getpid();
    pid_t child = fork();
    if (child == 0)
        be_child(job, parent);
    if (child < 0)
        error_set(error, ERROR_FAILED, NO_PLACE, "hotline-worker cannot fork: %s", strerror(errno));
    close(job->ends[1]);
    if (child < 0)
        return NULL;

    Tally *tally = NULL;
    bool wanted = await_child(job);
    if (!wanted)
        kill(child, SIGKILL);
    bool answered = wanted && job_receive_answer(job->ends[0], &tally, error);
    int status = 0;
    if (!process_wait(child, &status))
        status = JOB_STATUS_UNKNOWN;
    if (!answered)
        explain_death(job, status, error);
    return tally;
}

static Tally *run_job(WorkerRun *job, Error *error)
{
    Tally *tally = NULL;
    error_set(job->suspicion, ERROR_FAILED, NO_PLACE, "SimGrid could not start");
    job->log = memfd_create("log", 0);
    if (job->log >= 0 && socketpair(AF_UNIX, SOCK_STREAM, 0, job->ends) == 0) {
        tally = supervise(job, error);
        close(job->ends[0]);
    } else {
        error_set(error, ERROR_FAILED, NO_PLACE, "hotline-worker cannot open a file: %s", strerror(errno));
    }
    if (job->log >= 0)
        close(job->log);
    return tally;
}

static bool serve(void *context, Error *error)
{
    int *status = context;
    WorkerRun job = {
        .suspicion = mmap(NULL, sizeof(Error), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0)};
    if (job.suspicion == MAP_FAILED)
        memory_exhausted();
    while (job_is_coming(STDIN_FILENO)) {
        if (!job_receive(STDIN_FILENO, &job.program, &job.plan)) {
            *status = JOB_EXIT_OTHER_BUILD;
            break;
        }
        Tally *tally = run_job(&job, error);
        job_send_answer(STDIN_FILENO, tally, error);
        if (tally)
            tally_free(tally);
        program_free(job.program);
    }
    return true;
}

int main(void)
{
    struct stat input;
    if (fstat(STDIN_FILENO, &input) != 0 || !S_ISSOCK(input.st_mode)) {
        fputs("hotline-worker is started by hotline, to run networks on SimGrid; try hotline --help\n",
              stderr);
        return ERROR_INPUT;
    }
    signal(SIGCHLD, SIG_DFL); /* if its parent ignored that, no child's status could be had */
    int status = EXIT_SUCCESS;
    Error error = {0};
    if (memory_guard(serve, &status, &error))
        return status;
    job_send_answer(STDIN_FILENO, NULL, &error);
    return EXIT_FAILURE;
}
