#include "sim/core/invariants.h"

#include "sim/memory/arbiter.h"
#include "sim/memory/sharers.h"
#include "sim/server/state.h"

static const char *check_line(const Engine *engine, const Line *line)
{
    if (line->owner && sharers_any(engine, line))
        return "a line has both an owner and sharers";
    for (CpuTag tag = line->parked; tag; tag = cpu_tagged(engine, tag)->next_parked) {
        if (cpu_tagged(engine, tag)->phase != CPU_PARKED)
            return "a CPU is listed as parked and is not";
        if (line->owner != tag && !sharers_have(engine, line, tag - 1U))
            return "a CPU spins on a line that it does not hold, and would never see it change";
    }
    if (line->queued && !line->next)
        return "CPUs wait for a line, and none is to have it next";
    for (uint32_t i = 0; i < line->queued; i++)
        if (cpu_tagged(engine, engine->line_queues[line->queue].waiters[i])->phase != CPU_QUEUED)
            return "a CPU is listed as waiting for a line and is not";
    return NULL;
}

static const char *check_cpu(const Engine *engine, const Cpu *cpu)
{
    bool wanted = cpu->run_queue->interrupts.jobs.count;
    for (size_t priority = 0; priority < PRIORITIES; priority++)
        wanted |= cpu->run_queue->runnable[priority].first || cpu->run_queue->pool->runnable[priority].first;
    if (cpu->idle && (wanted || cpu->task))
        return "a CPU is idle while there is work for it";
    if (!cpu->idle && cpu->phase == CPU_RUNNING && cpu->now < engine->now)
        return "a running CPU has fallen behind the clock";
    return NULL;
}

static const char *check_time(const Engine *engine)
{
    Picos unexplained = 0;
    for (const Cpu *cpu = engine->cpus; cpu < engine->cpus + engine->cpu_count; cpu++)
        unexplained += cpu->now + cpu->owed - cpu->counted_from - cpu->idle_time;
    for (const Step *step = engine->steps; step <= engine->between; step++)
        for (size_t kind = 0; kind < TIME_KINDS; kind++) {
            if (step->counts.time[kind] < 0)
                return "a step has taken less than no time";
            unexplained -= step->counts.time[kind];
        }
    return unexplained ? "the CPUs' time does not add up" : NULL;
}

void invariants_check(Engine *engine)
{
    const char *fault = check_time(engine);
    for (uint32_t line = 0; !fault && line < engine->program->line_count; line++)
        fault = check_line(engine, &engine->lines[line]);
    for (uint32_t cpu = 0; !fault && cpu < engine->cpu_count; cpu++)
        fault = check_cpu(engine, &engine->cpus[cpu]);
    if (fault)
        engine_fail(engine, "internal error at %.12f s: %s", picos_to_seconds(engine->now), fault);
}
