/* Two pinned threads with a planted hot spinlock. Prints the calls that they made in a second.
 *
 * usage: ledger shared|split SECONDS    With `split` each thread has a ledger of its own, which is the fix.
 */
#include <pthread.h>
#include <sched.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum {
    THREADS = 2,
    PARSE_STEPS = 150,
    POST_STEPS = 600,
    REPLY_STEPS = 100,
    LINE_PAIR = 128,
    CALLS_BETWEEN_CLOCKS = 1024
};

typedef struct {
    _Alignas(LINE_PAIR) pthread_spinlock_t lock;
    uint64_t balance;
} Ledger;

typedef struct {
    _Alignas(LINE_PAIR) pthread_t thread;
    Ledger *ledger;
    uint64_t calls, digest;
} Worker;

static Ledger ledgers[THREADS];
static double deadline;

/* Each step needs the one before, so the time goes with their number. */
static inline __attribute__((always_inline)) uint64_t churn(uint64_t value, int steps)
{
    for (int i = 0; i < steps; i++)
        value = (value ^ (value >> 29)) * 0x9E3779B97F4A7C15U + 1;
    return value;
}

static __attribute__((noinline)) uint64_t parse_call(uint64_t value)
{
    return churn(value, PARSE_STEPS);
}

static __attribute__((noinline)) uint64_t post_entry(Ledger *ledger, uint64_t value)
{
    pthread_spin_lock(&ledger->lock);
    value = ledger->balance = churn(ledger->balance ^ value, POST_STEPS);
    pthread_spin_unlock(&ledger->lock);
    return value;
}

static __attribute__((noinline)) uint64_t build_reply(uint64_t value)
{
    return churn(value, REPLY_STEPS);
}

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;
}

static void *serve(void *argument)
{
    Worker *worker = argument;
    for (; worker->calls % CALLS_BETWEEN_CLOCKS || now() < deadline; worker->calls++)
        worker->digest = build_reply(post_entry(worker->ledger, parse_call(worker->digest)));
    return NULL;
}

/* On the next CPU after *cpu that the process may use. */
static int start(Worker *worker, const cpu_set_t *allowed, size_t *cpu)
{
    while (*cpu < CPU_SETSIZE && !CPU_ISSET(*cpu, allowed))
        ++*cpu;
    cpu_set_t one;
    CPU_ZERO(&one);
    CPU_SET((*cpu)++, &one);
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setaffinity_np(&attributes, sizeof one, &one);
    int failure = pthread_create(&worker->thread, &attributes, serve, worker);
    pthread_attr_destroy(&attributes);
    return failure;
}

int main(int count, char **arguments)
{
    double seconds = count == 3 ? strtod(arguments[2], NULL) : 0;
    cpu_set_t allowed;
    if (!(seconds > 0) || sched_getaffinity(0, sizeof allowed, &allowed) != 0 ||
        CPU_COUNT(&allowed) < THREADS) {
        fputs("usage: ledger shared|split SECONDS, on at least two CPUs\n", stderr);
        return 2;
    }
    Worker workers[THREADS] = {0};
    for (size_t i = 0; i < THREADS; i++) {
        pthread_spin_init(&ledgers[i].lock, PTHREAD_PROCESS_PRIVATE);
        workers[i].ledger = &ledgers[strcmp(arguments[1], "split") == 0 ? i : 0];
    }
    double began = now();
    deadline = began + seconds;
    for (size_t i = 0, cpu = 0; i < THREADS; i++)
        if (start(&workers[i], &allowed, &cpu) != 0)
            return 1;
    uint64_t calls = 0;
    for (size_t i = 0; i < THREADS; i++) {
        pthread_join(workers[i].thread, NULL);
        calls += workers[i].calls;
    }
    printf("%.0f\n", (double)calls / (now() - began));
    return 0;
}
