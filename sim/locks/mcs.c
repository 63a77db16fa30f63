/* The queue lock of Mellor-Crummey and Scott (TOCS 1991): each waiter spins on a line of its own. */
#include "sim/locks/lock.h"

bool mcs_join_queue(Cpu *cpu, Section *section)
{
    LockWord *word = section->word;
    RESUMABLE(section->inner_point);
    STORE(lock_node(section));
    section->successor = NULL;
    section->granted = false;
    ATOMIC(section->spot);
    section->predecessor = word->tail;
    word->tail = section;
    if (section->predecessor) {
        lock_contend(cpu, section);
        STORE(lock_node(section->predecessor));
        section->predecessor->successor = section;
        SPIN_UNTIL(lock_node(section), section->granted);
    }
    FINISHED;
}

static bool release(Cpu *cpu, Section *section)
{
    LockWord *word = section->word;
    RESUMABLE(section->point);
    LOAD(lock_node(section));
    if (!section->successor) {
        ATOMIC(section->spot);
        if (word->tail == section)
            word->tail = NULL;
        else /* a waiter has swapped itself in, and has yet to link itself */
            SPIN_UNTIL(lock_node(section), section->successor);
    }
    if (section->successor) {
        STORE(lock_node(section->successor));
        section->successor->granted = true;
    }
    FINISHED;
}

const LockAlgorithm mcs_lock = {mcs_join_queue, release};
