/* The C library's own mutexes: its default, and the adaptive one. */
#include <pthread.h>

#include "calibrate/native/lock.h"

static void prepare(char *word)
{
    pthread_mutex_init((pthread_mutex_t *)word, NULL);
}

static void prepare_adaptive(char *word)
{
    *(pthread_mutex_t *)word = (pthread_mutex_t)PTHREAD_ADAPTIVE_MUTEX_INITIALIZER_NP;
}

static void acquire(NativeHold *hold)
{
    pthread_mutex_lock((pthread_mutex_t *)hold->word);
}

static bool release(NativeHold *hold)
{
    pthread_mutex_unlock((pthread_mutex_t *)hold->word);
    return true;
}

/* There is no way to look without taking it, so `if_free` is refused. */
const NativeLock native_pthread_mutex = {sizeof(pthread_mutex_t), alignof(pthread_mutex_t),
                                         .prepare = prepare, .acquire = acquire, .release = release};
const NativeLock native_pthread_adaptive_mutex = {sizeof(pthread_mutex_t), alignof(pthread_mutex_t),
                                                  .prepare = prepare_adaptive, .acquire = acquire,
                                                  .release = release};
