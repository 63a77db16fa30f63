/* The ways in which programs use locks, one to a run, with counts and times that are known.
 * usage: habits NAME */
#include <errno.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#define NAMED static __attribute__((noinline))
#define CHECK(condition) ((condition) ? (void)0 : abort())

enum { THREADS = 3, TURNS = 1000, BUCKETS = 256, CROWD = 4096, NAP_MICROSECONDS = 50000 };

typedef struct {
    long hits;
    struct {
        long count;
        pthread_mutex_t mutex;
    } stats;
} HabitWorker;

static pthread_mutex_t outer_lock = PTHREAD_MUTEX_INITIALIZER, inner_lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_mutex_t again_lock = PTHREAD_RECURSIVE_MUTEX_INITIALIZER_NP;
static pthread_mutex_t checked_lock = PTHREAD_ERRORCHECK_MUTEX_INITIALIZER_NP;
static pthread_cond_t condition = PTHREAD_COND_INITIALIZER;
static pthread_barrier_t barrier;
static struct {
    int version;
    pthread_rwlock_t lock;
} settings = {0, PTHREAD_RWLOCK_INITIALIZER};
static pthread_spinlock_t spin_lock;
static pthread_mutex_t *volatile bucket_locks;
static HabitWorker *volatile workers;

NAMED void touch(pthread_mutex_t *mutex, int times)
{
    for (int i = 0; i < times; i++)
        CHECK(pthread_mutex_lock(mutex) == 0 && pthread_mutex_unlock(mutex) == 0);
}

NAMED pthread_mutex_t *new_mutex(void)
{
    pthread_mutex_t *mutex = malloc(sizeof(pthread_mutex_t));
    CHECK(mutex && pthread_mutex_init(mutex, NULL) == 0);
    return mutex;
}

static void in_threads(void *(*function)(void *), void *argument, size_t stride)
{
    pthread_t threads[THREADS];
    for (size_t i = 0; i < THREADS; i++)
        CHECK(pthread_create(&threads[i], NULL, function, (char *)argument + i * stride) == 0);
    for (size_t i = 0; i < THREADS; i++)
        pthread_join(threads[i], NULL);
}

NAMED void *serve(void *argument)
{
    HabitWorker *self = argument;
    for (int i = 0; i < TURNS; i++) {
        pthread_mutex_t *bucket = &bucket_locks[1 + i % (BUCKETS - 1)];
        pthread_mutex_lock(bucket);
        touch(&inner_lock, 1);
        pthread_mutex_unlock(bucket);
        touch(&self->stats.mutex, 2);
        CHECK((i % 10 ? pthread_rwlock_rdlock(&settings.lock) : pthread_rwlock_wrlock(&settings.lock)) == 0);
        pthread_rwlock_unlock(&settings.lock);
        CHECK(pthread_spin_lock(&spin_lock) == 0 && pthread_spin_unlock(&spin_lock) == 0);
    }
    return NULL;
}

NAMED void kinds(void)
{
    bucket_locks = calloc(BUCKETS, sizeof(pthread_mutex_t));
    workers = calloc(THREADS, sizeof *workers);
    CHECK(bucket_locks && workers && pthread_spin_init(&spin_lock, PTHREAD_PROCESS_PRIVATE) == 0);
    for (int i = 0; i < BUCKETS; i++)
        pthread_mutex_init(&bucket_locks[i], NULL);
    for (int i = 0; i < THREADS; i++)
        pthread_mutex_init(&workers[i].stats.mutex, NULL);
    in_threads(serve, workers, sizeof *workers);
    for (int i = 0; i < THREADS; i++)
        touch(&workers[i].stats.mutex, 1);
}

NAMED void *through_wrappers(void *shared)
{
    pthread_mutex_t *own = new_mutex();
    touch(own, 4 * TURNS);
    touch(shared, TURNS);
    pthread_barrier_wait(&barrier);
    free(own);
    return NULL;
}

NAMED void wrappers(void)
{
    pthread_mutex_t *shared = new_mutex();
    pthread_barrier_init(&barrier, NULL, THREADS);
    in_threads(through_wrappers, shared, 0);
    free(shared);
}

NAMED void *work_alike(void *unused)
{
    touch(&inner_lock, 50 * TURNS);
    return unused;
}

/* The first thread sweeps up, under a lock of its own. */
NAMED void sweeper(void)
{
    in_threads(work_alike, &barrier, 0);
    for (int i = 0; i < TURNS; i++) {
        CHECK(pthread_mutex_lock(&outer_lock) == 0 && pthread_mutex_lock(&inner_lock) == 0);
        CHECK(pthread_mutex_unlock(&outer_lock) == 0 && pthread_mutex_unlock(&inner_lock) == 0);
    }
}

NAMED void *touch_once(void *unused)
{
    touch(&inner_lock, 1);
    return unused;
}

NAMED void churn(void)
{
    for (int i = 0; i < TURNS / 50; i++)
        in_threads(touch_once, &barrier, 0);
}

NAMED void forks(void)
{
    pthread_mutex_t *shared =
        mmap(NULL, sizeof(pthread_mutex_t), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    pthread_mutexattr_t attributes;
    pthread_mutexattr_init(&attributes);
    pthread_mutexattr_setpshared(&attributes, PTHREAD_PROCESS_SHARED);
    CHECK(shared != MAP_FAILED && pthread_mutex_init(shared, &attributes) == 0);
    touch(&inner_lock, 1);
    pthread_mutex_lock(&outer_lock);
    pid_t child = fork();
    pthread_mutex_unlock(&outer_lock);
    touch(&inner_lock, TURNS);
    touch(shared, TURNS);
    if (child == 0)
        raise(SIGKILL);
    waitpid(child, NULL, 0);
}

NAMED void *hold_for_a_nap(void *unused)
{
    pthread_mutex_lock(&inner_lock);
    pthread_barrier_wait(&barrier);
    usleep(4 * NAP_MICROSECONDS);
    pthread_mutex_unlock(&inner_lock);
    return unused;
}

/* The outer lock is held for no time of its own, but through a condition's wait and another lock's. */
NAMED void waits(void)
{
    pthread_t holder;
    struct timespec until;
    pthread_barrier_init(&barrier, NULL, 2);
    pthread_mutex_lock(&outer_lock);
    clock_gettime(CLOCK_REALTIME, &until);
    until.tv_nsec += NAP_MICROSECONDS * 1000L;
    until.tv_sec += until.tv_nsec / 1000000000;
    until.tv_nsec %= 1000000000;
    CHECK(pthread_cond_timedwait(&condition, &outer_lock, &until) == ETIMEDOUT);
    pthread_mutex_unlock(&outer_lock);

    CHECK(pthread_create(&holder, NULL, hold_for_a_nap, NULL) == 0);
    pthread_barrier_wait(&barrier);
    pthread_mutex_lock(&outer_lock);
    touch(&inner_lock, 1);
    pthread_mutex_unlock(&outer_lock);
    pthread_join(holder, NULL);
}

NAMED void results(void)
{
    errno = EDOM;
    CHECK(pthread_mutex_lock(&again_lock) == 0);
    touch(&again_lock, TURNS);
    CHECK(pthread_mutex_unlock(&again_lock) == 0);
    CHECK(pthread_mutex_trylock(&checked_lock) == 0);
    CHECK(pthread_mutex_trylock(&checked_lock) == EBUSY);
    CHECK(pthread_mutex_lock(&checked_lock) == EDEADLK);
    CHECK(pthread_mutex_unlock(&checked_lock) == 0);
    CHECK(pthread_mutex_unlock(&checked_lock) == EPERM);
    CHECK(pthread_mutex_timedlock(&inner_lock, &(struct timespec){0}) == 0);
    CHECK(pthread_mutex_timedlock(&inner_lock, &(struct timespec){0}) == ETIMEDOUT);
    CHECK(pthread_mutex_unlock(&inner_lock) == 0 && errno == EDOM);
}

NAMED void *touch_the_crowd(void *unused)
{
    for (int i = 0; i < 20 * CROWD; i++) {
        touch(&bucket_locks[i % CROWD], 1);
        touch(&inner_lock, 1);
    }
    return unused;
}

/* One site takes a table that is too large to be followed exactly, and a global lock as often. */
NAMED void crowd(void)
{
    bucket_locks = calloc(CROWD, sizeof(pthread_mutex_t));
    CHECK(bucket_locks);
    in_threads(touch_the_crowd, &barrier, 0);
}

NAMED void hold_awhile(pthread_mutex_t *mutex)
{
    CHECK(pthread_mutex_lock(mutex) == 0);
    if (mutex == &inner_lock)
        sched_yield();
    CHECK(pthread_mutex_unlock(mutex) == 0);
}

NAMED void *jostle_the_crowd(void *unused)
{
    for (int i = 0; i < 10 * CROWD; i++) {
        hold_awhile(&bucket_locks[i % CROWD]);
        hold_awhile(&inner_lock);
        sched_yield();
    }
    return unused;
}

/* The same, but the global lock is often found taken. */
NAMED void jostle(void)
{
    bucket_locks = calloc(CROWD, sizeof(pthread_mutex_t));
    CHECK(bucket_locks);
    in_threads(jostle_the_crowd, &barrier, 0);
}

/* One thread finds the global lock taken, and then takes it among the table's. */
NAMED void rebuff(void)
{
    bucket_locks = calloc(CROWD, sizeof(pthread_mutex_t));
    CHECK(bucket_locks && pthread_mutex_lock(&inner_lock) == 0);
    CHECK(pthread_mutex_timedlock(&inner_lock, &(struct timespec){0}) == ETIMEDOUT);
    CHECK(pthread_mutex_unlock(&inner_lock) == 0);
    touch_the_crowd(NULL);
}

NAMED void forever(void)
{
    touch(&inner_lock, TURNS);
    puts("ready");
    fflush(stdout);
    sleep(60);
}

int main(int count, char **arguments)
{
    static const struct {
        const char *name;
        void (*function)(void);
    } habits[] = {{"kinds", kinds},     {"wrappers", wrappers}, {"forks", forks},     {"churn", churn},
                  {"sweeper", sweeper}, {"waits", waits},       {"results", results}, {"crowd", crowd},
                  {"jostle", jostle},   {"rebuff", rebuff},     {"forever", forever}};
    for (size_t i = 0; count == 2 && i < sizeof habits / sizeof *habits; i++)
        if (strcmp(arguments[1], habits[i].name) == 0) {
            habits[i].function();
            return EXIT_SUCCESS;
        }
    return EXIT_FAILURE;
}
