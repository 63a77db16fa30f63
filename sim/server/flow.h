/* The way of a job through the server: interrupt, pool queue, thread, reply; and deferred and background
 * work. */
#ifndef SIM_SERVER_FLOW_H
#define SIM_SERVER_FLOW_H

#include "sim/core/engine.h"

/* Makes the threads, and starts those that need no call. */
void flow_init(Engine *engine);

/* At an OP_END: gives the task its next steps. Whether the CPU goes on. */
bool flow_advance(Cpu *cpu);

/* At an OP_DEFER. Always true. */
bool flow_defer(Cpu *cpu);

/* Timers. */
void flow_call_arrives(Engine *engine, uint32_t job);
void flow_background_arrives(Engine *engine, uint32_t background);

#endif
