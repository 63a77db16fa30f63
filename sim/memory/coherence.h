/* Cachelines moving between CPUs. docs/model.md gives the rules and the evidence for them.
 *
 * A line has an owner or sharers, and serves one transfer at a time. Its new state is
 * recorded when a transfer starts, so a miss on a line that is not busy needs no second event. */
#ifndef SIM_MEMORY_COHERENCE_H
#define SIM_MEMORY_COHERENCE_H

#include "sim/core/clock.h"
#include "sim/memory/sharers.h"

typedef enum {
    ACCESS_LOAD = 0,
    ACCESS_STORE = 1,
    ACCESS_ATOMIC = 3,
    /* Added when the caller acts on the value. It is then resumed as the line arrives, having seen what the
     * old owner did meanwhile. */
    ACCESS_VALUED = 4,
} Access;

void coherence_init(Engine *engine);

/* The two halves of line_access(): at the CPU's turn, by Access; and after it has waited for the line. */
extern bool (*const line_accessors[])(Cpu *cpu, LineRef ref);
bool line_resume(Cpu *cpu, LineRef ref, unsigned access);

/* Spins, without events, until the CPU loses the line or `deadline` comes. Always false: the caller goes on
 * by calling line_access() with the same `access`. */
bool line_park(Cpu *cpu, Line *line, unsigned access, Picos deadline);

static inline Picos access_cost(const Costs *costs, unsigned access)
{
    return (access & ACCESS_ATOMIC) == ACCESS_ATOMIC ? costs->atomic : costs->hit;
}

/* Knuth's linear congruential generator: only the upper half is any good, and it is all that is used. */
static inline uint64_t coherence_random(Engine *engine)
{
    engine->coherence_random = engine->coherence_random * 6364136223846793005U + 1442695040888963407U;
    return engine->coherence_random;
}

static inline Picos line_startable_at(const Line *line, unsigned access)
{
    return access & ACCESS_STORE ? line->writable_at : line->readable_at;
}

/* True once the access is made. The caller may then act on the value, as if at that instant. */
static ALWAYS_INLINE bool line_access(Cpu *cpu, LineRef ref, unsigned access)
{
    const Engine *engine = cpu->engine;
    if (RARELY(cpu->phase != CPU_RUNNING))
        return line_resume(cpu, ref, access);
    if (cpu->now > engine->now) {
        /* An owner needs no turn for as long as nobody could take the line from it. */
        if (ref.line->owner != cpu->tag || ref.line->next ||
            cpu->now >= picos_max(engine->now, ref.line->writable_at) + engine->costs.sure_keep)
            return cpu_yield(cpu);
    }
    return line_accessors[access](cpu, ref);
}

#endif
