/* A CPU's own clock. It moves only through these functions, so that all of its time is accounted for. */
#ifndef SIM_CORE_CLOCK_H
#define SIM_CORE_CLOCK_H

#include "sim/core/trace.h"

static inline void cpu_spend_at(Cpu *cpu, Step *step, TimeKind kind, Picos time)
{
    if (RARELY(cpu->engine->tracing))
        trace_span(cpu, step, kind, time);
    step->counts.time[kind] += time;
    cpu->now += time;
}

static inline void cpu_spend(Cpu *cpu, TimeKind kind, Picos time)
{
    cpu_spend_at(cpu, cpu->task->step, kind, time);
}

/* As a stall, or as spinning if it has found a lock taken. */
static inline void cpu_wait_until(Cpu *cpu, Picos time)
{
    cpu_spend(cpu, (TimeKind)cpu->waiting_as, picos_max(time - cpu->now, 0));
}

static inline void cpu_idle_until(Cpu *cpu, Picos time)
{
    time = picos_max(time, cpu->now);
    cpu->idle_time += time - cpu->now;
    cpu->now = time;
}

/* The present step has just waited this long, which an out-of-order core can fill with the work that follows.
 */
static inline void cpu_may_hide(Cpu *cpu, Picos time)
{
    const Costs *costs = &cpu->engine->costs;
    if (!costs->store_overlap)
        return;
    Step *step = cpu->task->step;
    Picos overlap = step->buffered ? costs->store_overlap : costs->overlap;
    cpu->hideable = picos_min((cpu->hiding_for == step ? cpu->hideable : 0) + time, overlap);
    cpu->hiding_for = step;
}

/* The store just made would have drained from the store buffer during the work that follows. */
static inline bool cpu_post(Cpu *cpu)
{
    cpu->posted += (Picos)((double)cpu->last_store_wait * cpu->engine->costs.parallel_stores);
    cpu->last_store_wait = 0;
    return true;
}

/* The same for a store whose value the CPU does not act on: it need not have waited at all. */
static inline bool cpu_send(Cpu *cpu)
{
    Picos *waited = &cpu->task->step->counts.time[cpu->waiting_as];
    Picos spared = picos_min((Picos)((double)cpu->last_store_wait * cpu->engine->costs.parallel_stores),
                             picos_min(*waited, cpu->now - cpu->engine->now));
    *waited -= spared;
    cpu->now -= spared;
    cpu->hideable = 0;
    return true;
}

/* Arranges the CPU's next event. Always false. */
static inline bool cpu_resume_at(Cpu *cpu, Picos time)
{
    agenda_set_cpu(&cpu->engine->agenda, cpu->id, time);
    return false;
}

static inline bool cpu_yield(Cpu *cpu)
{
    return cpu_resume_at(cpu, cpu->now);
}

static inline bool cpu_turn(Cpu *cpu)
{
    return cpu->now == cpu->engine->now || cpu_yield(cpu);
}

#endif
