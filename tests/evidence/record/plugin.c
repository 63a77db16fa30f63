/* A library with a lock called LOCK_NAME. Its constructor waits for a thread, under the loader's lock. */
#include <pthread.h>

static pthread_mutex_t LOCK_NAME = PTHREAD_MUTEX_INITIALIZER;

__attribute__((visibility("default"))) void plugin_work(void);

void plugin_work(void)
{
    if (pthread_mutex_lock(&LOCK_NAME) == 0)
        pthread_mutex_unlock(&LOCK_NAME);
}

static void *work_once(void *unused)
{
    if (pthread_mutex_trylock(&LOCK_NAME) == 0)
        pthread_mutex_unlock(&LOCK_NAME);
    return unused;
}

static __attribute__((constructor)) void start(void)
{
    pthread_t thread;
    if (pthread_create(&thread, NULL, work_once, NULL) == 0)
        pthread_join(thread, NULL);
}
