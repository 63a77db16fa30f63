#include "study/workers/worker_pool.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/process.h"
#include "sim/core/job.h"
#include "study/workers/worker_path.h"

typedef struct Worker {
    pid_t pid;
    int socket;
    struct Worker *next;
} Worker;

struct WorkerPool {
    pthread_mutex_t mutex;
    Worker *idle;
};

/* The worker has a process group of its own, so that Ctrl-C is the program's alone to handle. It ends when
 * its socket closes, as it does however the program dies. Gives an errno value. */
static int spawn(char *path, int socket, pid_t *pid)
{
    sigset_t all;
    sigset_t none;
    sigfillset(&all);
    sigemptyset(&none);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &all);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setflags(&attributes,
                             POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSIGMASK);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, socket, STDIN_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);

    int failure = posix_spawn(pid, path, &actions, &attributes, (char *[]){path, NULL}, environ);
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    return failure;
}

static bool connect_worker(Worker *worker, char *path, Error *error)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
        return error_failed(error, "cannot make a socket for %s: %s", path, strerror(errno));
    int failure = spawn(path, ends[1], &worker->pid);
    close(ends[1]);
    if (failure) {
        close(ends[0]);
        return error_failed(error, "cannot start %s: %s", path, strerror(failure));
    }
    worker->socket = ends[0];
    return true;
}

static Worker *start_worker(Error *error)
{
    Worker *worker = NEW(Worker, 1);
    Text path = {0};
    if (!worker_path_find(&path, error) || !connect_worker(worker, path.bytes, error)) {
        free(worker);
        worker = NULL;
    }
    text_free(&path);
    return worker;
}

/* Gives its wait status. */
static int stop_worker(Worker *worker)
{
    /* Closing would not be enough if the host program has forked, and a copy of the socket lives on. */
    shutdown(worker->socket, SHUT_RDWR);
    close(worker->socket);
    int status = 0;
    if (!process_wait(worker->pid, &status))
        status = JOB_STATUS_UNKNOWN;
    free(worker);
    return status;
}

static Worker *take_worker(WorkerPool *pool, Error *error)
{
    pthread_mutex_lock(&pool->mutex);
    Worker *worker = pool->idle;
    if (worker)
        pool->idle = worker->next;
    pthread_mutex_unlock(&pool->mutex);
    return worker ? worker : start_worker(error);
}

static void return_worker(WorkerPool *pool, Worker *worker)
{
    pthread_mutex_lock(&pool->mutex);
    worker->next = pool->idle;
    pool->idle = worker;
    pthread_mutex_unlock(&pool->mutex);
}

static void explain_loss(int status, Error *error)
{
    error_set(error, ERROR_FAILED, NO_PLACE, "hotline-worker ");
    if (WIFEXITED(status) && WEXITSTATUS(status) == JOB_EXIT_OTHER_BUILD) {
        error_append(error, "is from another build of hotline; build and install the two together");
        return;
    }
    job_explain_status(status, error);
    error_append(error, " before it answered");
}

WorkerPool *worker_pool_new(void)
{
    WorkerPool *pool = NEW(WorkerPool, 1);
    pthread_mutex_init(&pool->mutex, NULL);
    return pool;
}

void worker_pool_free(WorkerPool *pool)
{
    if (!pool)
        return;
    while (pool->idle) {
        Worker *worker = pool->idle;
        pool->idle = worker->next;
        stop_worker(worker);
    }
    pthread_mutex_destroy(&pool->mutex);
    free(pool);
}

bool worker_pool_is_needed(const Program *program)
{
    return program->group_count > 0 && program->network.kind != NETWORK_DELAY;
}

Tally *worker_pool_run(WorkerPool *pool, const Program *program, const RunPlan *plan, Error *error)
{
    Worker *worker = take_worker(pool, error);
    if (!worker)
        return NULL;
    Tally *tally = NULL;
    if (job_send(worker->socket, program, plan) && job_receive_answer(worker->socket, &tally, error))
        return_worker(pool, worker);
    else
        explain_loss(stop_worker(worker), error);
    return tally;
}
