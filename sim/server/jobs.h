/* The store of jobs, and queues of them. A job is known by its number, since the store moves as it grows. */
#ifndef SIM_SERVER_JOBS_H
#define SIM_SERVER_JOBS_H

#include "sim/server/state.h"

/* Ends the run as overloaded once too many are out. */
static inline uint32_t job_new(Engine *engine, Job job)
{
    uint32_t number = engine->server->spare_jobs;
    if (number) {
        engine->server->spare_jobs = engine->server->jobs[number].next;
    } else {
        number = engine->server->job_count;
        (void)ARRAY_PUSH(engine->server->jobs, engine->server->job_count);
    }
    engine->server->jobs[number] = job;
    if (++engine->server->jobs_out > engine->server->max_jobs_out) {
        engine->tally->overloaded = engine->over = true;
        engine->next_audit = 0;
    }
    return number;
}

static inline void job_free(Engine *engine, uint32_t number)
{
    engine->server->jobs[number].next = engine->server->spare_jobs;
    engine->server->spare_jobs = number;
    engine->server->jobs_out--;
}

static inline void job_queue_add(Engine *engine, JobQueue *queue, uint32_t number)
{
    *(queue->count++ ? &engine->server->jobs[queue->last].next : &queue->first) = number;
    queue->last = number;
}

/* The queue must not be empty. */
static inline uint32_t job_queue_take(Engine *engine, JobQueue *queue)
{
    uint32_t number = queue->first;
    queue->first = engine->server->jobs[number].next;
    queue->count--;
    return number;
}

#endif
