/* What happens next. Events are in a total order: by time; timers before CPUs; timers by ticket, and CPUs
 * by number. A CPU has at most one event, so CPUs are the leaves of a tournament tree. */
#ifndef SIM_CORE_AGENDA_H
#define SIM_CORE_AGENDA_H

#include "sim/core/tally.h"

enum { AGENDA_CPU_BITS = 12 };

#define NEVER ((Picos)(UINT64_MAX >> AGENDA_CPU_BITS))

_Static_assert(LIMIT_CPUS <= 1 << AGENDA_CPU_BITS, "a key holds a CPU's number");
_Static_assert(LIMIT_SIMULATED_SECONDS * 1000000000000 < NEVER, "a key holds any time in a run");

typedef struct {
    Picos time;
    uint32_t ticket;
} Timer;

typedef struct {
    uint64_t *keys; /* time, then CPU; node n is the least of nodes 2n and 2n + 1 */
    uint32_t leaves;
    Timer *timers; /* a binary heap from index 1 */
    uint32_t timer_count, timer_capacity;
} Agenda;

void agenda_init(Agenda *agenda, uint32_t cpus);
void agenda_free(Agenda *agenda);
void agenda_add_timer(Agenda *agenda, Picos time, uint32_t ticket);
uint32_t agenda_take_timer(Agenda *agenda);

static inline Picos agenda_timer_time(const Agenda *agenda)
{
    return agenda->timers[1].time;
}

static inline Picos agenda_key_time(uint64_t key)
{
    return (Picos)(key >> AGENDA_CPU_BITS);
}

static inline uint32_t agenda_key_cpu(uint64_t key)
{
    return (uint32_t)(key & ((1U << AGENDA_CPU_BITS) - 1));
}

static inline uint64_t agenda_first(const Agenda *agenda)
{
    return agenda->keys[1];
}

static inline Picos agenda_cpu_time(const Agenda *agenda)
{
    return agenda_key_time(agenda_first(agenda));
}

/* The first key of all the other CPUs. */
static inline uint64_t agenda_first_but(const Agenda *agenda, uint32_t cpu)
{
    uint64_t key = UINT64_MAX;
    for (size_t node = (size_t)agenda->leaves + cpu; node > 1; node /= 2)
        key = agenda->keys[node ^ 1] < key ? agenda->keys[node ^ 1] : key;
    return key;
}

/* Always agenda_first(). But where `guess` is right the result does not depend on the tree, so the host can
 * start on the next event before it has finished the last. The empty statements keep the compiler from seeing
 * through that. */
static inline uint64_t agenda_first_guessed(const Agenda *agenda, uint64_t guess)
{
    uint64_t copy = guess;
    __asm__("" : "+r"(copy));
    if (__builtin_expect(copy != agenda_first(agenda), 0)) {
        guess = agenda_first(agenda);
        __asm__ volatile("" : "+r"(guess));
    }
    return guess;
}

static inline void agenda_set_cpu(Agenda *agenda, uint32_t cpu, Picos time)
{
    uint64_t *keys = agenda->keys;
    uint64_t key = (uint64_t)(time < NEVER ? time : NEVER) << AGENDA_CPU_BITS | cpu;
    size_t node = (size_t)agenda->leaves + cpu;
    for (; node > 1; node /= 2) {
        uint64_t rival = keys[node ^ 1];
        keys[node] = key;
        key = rival < key ? rival : key;
    }
    keys[1] = key;
}

static inline Picos picos_max(Picos a, Picos b)
{
    return a > b ? a : b;
}

static inline Picos picos_min(Picos a, Picos b)
{
    return a < b ? a : b;
}

/* What is longer than any run is as good as NEVER. */
static inline Picos picos_from_seconds(double seconds)
{
    double picos = seconds * PICOS_PER_SECOND + 0.5;
    return picos < (double)NEVER ? (Picos)picos : NEVER;
}

static inline double picos_to_seconds(Picos picos)
{
    return (double)picos / PICOS_PER_SECOND;
}

#endif
