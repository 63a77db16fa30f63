#include "study/workers/parallel.h"

#include <locale.h>
#include <pthread.h>
#include <stdlib.h>

enum { LEAD_PER_THREAD = 4 };

typedef struct {
    const Tasks *tasks;
    const StudyOptions *options;
    locale_t locale;
    size_t lead; /* how far work may run ahead of gathering */

    pthread_mutex_t mutex; /* guards what follows */
    pthread_cond_t advanced;
    bool *done;
    size_t started, finished, gathered;
    size_t failed; /* the lowest index that failed; tasks->count if none */
    Error error;
} HostThreads;

typedef struct {
    TaskFunction *function;
    void *context;
    size_t index;
} TaskCall;

static bool make_call(void *context, Error *error)
{
    const TaskCall *call = context;
    return call->function(call->context, call->index, error);
}

static bool call_guarded(const HostThreads *host, TaskFunction *function, size_t index, Error *error)
{
    TaskCall call = {function, host->tasks->context, index};
    return memory_guard(make_call, &call, error);
}

static bool report_progress(void *context, Error *error)
{
    (void)error;
    const HostThreads *host = context;
    options_report(host->options, host->tasks->stage, (double)host->finished / (double)host->tasks->count);
    return true;
}

static void record_failure(HostThreads *host, size_t index, const Error *error)
{
    if (index < host->failed) {
        host->failed = index;
        host->error = *error;
    }
}

static void gather_finished(HostThreads *host)
{
    const Tasks *tasks = host->tasks;
    for (; host->gathered < host->failed && host->done[host->gathered]; host->gathered++) {
        Error error = {0};
        if (tasks->gather && !call_guarded(host, tasks->gather, host->gathered, &error))
            record_failure(host, host->gathered, &error);
    }
}

/* False once there is nothing more to start. */
static bool await_turn(HostThreads *host)
{
    while (host->started < host->failed && host->started - host->gathered >= host->lead)
        pthread_cond_wait(&host->advanced, &host->mutex);
    return host->started < host->failed;
}

static void *work_through_tasks(void *context)
{
    HostThreads *host = context;
    const Tasks *tasks = host->tasks;
    uselocale(host->locale);
    pthread_mutex_lock(&host->mutex);
    while (await_turn(host)) {
        size_t index = host->started++;
        pthread_mutex_unlock(&host->mutex);
        Error error = {0};
        bool done = options_proceed(host->options, &error) && call_guarded(host, tasks->work, index, &error);
        pthread_mutex_lock(&host->mutex);
        host->done[index] = done;
        if (!done)
            record_failure(host, index, &error);
        gather_finished(host);
        host->finished++;
        /* Guarded here, or running out of memory would leave with the mutex held. */
        if (tasks->stage && done && !memory_guard(report_progress, host, &error))
            record_failure(host, index, &error);
        pthread_cond_broadcast(&host->advanced);
    }
    pthread_mutex_unlock(&host->mutex);
    return NULL;
}

bool parallel_map(const Tasks *tasks, const StudyOptions *options, Error *error)
{
    size_t jobs = options_jobs(options);
    jobs = jobs < tasks->count ? jobs : tasks->count;
    HostThreads host = {.tasks = tasks,
                        .options = options,
                        .locale = uselocale((locale_t)0),
                        .lead = tasks->gather ? LEAD_PER_THREAD * jobs : SIZE_MAX,
                        .mutex = PTHREAD_MUTEX_INITIALIZER,
                        .advanced = PTHREAD_COND_INITIALIZER,
                        .done = NEW(bool, tasks->count),
                        .failed = tasks->count};
    pthread_t *threads = NEW(pthread_t, jobs);
    size_t spawned = 0;
    /* The caller works too, so a host that refuses threads only makes it slower. */
    while (spawned + 1 < jobs && pthread_create(&threads[spawned], NULL, work_through_tasks, &host) == 0)
        spawned++;
    work_through_tasks(&host);
    for (size_t i = 0; i < spawned; i++)
        pthread_join(threads[i], NULL);
    pthread_cond_destroy(&host.advanced);
    pthread_mutex_destroy(&host.mutex);
    free(threads);
    free(host.done);
    if (host.failed < tasks->count)
        *error = host.error;
    return host.failed == tasks->count;
}
