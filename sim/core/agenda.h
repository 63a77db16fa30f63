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

static inline Picos agenda_cpu_time(const Agenda *agenda)
{
    return (Picos)(agenda->keys[1] >> AGENDA_CPU_BITS);
}

static inline uint32_t agenda_cpu(const Agenda *agenda)
{
    return (uint32_t)(agenda->keys[1] & ((1U << AGENDA_CPU_BITS) - 1));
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
