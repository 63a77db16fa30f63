/* Test-and-test-and-set (Rudolph and Segall, ISCA 1984), with no back-off and no fairness. */
#include "sim/locks/ttas.h"

bool ttas_acquire(Cpu *cpu, Section *section, LockState state)
{
    FlagWord *word = state.word;
    FlagWaiter *me = state.waiter;
    RESUMABLE(me->point);
    ATOMIC(section->ref);
    while (word->locked) {
        lock_contend(cpu, section);
        lock_stumble(cpu);
        SPIN_UNTIL(section->ref, !word->locked);
        /* Every waiter that saw it free swaps, and all but one lose. */
        ATOMIC(section->ref);
    }
    word->locked = true;
    FINISHED;
}

bool flag_release(Cpu *cpu, Section *section, LockState state)
{
    FlagWord *word = state.word;
    FlagWaiter *me = state.waiter;
    RESUMABLE(me->point);
    STORE(section->ref);
    word->locked = false;
    FINISHED;
}

bool flag_is_free(const void *word)
{
    return !((const FlagWord *)word)->locked;
}

const LockAlgorithm ttas_lock = {ttas_acquire, flag_release, flag_is_free, LOCK_STATE(FlagWord, FlagWaiter)};
