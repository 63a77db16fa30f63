#include "study/parallel.h"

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
} Crew;

typedef struct {
    TaskFunction *function;
    void *context;
    size_t index;
} Call;

static bool make_call(void *context, Error *error)
{
    const Call *call = context;
    return call->function(call->context, call->index, error);
}

static bool call_guarded(const Crew *crew, TaskFunction *function, size_t index, Error *error)
{
    Call call = {function, crew->tasks->context, index};
    return memory_guard(make_call, &call, error);
}

static void record_failure(Crew *crew, size_t index, const Error *error)
{
    if (index < crew->failed) {
        crew->failed = index;
        crew->error = *error;
    }
}

static void gather_finished(Crew *crew)
{
    const Tasks *tasks = crew->tasks;
    for (; crew->gathered < crew->failed && crew->done[crew->gathered]; crew->gathered++) {
        Error error = {0};
        if (tasks->gather && !call_guarded(crew, tasks->gather, crew->gathered, &error))
            record_failure(crew, crew->gathered, &error);
    }
}

/* False once there is nothing more to start. */
static bool await_turn(Crew *crew)
{
    while (crew->started < crew->failed && crew->started - crew->gathered >= crew->lead)
        pthread_cond_wait(&crew->advanced, &crew->mutex);
    return crew->started < crew->failed;
}

static void *work_through_tasks(void *context)
{
    Crew *crew = context;
    const Tasks *tasks = crew->tasks;
    uselocale(crew->locale);
    pthread_mutex_lock(&crew->mutex);
    while (await_turn(crew)) {
        size_t index = crew->started++;
        pthread_mutex_unlock(&crew->mutex);
        Error error = {0};
        bool done = options_proceed(crew->options, &error) && call_guarded(crew, tasks->work, index, &error);
        pthread_mutex_lock(&crew->mutex);
        crew->done[index] = done;
        if (!done)
            record_failure(crew, index, &error);
        gather_finished(crew);
        crew->finished++;
        if (tasks->stage && done)
            options_report(crew->options, tasks->stage, (double)crew->finished / (double)tasks->count);
        pthread_cond_broadcast(&crew->advanced);
    }
    pthread_mutex_unlock(&crew->mutex);
    return NULL;
}

bool parallel_map(const Tasks *tasks, const StudyOptions *options, Error *error)
{
    size_t jobs = options_jobs(options);
    jobs = jobs < tasks->count ? jobs : tasks->count;
    Crew crew = {.tasks = tasks,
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
    while (spawned + 1 < jobs && pthread_create(&threads[spawned], NULL, work_through_tasks, &crew) == 0)
        spawned++;
    work_through_tasks(&crew);
    for (size_t i = 0; i < spawned; i++)
        pthread_join(threads[i], NULL);
    pthread_cond_destroy(&crew.advanced);
    pthread_mutex_destroy(&crew.mutex);
    free(threads);
    free(crew.done);
    if (crew.failed < tasks->count)
        *error = crew.error;
    return crew.failed == tasks->count;
}
