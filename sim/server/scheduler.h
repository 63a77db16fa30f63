/* Which task a CPU runs.
 *
 * A thread leaves its CPU when it blocks, or if another should have it: between jobs, or under
 * Engine.preempts as its timeslice ends. A woken thread takes the nearest idle CPU of its pool, an idle core
 * first, or else waits its turn. Interrupts cut into any task that is not pinned. */
#ifndef SIM_SERVER_SCHEDULER_H
#define SIM_SERVER_SCHEDULER_H

#include "sim/core/engine.h"

void scheduler_init(Engine *engine);

/* Puts a task on its CPU as the run starts, at no cost; or in line for one. */
void scheduler_start(Task *task);

/* `waker` pays for it, and is NULL for a timer. */
void scheduler_wake(Engine *engine, Task *task, Cpu *waker);

/* These take the task off the CPU, and are always false. */
bool scheduler_block(Cpu *cpu);
bool scheduler_sleep(Cpu *cpu, Picos time);
bool scheduler_give_way(Cpu *cpu);

bool scheduler_should_give_way(const Cpu *cpu);

/* At TIMER_TIMESLICE. */
void scheduler_tick(Cpu *cpu);

/* A job has joined RunQueue.interrupts; and the last of them is done. */
void scheduler_interrupt(Cpu *cpu);
bool scheduler_end_interrupt(Cpu *cpu);

/* At the CPU's turn: starts an interrupt or the next task, if one is due. Whether it now has one to run. */
bool scheduler_attend(Cpu *cpu);

#endif
