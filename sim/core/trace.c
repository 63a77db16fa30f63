#include "sim/core/trace.h"

#include "sim/locks/lock.h"
#include "sim/memory/sharers.h"

void trace_begin(Engine *engine)
{
    engine->tracing = engine->plan.trace_events > 0;
    for (uint32_t cpu = 0; cpu < engine->cpu_count; cpu++)
        engine->cpus[cpu].last_span = NONE;
}

static uint32_t op_of(const Engine *engine, const Step *step)
{
    return step == engine->between ? NONE : (uint32_t)(step - engine->steps);
}

void trace_add(Cpu *cpu, const Step *step, TraceEvent event)
{
    Engine *engine = cpu->engine;
    Tally *tally = engine->tally;
    event.cpu = cpu->id;
    event.thread = cpu->task->id;
    event.op = op_of(engine, step);
    *ARRAY_PUSH(tally->trace, tally->trace_count) = event;
    engine->tracing = tally->trace_count < engine->plan.trace_events;
}

void trace_span(Cpu *cpu, const Step *step, TimeKind kind, Picos time)
{
    Engine *engine = cpu->engine;
    if (time == 0)
        return;
    TraceEvent *last = cpu->last_span == NONE ? NULL : &engine->tally->trace[cpu->last_span];
    if (last && last->end == cpu->now && last->op == op_of(engine, step) && last->thread == cpu->task->id &&
        last->spent == kind) {
        last->end += time;
        return;
    }
    cpu->last_span = engine->tally->trace_count;
    trace_add(cpu, step,
              (TraceEvent){.kind = step == engine->between ? TRACE_SWITCH : TRACE_STEP,
                           .other = NONE,
                           .spent = (uint8_t)kind,
                           .start = cpu->now,
                           .end = cpu->now + time});
}

void trace_call_done(Cpu *cpu)
{
    trace_add(cpu, cpu->task->step,
              (TraceEvent){.kind = TRACE_CALL_DONE, .other = NONE, .start = cpu->now, .end = cpu->now});
}

static void trace_line(Cpu *cpu, const Line *line, TraceEvent event)
{
    const Engine *engine = cpu->engine;
    const Step *step = cpu->task->step;
    const Region *region = &engine->program->regions[step->variable->object->region];
    uintptr_t place = ((uintptr_t)line - (uintptr_t)(engine->lines + region->first_line)) / sizeof *line;
    event.instance = place < region->line_count ? (uint32_t)place : NONE;
    event.exclusive = line->owner != 0;
    event.holders = line->owner ? 1 : sharers_count(engine, line);
    event.purpose = cpu->task->passing ? cpu->task->passing->purpose : PURPOSE_PLAIN;
    trace_add(cpu, step, event);
}

void trace_hit(Cpu *cpu, const Line *line)
{
    trace_line(cpu, line, (TraceEvent){.kind = TRACE_HIT, .other = NONE, .start = cpu->now, .end = cpu->now});
}

void trace_transfer(Cpu *cpu, const Line *line, uint32_t from, Picos asked, Picos arrival)
{
    trace_line(cpu, line,
               (TraceEvent){.kind = TRACE_TRANSFER,
                            .other = from,
                            .start = asked,
                            .granted = cpu->engine->now,
                            .end = arrival});
}
