/* Recording a window of the run. Callers test Engine.tracing first, so that it costs nothing when off. */
#ifndef SIM_CORE_TRACE_H
#define SIM_CORE_TRACE_H

#include "sim/core/engine.h"

void trace_begin(Engine *engine);

/* The CPU is about to spend `time` at `step`. */
void trace_span(Cpu *cpu, const Step *step, TimeKind kind, Picos time);

/* Fills in who and at which step, then records the event. */
void trace_add(Cpu *cpu, const Step *step, TraceEvent event);

void trace_call_done(Cpu *cpu);

void trace_hit(Cpu *cpu, const Line *line);

/* Once the line is in its new state. */
void trace_transfer(Cpu *cpu, const Line *line, uint32_t from, Picos asked, Picos arrival);

#endif
