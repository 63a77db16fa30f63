/* A server in miniature, with one planted global lock and a private one that is busier in every way.
 * usage: planted THREADS REQUESTS_EACH */
#include <pthread.h>
#include <stdint.h>
#include <stdlib.h>

/* Steps of work. The journal is held for a twentieth of a request, so it allows some 20 CPUs' worth. */
enum { JOURNAL_STEPS = 200, OWN_STEPS = 400, OWN_USES = 4, PARSE_STEPS = 2200, MOST_THREADS = 64 };

typedef struct {
    _Alignas(128) pthread_mutex_t own_lock;
    pthread_t thread;
    uint64_t state;
} PlantedThread;

static pthread_mutex_t journal_lock = PTHREAD_MUTEX_INITIALIZER;
static PlantedThread planted_threads[MOST_THREADS];
static long requests_each;

static inline __attribute__((always_inline)) void work(PlantedThread *self, int steps)
{
    uint64_t state = self->state;
    for (int i = 0; i < steps; i++)
        state = state * state + 1;
    self->state = state;
}

static __attribute__((noinline)) void parse_request(PlantedThread *self)
{
    work(self, PARSE_STEPS);
}

static __attribute__((noinline)) void count_request(PlantedThread *self)
{
    pthread_mutex_lock(&self->own_lock);
    work(self, OWN_STEPS);
    pthread_mutex_unlock(&self->own_lock);
}

static __attribute__((noinline)) void append_journal(PlantedThread *self)
{
    pthread_mutex_lock(&journal_lock);
    work(self, JOURNAL_STEPS);
    pthread_mutex_unlock(&journal_lock);
}

static void *serve(void *self)
{
    for (long i = 0; i < requests_each; i++) {
        parse_request(self);
        for (int use = 0; use < OWN_USES; use++)
            count_request(self);
        append_journal(self);
    }
    return NULL;
}

int main(int count, char **arguments)
{
    long threads = count == 3 ? strtol(arguments[1], NULL, 10) : 0;
    if (threads < 1 || threads > MOST_THREADS)
        return EXIT_FAILURE;
    requests_each = strtol(arguments[2], NULL, 10);
    for (long i = 0; i < threads; i++) {
        PlantedThread *each = &planted_threads[i];
        if (pthread_mutex_init(&each->own_lock, NULL) != 0 ||
            pthread_create(&each->thread, NULL, serve, each) != 0)
            return EXIT_FAILURE;
    }
    for (long i = 0; i < threads; i++)
        pthread_join(planted_threads[i].thread, NULL);
    return EXIT_SUCCESS;
}
