/* The queue lock of Mellor-Crummey and Scott (TOCS 1991): each waiter spins on a line of its own. */
#include "sim/locks/mcs.h"

bool mcs_join(Cpu *cpu, Section *section, LineRef ref, McsWord *word, McsWaiter *me)
{
    RESUMABLE(me->point);
    TO(PREPARE_NODE, STORE(lock_node(section)));
    me->section = section;
    me->successor = NULL;
    me->granted = false;
    TO(JOIN_QUEUE, ATOMIC(ref));
    me->predecessor = word->tail;
    word->tail = me;
    if (me->predecessor) {
        lock_contend(cpu, section);
        TO(LINK, STORE(lock_node(me->predecessor->section)));
        me->predecessor->successor = me;
        SPIN_UNTIL(lock_node(section), me->granted);
    }
    FINISHED;
}

bool mcs_leave(Cpu *cpu, Section *section, McsWord *word, McsWaiter *me)
{
    RESUMABLE(me->point);
    TO(FIND_SUCCESSOR, LOAD(lock_node(section)));
    if (!me->successor) {
        ATOMIC(section->ref);
        if (word->tail == me)
            word->tail = NULL;
        else /* a waiter has swapped itself in, and has yet to link itself */
            SPIN_UNTIL(lock_node(section), me->successor);
    }
    if (me->successor) {
        TO(HAND_ON, STORE(lock_node(me->successor->section)));
        me->successor->granted = true;
    }
    FINISHED;
}

static bool acquire(Cpu *cpu, Section *section, LockState state)
{
    return mcs_join(cpu, section, section->ref, state.word, state.waiter);
}

static bool release(Cpu *cpu, Section *section, LockState state)
{
    return mcs_leave(cpu, section, state.word, state.waiter);
}

static bool is_free(const void *state)
{
    const McsWord *word = state;
    return !word->tail;
}

const LockAlgorithm mcs_algorithm = {acquire, release, is_free, LOCK_STATE(McsWord, McsWaiter)};
