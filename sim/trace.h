/* Recording a window of the run. Callers test Engine.tracing first, so that it costs nothing when off. */
#ifndef SIM_TRACE_H
#define SIM_TRACE_H

#include "sim/engine.h"

void trace_begin(Engine *engine);

/* The CPU is about to spend `time` at `step`. */
void trace_span(Cpu *cpu, const Step *step, Picos time);

/* Fills in who and at which step, then records the event. */
void trace_add(Cpu *cpu, const Step *step, TraceEvent event);

/* A hit or a transfer, once the line is in its new state. */
void trace_line(Cpu *cpu, const Line *line, TraceEvent event);

#endif
