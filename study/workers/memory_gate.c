#include "study/workers/memory_gate.h"

#include <pthread.h>

#include "base/memory.h"

/* With what else the process holds, this stays within 1 GB. Small runs are not worth a turn at the mutex. */
enum { SHARED_BYTES = 600 << 20, SMALL_BYTES = 1 << 20 };

static struct {
    pthread_mutex_t mutex;
    pthread_cond_t freed;
    size_t taken;
} gate = {PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER, 0};

bool memory_gate_pass(size_t bytes, bool (*work)(void *context, Error *error), void *context, Error *error)
{
    if (bytes < SMALL_BYTES)
        return work(context, error);
    pthread_mutex_lock(&gate.mutex);
    while (gate.taken && gate.taken + bytes > SHARED_BYTES)
        pthread_cond_wait(&gate.freed, &gate.mutex);
    gate.taken += bytes;
    pthread_mutex_unlock(&gate.mutex);
    bool done = memory_guard(work, context, error);
    pthread_mutex_lock(&gate.mutex);
    gate.taken -= bytes;
    pthread_cond_broadcast(&gate.freed);
    pthread_mutex_unlock(&gate.mutex);
    return done;
}
