/* Runs on SimGrid. It allows one simulation to a process and aborts on misuse, so it lives in a program of
 * its own, hotline-worker, which the pool starts when first needed: one for each thread that is asking. */
#ifndef STUDY_WORKERS_WORKER_POOL_H
#define STUDY_WORKERS_WORKER_POOL_H

#include "sim/core/run.h"

typedef struct WorkerPool WorkerPool;

/* Starts nothing yet. A worker takes 70 ms to start, so keep one pool for many runs. */
WorkerPool *worker_pool_new(void);

/* Waits for the workers to end. No run may be in progress. NULL is allowed. */
void worker_pool_free(WorkerPool *pool);

/* Whether the program has links or a platform. If not, run_program() is all that it needs. */
bool worker_pool_is_needed(const Program *program);

/* As run_program(), with calls, replies and disk data carried by SimGrid. Any number of threads may call it
 * at once. A worker that aborts or is killed fails this run alone. */
Tally *worker_pool_run(WorkerPool *pool, const Program *program, const RunPlan *plan, Error *error);

#endif
