/* Probes of the kernel's scheduler. Their threads sleep or share a CPU by design, so their share of the CPU
 * says nothing of how busy the host is, and is not passed on. */
#include "base/instructions.h"
#include "calibrate/probes/futex.h"
#include "calibrate/probes/probe.h"
#include "study/statistics/median.h"

enum { MOST_TIMES = 1024, SWITCHES_PER_BATCH = 16, SLICES_WANTED = 6, GAME_OVER = 2 };

#define TIME_TO_FALL_ASLEEP 20e-6
#define SHORTEST_SLICE 100e-6
#define LONGEST_WAIT_FOR_SLICES 0.25

typedef struct {
    atomic_uint turn; /* the member that may run, or GAME_OVER */
    double duration;
    _Atomic double stamp;
    double times[MOST_TIMES];
    atomic_size_t count;
} Relay;

static void relay_pass(Relay *relay, unsigned to)
{
    atomic_store(&relay->turn, to);
    futex_wake_one(&relay->turn);
}

static bool relay_await(Relay *relay, unsigned member)
{
    unsigned turn;
    while ((turn = atomic_load(&relay->turn)) != member && turn != GAME_OVER)
        futex_wait(&relay->turn, turn);
    return turn == member;
}

static void relay_wake(void *context, uint32_t member)
{
    Relay *relay = context;
    if (member == 1) {
        while (relay_await(relay, 1)) {
            relay->times[relay->count++] = wall_seconds() - relay->stamp;
            atomic_store(&relay->turn, 0);
        }
        return;
    }
    for (double end = wall_seconds() + relay->duration; relay->count < MOST_TIMES && wall_seconds() < end;) {
        for (double asleep = wall_seconds() + TIME_TO_FALL_ASLEEP; wall_seconds() < asleep;)
            continue;
        relay->stamp = wall_seconds();
        relay_pass(relay, 1);
        while (atomic_load(&relay->turn) == 1)
            continue;
    }
    relay_pass(relay, GAME_OVER);
}

static void relay_switch(void *context, uint32_t member)
{
    Relay *relay = context;
    if (member == 1) {
        while (relay_await(relay, 1))
            relay_pass(relay, 0);
        return;
    }
    for (double start = wall_seconds(), end = start + relay->duration;
         relay->count < MOST_TIMES && start < end;) {
        for (int i = 0; i < SWITCHES_PER_BATCH / 2; i++) {
            relay_pass(relay, 1);
            relay_await(relay, 0);
        }
        double now = wall_seconds();
        relay->times[relay->count++] = (now - start) / SWITCHES_PER_BATCH;
        start = now;
    }
    relay_pass(relay, GAME_OVER);
}

/* A slice ends when the thread finds that the other has run. */
static void relay_compete(void *context, uint32_t member)
{
    Relay *relay = context;
    double start = wall_seconds(), last = start, end = start + LONGEST_WAIT_FOR_SLICES;
    atomic_store(&relay->turn, member);
    while (relay->count < SLICES_WANTED && last < end) {
        double now = wall_seconds();
        if (atomic_exchange(&relay->turn, member) != member) {
            if (last - start > SHORTEST_SLICE)
                relay->times[relay->count++] = last - start;
            start = now = wall_seconds();
        }
        last = now;
    }
}

static bool probe_relay(ProbePlan plan, uint32_t second_cpu, TeamWork *work, Reading *reading, Error *error)
{
    Relay relay = {.duration = plan.duration};
    plan.cpus[1] = second_cpu;
    if (!probe_run(&plan, 2, work, &relay, reading, error))
        return false;
    reading->value = median_of(relay.times, relay.count);
    reading->outcome.cpu_share = 1;
    return true;
}

bool probe_wake(const ProbePlan *plan, Reading *reading, Error *error)
{
    return probe_relay(*plan, plan->cpus[1], relay_wake, reading, error);
}

bool probe_switch(const ProbePlan *plan, Reading *reading, Error *error)
{
    return probe_relay(*plan, plan->cpus[0], relay_switch, reading, error);
}

bool probe_timeslice(const ProbePlan *plan, Reading *reading, Error *error)
{
    return probe_relay(*plan, plan->cpus[0], relay_compete, reading, error);
}
