/* Entering and leaving critical sections: what is the same for every kind of lock. */
#ifndef SIM_LOCKS_SECTIONS_H
#define SIM_LOCKS_SECTIONS_H

#include "sim/locks/lock.h"

void locks_init(Engine *engine);

/* The steps OP_ACQUIRE, OP_RELEASE and OP_IF_FREE. Each moves the task on when it returns true. */
bool section_enter(Cpu *cpu, Step *step);
bool section_leave(Cpu *cpu, Step *step);
bool section_test(Cpu *cpu, Step *step);

/* Takes the task back to the start of its doomed transaction. */
void section_abort(Cpu *cpu);

/* Counts the part of a wait that lies between the start of counting and `until`. */
void section_count_wait(const Engine *engine, const Section *section, Picos until);

/* The section whose lock the task has found taken and does not yet hold, if any. */
static inline Section *section_awaited(const Task *task)
{
    Section *section = task->passing;
    return section && section->contended && task->step == section->step ? section : NULL;
}

static inline const char *section_name(const Engine *engine, const Section *section)
{
    return program_name(engine->program, section->plan->lock->name);
}

#endif
