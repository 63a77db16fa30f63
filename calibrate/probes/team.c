#include "calibrate/probes/team.h"

#include <pthread.h>
#include <sched.h>
#include <stdlib.h>
#include <string.h>

#include "base/instructions.h"
#include "base/memory.h"

enum { STACK_BYTES = 1 << 20, DEFAULT_PATIENCE = 60 };

typedef struct {
    const Team *team;
    atomic_uint arrived;
    atomic_bool called_off;
} StartGate;

typedef struct {
    StartGate *gate;
    uint32_t index;
    pthread_t thread;
    Counting *counting;
    Counts counts;
    double wall, cpu;
} Seat;

/* It yields, because members may share a CPU with one another or with the thread that starts them. */
static bool gate_pass(StartGate *gate)
{
    atomic_fetch_add(&gate->arrived, 1);
    while (atomic_load(&gate->arrived) < gate->team->size && !atomic_load(&gate->called_off))
        sched_yield();
    return !atomic_load(&gate->called_off);
}

static void seat_stop_counting(void *context)
{
    Seat *seat = context;
    if (seat->counting)
        seat->counts = counters_stop(seat->counting);
}

static void seat_work(Seat *seat)
{
    const Team *team = seat->gate->team;
    double wall = wall_seconds(), cpu = clock_seconds(CLOCK_THREAD_CPUTIME_ID);
    /* Real locks that deadlock spin for ever and pass no cancellation point. */
    pthread_setcanceltype(PTHREAD_CANCEL_ASYNCHRONOUS, NULL); /* NOLINT(bugprone-*,concurrency-*) */
    team->work(team->context, seat->index);
    pthread_setcanceltype(PTHREAD_CANCEL_DEFERRED, NULL);
    seat->cpu = clock_seconds(CLOCK_THREAD_CPUTIME_ID) - cpu;
    seat->wall = wall_seconds() - wall;
}

static void *seat_main(void *context)
{
    Seat *seat = context;
    const Counters *counters = seat->gate->team->counters;
    if (!gate_pass(seat->gate))
        return NULL;
    seat->counting = counters ? counters_start(0) : NULL;
    pthread_cleanup_push(seat_stop_counting, seat);
    seat_work(seat);
    pthread_cleanup_pop(1);
    return NULL;
}

/* 0, or an error number. */
static int seat_start(Seat *seat, uint32_t cpu)
{
    size_t set_bytes = CPU_ALLOC_SIZE(cpu + 1);
    cpu_set_t *set = memory_new(1, set_bytes);
    CPU_SET_S(cpu, set_bytes, set);
    pthread_attr_t attributes;
    int failure = pthread_attr_init(&attributes);
    if (!failure) {
        pthread_attr_setstacksize(&attributes, STACK_BYTES);
        failure = pthread_attr_setaffinity_np(&attributes, set_bytes, set);
        if (!failure)
            failure = pthread_create(&seat->thread, &attributes, seat_main, seat);
        pthread_attr_destroy(&attributes);
    }
    free(set);
    return failure;
}

/* False if they had to be cancelled. */
static bool seats_join(Seat *seats, uint32_t count, double patience)
{
    struct timespec deadline;
    clock_gettime(CLOCK_REALTIME, &deadline);
    long long nanoseconds = deadline.tv_nsec + (long long)(patience * 1e9);
    deadline = (struct timespec){deadline.tv_sec + nanoseconds / 1000000000, nanoseconds % 1000000000};
    uint32_t joined = 0;
    while (joined < count && pthread_timedjoin_np(seats[joined].thread, NULL, &deadline) == 0)
        joined++;
    for (uint32_t i = joined; i < count; i++)
        pthread_cancel(seats[i].thread);
    for (uint32_t i = joined; i < count; i++)
        pthread_join(seats[i].thread, NULL);
    return joined == count;
}

static TeamOutcome seats_sum(const Seat *seats, uint32_t count)
{
    TeamOutcome outcome = {.cpu_share = 1};
    for (uint32_t i = 0; i < count; i++) {
        Counts counts = seats[i].counts;
        if (isnan(counts.cpu_seconds))
            counts.cpu_seconds = seats[i].cpu;
        counts_add(&outcome.counts, counts);
        if (seats[i].wall > 0)
            outcome.cpu_share = fmin(outcome.cpu_share, seats[i].cpu / seats[i].wall);
    }
    return outcome;
}

bool team_run(const Team *team, TeamOutcome *outcome, Error *error)
{
    StartGate gate = {.team = team};
    Seat *seats = NEW(Seat, team->size);
    uint32_t started = 0;
    int failure = 0;
    while (started < team->size && !failure) {
        seats[started] = (Seat){.gate = &gate, .index = started, .counts = NO_COUNTS};
        failure = seat_start(&seats[started], team->cpus[started]);
        started += !failure;
    }
    if (failure)
        atomic_store(&gate.called_off, true);
    double patience = team->patience > 0 ? team->patience : DEFAULT_PATIENCE;
    bool ended = seats_join(seats, started, patience);
    *outcome = seats_sum(seats, started);
    free(seats);
    if (failure)
        return error_failed(error, "cannot start a thread on CPU %u: %s", team->cpus[started],
                            strerror(failure));
    if (!ended)
        return error_failed(
            error,
            "the pinned threads had not finished after %g s and were stopped: they deadlocked, "
            "or the host is too busy to run them",
            patience);
    return true;
}
