/* The store of jobs, and queues of them. A job is known by its number, since the store moves as it grows. */
#ifndef SIM_JOBS_H
#define SIM_JOBS_H

#include "sim/engine.h"

/* Ends the run as overloaded once too many are out. */
static inline uint32_t job_new(Engine *engine, Job job)
{
    uint32_t number = engine->spare_jobs;
    if (number) {
        engine->spare_jobs = engine->jobs[number].next;
    } else {
        number = engine->job_count;
        (void)ARRAY_PUSH(engine->jobs, engine->job_count);
    }
    engine->jobs[number] = job;
    if (++engine->jobs_out > engine->max_jobs_out) {
        engine->tally->overloaded = engine->over = true;
        engine->next_audit = 0;
    }
    return number;
}

static inline void job_free(Engine *engine, uint32_t number)
{
    engine->jobs[number].next = engine->spare_jobs;
    engine->spare_jobs = number;
    engine->jobs_out--;
}

static inline void job_queue_add(Engine *engine, JobQueue *queue, uint32_t number)
{
    *(queue->count++ ? &engine->jobs[queue->last].next : &queue->first) = number;
    queue->last = number;
}

/* The queue must not be empty. */
static inline uint32_t job_queue_take(Engine *engine, JobQueue *queue)
{
    uint32_t number = queue->first;
    queue->first = engine->jobs[number].next;
    queue->count--;
    return number;
}

#endif
