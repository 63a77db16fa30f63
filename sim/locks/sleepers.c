#include "sim/locks/sleepers.h"

#include "sim/server/scheduler.h"

bool sleepers_join(Cpu *cpu, Section *section, Sleepers *queue, Sleeper *me, bool at_front)
{
    lock_contend(cpu, section);
    me->section = section;
    me->next = at_front ? queue->first : NULL;
    if (queue->first && !at_front)
        queue->last->next = me;
    else
        queue->first = me;
    if (!me->next)
        queue->last = me;
    return scheduler_block(cpu);
}

void sleepers_wake_first(Cpu *cpu, Sleepers *queue)
{
    Sleeper *first = queue->first;
    queue->first = first->next;
    if (!queue->first)
        queue->last = NULL;
    first->woken = true;
    scheduler_wake(cpu->engine, first->section->task, cpu);
}
