/* The queue of threads asleep on a lock. */
#include "sim/locks/lock.h"
#include "sim/scheduler.h"

bool lock_sleep(Cpu *cpu, Section *section, bool at_front)
{
    LockWord *word = section->word;
    lock_contend(cpu, section);
    section->successor = at_front ? word->head : NULL;
    if (word->head && !at_front)
        word->tail->successor = section;
    else
        word->head = section;
    if (!section->successor)
        word->tail = section;
    return scheduler_block(cpu);
}

void lock_wake_first(Cpu *cpu, LockWord *word)
{
    Section *first = word->head;
    word->head = first->successor;
    if (!word->head)
        word->tail = NULL;
    first->granted = true;
    scheduler_wake(cpu->engine, first->task, cpu);
}
