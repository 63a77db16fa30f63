/* The server's threads, queues and calls, which the hot loop does not see. */
#ifndef SIM_SERVER_STATE_H
#define SIM_SERVER_STATE_H

#include "sim/core/engine.h"

/* A call, or a piece of deferred or background work. Job 0 stands for none. */
typedef struct {
    uint32_t next;
    uint32_t entry, request, client, connection;
    uint64_t seed;   /* of the request: it decides the keys */
    uint64_t stream; /* it decides the draws of steps */
    bool unanswered; /* it is a call, and has been sent */
    Picos issued, queued;
    double call_bytes, reply_bytes;
    Task *waiter; /* blocked until this deferred work is done */
} Job;

typedef struct {
    uint32_t first, last, count;
} JobQueue;

typedef struct {
    Task *first, *last;
} TaskQueue;

/* Threads that serve one queue of jobs. */
struct ThreadGroup {
    JobQueue jobs;
    Task *idle; /* a stack, so the warmest thread is woken first */
    uint32_t waking, max_waking;
    bool defers; /* it serves a workqueue */
    uint64_t completed;
    Picos answered_at; /* when one of a pool's threads last finished a call */
};

typedef enum { PRIORITY_URGENT, PRIORITY_NORMAL, PRIORITIES } Priority;

/* The CPUs from `first` up to `end`, and the threads that wait for one of them. */
typedef struct {
    uint32_t first, end;
    TaskQueue runnable[PRIORITIES];
    ThreadGroup group;
} Pool;

/* What waits for one CPU. */
struct RunQueue {
    Pool *pool;
    TaskQueue runnable[PRIORITIES]; /* bound to it */
    ThreadGroup interrupts;
    Task *interrupt_task, *interrupted;
    Picos slice_end;
    bool is_ticking; /* a timer is set for the end of this slice, or of an earlier one */
};

struct ServerState {
    Pool *pools;
    CpuSet *idle_cpus, *idle_cores;
    ThreadGroup **queues; /* for each workqueue, a thread group for each shard */
    ThreadGroup *backgrounds;
    uint64_t *background_arrivals;
    Job *jobs;
    uint32_t job_count, spare_jobs, jobs_out, max_jobs_out, deferred_in_flight;
    struct Load *load;
    struct Storage *storage;
    Gauge calls_in_flight, threads_in_call;
};

static inline void task_queue_add(TaskQueue *queue, Task *task)
{
    task->next = NULL;
    *(queue->first ? &queue->last->next : &queue->first) = task;
    queue->last = task;
}

static inline Task *task_queue_take(TaskQueue *queue)
{
    Task *task = queue->first;
    if (task)
        queue->first = task->next;
    return task;
}

#endif
