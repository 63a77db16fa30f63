/* Who has a busy line next.
 *
 * Hardware refuses and retries requests for a busy line, so they are served in no order. But those of one
 * group reach the line together: when it arrives there, they are served before the request of another group
 * gets through. */
#ifndef SIM_MEMORY_ARBITER_H
#define SIM_MEMORY_ARBITER_H

#include "sim/core/clock.h"

/* Lent to a line while more than one CPU waits for it. */
typedef struct LineQueue {
    CpuTag *waiters; /* the last `near` of them go first */
    uint32_t near;
    CpuTag holder; /* in whose group the line is; 0 if that is not known */
    Picos arrival; /* there: who asks later has missed this visit */
} LineQueue;

void arbiter_init(Engine *engine);

/* Always false: the CPU is resumed when its transfer may start. */
bool arbiter_wait(Cpu *cpu, Line *line, unsigned access);

/* Spinners ask again as soon as they lose the line. */
void arbiter_rouse_parked(Engine *engine, Line *line);

/* The line, for which others wait, is on its way to `cpu` from another group. */
void arbiter_note_crossing(Cpu *cpu, Line *line, Picos arrival);

/* Chooses among those that wait; there must be one. */
void arbiter_call_next(Engine *engine, Line *line);

#endif
