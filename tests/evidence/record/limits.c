/* Programs whose limit on many CPUs is not in the mean hold of a mutex.
 * usage: limits NAME [PLUGIN]... */
#include <dlfcn.h>
#include <pthread.h>
#include <sched.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <time.h>
#include <unistd.h>

#define NAMED static __attribute__((noinline))
#define CHECK(condition) ((condition) ? (void)0 : abort())

enum { THREADS = 3, TURNS = 20000, BUCKETS = 1024, HOT_PERCENT = 15, MILLION = 1000000, FEW_TURNS = 60 };

static const double flush_seconds = 0.02, turn_seconds = 0.001;
static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER, buckets[BUCKETS];
static pthread_cond_t condition = PTHREAD_COND_INITIALIZER, room = PTHREAD_COND_INITIALIZER;
static pthread_mutex_t *volatile objects, *volatile pair[2];
static int tokens;
static char **plugins;

static void compute(double seconds)
{
    double start = 0;
    for (struct timespec now; clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now) == 0;) {
        double used = (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
        start = start > 0 ? start : used;
        if (used - start >= seconds)
            return;
    }
}

NAMED void hold(pthread_mutex_t *lock, double seconds)
{
    CHECK(pthread_mutex_lock(lock) == 0);
    if (seconds > 0)
        compute(seconds);
    CHECK(pthread_mutex_unlock(lock) == 0);
}

static void in_threads(void *(*routine)(void *))
{
    pthread_t threads[THREADS];
    for (size_t i = 0; i < THREADS; i++)
        CHECK(pthread_create(&threads[i], NULL, routine, NULL) == 0);
    for (size_t i = 0; i < THREADS; i++)
        pthread_join(threads[i], NULL);
}

NAMED void *flush_rarely(void *unused)
{
    for (int i = 1; i <= TURNS; i++)
        hold(&buckets[i % BUCKETS], i % (TURNS / 2) ? 0 : flush_seconds);
    return unused;
}

NAMED void *favour_a_bucket(void *unused)
{
    for (int i = 0; i < 5 * TURNS; i++)
        hold(&buckets[i % 100 < HOT_PERCENT ? 0 : 1 + i % (BUCKETS - 1)], 0);
    return unused;
}

NAMED void *sleep_holding(void *unused)
{
    for (int i = 0; i < FEW_TURNS; i++)
        CHECK(pthread_mutex_lock(&mutex) == 0 && usleep(1000) == 0 && pthread_mutex_unlock(&mutex) == 0);
    return unused;
}

/* The lock has long been this thread's own when the others come, and only then is it held for long. */
static void share_late(void)
{
    for (int i = 0; i < TURNS; i++)
        hold(&mutex, 0);
    in_threads(sleep_holding);
    for (int i = 1; i <= TURNS; i++)
        hold(&mutex, i % (TURNS / 8) ? 0 : turn_seconds);
}

/* A semaphore, which with one token is a lock. */
NAMED void *take_tokens(void *unused)
{
    for (int i = 0; i < FEW_TURNS; i++) {
        pthread_mutex_lock(&mutex);
        while (!tokens)
            pthread_cond_wait(&condition, &mutex);
        tokens--;
        pthread_mutex_unlock(&mutex);
        compute(turn_seconds);
        usleep(100);
        pthread_mutex_lock(&mutex);
        tokens++;
        pthread_mutex_unlock(&mutex);
        pthread_cond_signal(&condition);
        usleep(100);
    }
    return unused;
}

/* Each consumer comes back to the mutex as a built lock's holder would, and while it works alone none
 * overlaps. */
NAMED void *consume(void *unused)
{
    for (int i = 0; i < TURNS / THREADS; i++) {
        pthread_mutex_lock(&mutex);
        while (!tokens)
            pthread_cond_wait(&condition, &mutex);
        if (--tokens == FEW_TURNS)
            pthread_cond_signal(&room);
        pthread_mutex_unlock(&mutex);
        compute(turn_seconds / 200);
    }
    return unused;
}

NAMED void *produce(void *unused)
{
    for (int i = 0; i < TURNS / THREADS * THREADS; i++) {
        pthread_mutex_lock(&mutex);
        while (tokens > 4 * FEW_TURNS)
            pthread_cond_wait(&room, &mutex);
        tokens++;
        pthread_cond_signal(&condition);
        pthread_mutex_unlock(&mutex);
    }
    return unused;
}

static void queue(void)
{
    pthread_t producer;
    CHECK(pthread_create(&producer, NULL, produce, NULL) == 0);
    in_threads(consume);
    pthread_join(producer, NULL);
}

NAMED void *visit_objects(void *unused)
{
    for (int i = 0; i < MILLION / 2; i++)
        hold(&objects[i], 0);
    return unused;
}

NAMED void *visit_pair(void *unused)
{
    for (int i = 0; i < TURNS; i++)
        hold(pair[i % 4 == 0], 0);
    return unused;
}

NAMED void construct(pthread_mutex_t *lock)
{
    CHECK(pthread_mutex_init(lock, NULL) == 0);
}

/* Only the stack leads to them, so they have no names. */
NAMED void open_log(pthread_mutex_t *lock)
{
    volatile char frame[256] = {0};
    construct(lock + frame[0]);
    pair[0] = lock + frame[1];
}

NAMED void open_cache(pthread_mutex_t *lock)
{
    volatile char frame[256] = {0};
    construct(lock + frame[0]);
    pair[1] = lock + frame[1];
}

static void wrapped(void)
{
    static pthread_mutex_t adaptive = PTHREAD_ADAPTIVE_MUTEX_INITIALIZER_NP;
    static pthread_rwlock_t fair = PTHREAD_RWLOCK_WRITER_NONRECURSIVE_INITIALIZER_NP;
    pthread_mutex_t locks[2];
    open_log(&locks[0]);
    open_cache(&locks[1]);
    in_threads(visit_pair);
    pair[0] = pair[1] = NULL;
    hold(&adaptive, 0);
    CHECK(pthread_rwlock_rdlock(&fair) == 0 && pthread_rwlock_unlock(&fair) == 0);
}

static void many(void)
{
    CHECK(objects = calloc(MILLION / 2, sizeof(pthread_mutex_t)));
    for (int i = 0; i < MILLION / 2; i++)
        construct(&objects[i]);
    in_threads(visit_objects);
}

static void reload(void)
{
    for (int turns = TURNS; *plugins; plugins++, turns *= 2) {
        void *plugin = dlopen(*plugins, RTLD_NOW);
        void (*work)(void) = plugin ? __extension__(void (*)(void)) dlsym(plugin, "plugin_work") : NULL;
        CHECK(work);
        for (int i = 0; i < turns; i++)
            work();
        dlclose(plugin);
    }
}

NAMED void *sweep(void *unused)
{
    while (usleep(10000) == 0)
        hold(&mutex, flush_seconds);
    return unused;
}

NAMED void *serve_between_sweeps(void *unused)
{
    for (int i = 0; i < TURNS / 100; i++) {
        compute(turn_seconds / 10);
        hold(&mutex, 0);
    }
    return unused;
}

/* The sweeper goes on until it has used more CPU time than the pool. */
static void swept(void)
{
    pthread_t sweeper;
    clockid_t clock;
    CHECK(pthread_create(&sweeper, NULL, sweep, NULL) == 0 && pthread_getcpuclockid(sweeper, &clock) == 0);
    in_threads(serve_between_sweeps);
    for (struct timespec used = {0}; !used.tv_sec && used.tv_nsec < 400L * MILLION; usleep(20000))
        CHECK(clock_gettime(clock, &used) == 0);
}

NAMED void *tick(void *unused)
{
    while (usleep(5000) == 0) {
        hold(&mutex, 0);
        hold(&buckets[1], turn_seconds / 100);
    }
    return unused;
}

NAMED void *answer(void *unused)
{
    for (int i = 0; i < 2 * FEW_TURNS; i++)
        hold(&buckets[0], turn_seconds);
    return unused;
}

/* After a long start-up it serves once, when the file "go" appears, and then makes the file "done". */
static void server(void)
{
    pthread_t timer;
    hold(&buckets[0], 20 * flush_seconds);
    CHECK(pthread_create(&timer, NULL, tick, NULL) == 0);
    int listener = socket(AF_UNIX, SOCK_STREAM, 0);
    struct sockaddr_un address = {AF_UNIX, "socket"};
    CHECK(bind(listener, (struct sockaddr *)&address, sizeof address) == 0 && listen(listener, 1) == 0);
    while (access("go", F_OK) != 0)
        usleep(20000);
    in_threads(answer);
    CHECK(rename("go", "done") == 0);
    sleep(FEW_TURNS);
}

int main(int count, char **arguments)
{
    static const struct {
        const char *name;
        void *(*routine)(void *);
        void (*function)(void);
        int tokens;
    } programs[] = {{"flush", .routine = flush_rarely},
                    {"hot", .routine = favour_a_bucket},
                    {"sleep", .routine = sleep_holding},
                    {"built", take_tokens, .tokens = 1},
                    {"semaphore", take_tokens, .tokens = 2},
                    {"late", .function = share_late},
                    {"queue", .function = queue},
                    {"wrapped", .function = wrapped},
                    {"swept", .function = swept},
                    {"many", .function = many},
                    {"reload", .function = reload},
                    {"server", .function = server}};
    for (size_t i = 0; count >= 2 && i < sizeof programs / sizeof *programs; i++)
        if (strcmp(arguments[1], programs[i].name) == 0) {
            tokens = programs[i].tokens;
            plugins = arguments + 2;
            programs[i].routine ? in_threads(programs[i].routine) : programs[i].function();
            return EXIT_SUCCESS;
        }
    return EXIT_FAILURE;
}
