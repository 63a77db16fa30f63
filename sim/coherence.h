/* Cachelines moving between CPUs. docs/model.md gives the rules and the evidence for them.
 *
 * A line has an owner or sharers, and serves one transfer at a time. Its new state is
 * recorded when a transfer starts, so a miss on a line that is not busy needs no second event. */
#ifndef SIM_COHERENCE_H
#define SIM_COHERENCE_H

#include "sim/clock.h"
#include "sim/sharers.h"

typedef enum {
    ACCESS_LOAD = 0,
    ACCESS_STORE = 1,
    ACCESS_ATOMIC = 3,
    /* Added when the caller acts on the value. It is then resumed as the line arrives, having seen what the
     * old owner did meanwhile. */
    ACCESS_VALUED = 4,
} Access;

void coherence_init(Engine *engine);

bool line_miss(Cpu *cpu, Spot spot, unsigned access);
bool line_resume(Cpu *cpu, Spot spot, unsigned access);

/* Spins, without events, until the CPU loses the line or `deadline` comes. Always false: the caller goes on
 * by calling line_access() with the same `access`. */
bool line_park(Cpu *cpu, Line *line, unsigned access, Picos deadline);

/* Whether the access would have hit, had the variable a line of its own. CPUs 64 apart share a bit. */
static inline bool spot_hits_alone(Spot spot, const Cpu *cpu, unsigned access)
{
    if (!spot.alone)
        return false;
    uint64_t before = *spot.alone;
    *spot.alone = (access & ACCESS_STORE ? 0 : before) | bit_at(cpu->id);
    return *spot.alone == before;
}

static inline Picos access_cost(const Costs *costs, unsigned access)
{
    return (access & ACCESS_ATOMIC) == ACCESS_ATOMIC ? costs->atomic : costs->hit;
}

static inline bool access_finish(Cpu *cpu, unsigned access)
{
    Picos cost = access_cost(&cpu->engine->costs, access);
    cpu_spend(cpu, TIME_WORK, cost);
    cpu_may_hide(cpu, cost);
    return true;
}

static inline bool line_hit(Cpu *cpu, Spot spot, unsigned access)
{
    if (RARELY(cpu->engine->tracing))
        trace_line(cpu, spot.line,
                   (TraceEvent){.kind = TRACE_HIT, .other = NONE, .start = cpu->now, .end = cpu->now});
    spot_hits_alone(spot, cpu, access);
    spot.line->touched = cpu->now;
    return access_finish(cpu, access);
}

/* True once the access is made. The caller may then act on the value, as if at that instant. */
static inline bool line_access(Cpu *cpu, Spot spot, unsigned access)
{
    const Engine *engine = cpu->engine;
    const Line *line = spot.line;
    if (cpu->phase != CPU_RUNNING)
        return line_resume(cpu, spot, access);
    if (cpu->now != engine->now) {
        /* An owner needs no turn for as long as nobody could take the line from it. */
        Picos safe_until = picos_max(engine->now, line->writable_at) + engine->costs.sure_keep;
        if ((line->owner != cpu->tag) | (cpu->now >= safe_until))
            return cpu_yield(cpu);
    }
    bool holds = (line->owner == cpu->tag) | (!(access & ACCESS_STORE) & sharers_have(engine, line, cpu->id));
    if (holds & (cpu->now - line->touched <= engine->costs.residency))
        return line_hit(cpu, spot, access);
    return line_miss(cpu, spot, access);
}

#endif
