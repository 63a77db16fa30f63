#include "sim/server/ceilings.h"

#include <math.h>

#include "sim/core/clock.h"

/* Unused passes are saved up to this many for each CPU, so that a ceiling delays nobody until it is reached.
 */
enum { SAVED_PER_CPU = 4 };

typedef struct Turnstile {
    double interval, most_saved; /* in picoseconds, as are the rest */
    double opens, busy;
} Turnstile;

void ceilings_init(Engine *engine)
{
    const Program *program = engine->program;
    engine->turnstiles = ARENA_NEW(&engine->arena, Turnstile, program->ceiling_count);
    for (uint32_t i = 0; i < program->ceiling_count; i++) {
        double interval = fmin(1 / program->ceilings[i].rate, LIMIT_SIMULATED_SECONDS) * PICOS_PER_SECOND;
        engine->turnstiles[i] =
            (Turnstile){.interval = interval, .most_saved = interval * SAVED_PER_CPU * engine->cpu_count};
    }
}

/* Passes are counted by the engine's clock, which never goes back, so none has to wait for its CPU's turn. */
bool ceiling_pass(Cpu *cpu, Step *step)
{
    const Engine *engine = cpu->engine;
    Turnstile *turnstile = &engine->turnstiles[step->op->target];
    double opens = fmax(turnstile->opens, (double)engine->now - turnstile->most_saved);
    turnstile->opens = opens + turnstile->interval;
    turnstile->busy += turnstile->interval;
    cpu->task->step++;
    if (opens <= (double)cpu->now)
        return true;
    cpu_idle_until(cpu, (Picos)fmin(opens, (double)engine->end_at + 1));
    cpu->hideable = 0;
    return cpu_yield(cpu);
}

Picos ceiling_take_busy(Engine *engine, uint32_t ceiling)
{
    Picos busy = (Picos)fmin(engine->turnstiles[ceiling].busy, (double)engine->end_at);
    engine->turnstiles[ceiling].busy = 0;
    return busy;
}
