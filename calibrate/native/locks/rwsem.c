/* The sleeping reader-writer lock of pthreads. By default it prefers readers; as an rwsem, a waiting writer
 * holds off new ones, as in the kernel's. */
#include <pthread.h>

#include "calibrate/native/lock.h"

static void prepare_default(char *word)
{
    pthread_rwlock_init((pthread_rwlock_t *)word, NULL);
}

static void prepare(char *word)
{
    *(pthread_rwlock_t *)word = (pthread_rwlock_t)PTHREAD_RWLOCK_WRITER_NONRECURSIVE_INITIALIZER_NP;
}

static void acquire(NativeHold *hold)
{
    if (hold->shared)
        pthread_rwlock_rdlock((pthread_rwlock_t *)hold->word);
    else
        pthread_rwlock_wrlock((pthread_rwlock_t *)hold->word);
}

static bool release(NativeHold *hold)
{
    pthread_rwlock_unlock((pthread_rwlock_t *)hold->word);
    return true;
}

/* There is no way to look without taking it, so `if_free` is refused. */
const NativeLock native_rwsem = {sizeof(pthread_rwlock_t), alignof(pthread_rwlock_t), .prepare = prepare,
                                 .acquire = acquire, .release = release};
const NativeLock native_pthread_rwlock = {sizeof(pthread_rwlock_t), alignof(pthread_rwlock_t),
                                          .prepare = prepare_default, .acquire = acquire, .release = release};
