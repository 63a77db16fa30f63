/* Test-and-set: every waiter swaps the word over and over, so the holder must fight for the line to release
 * it. */
#include "sim/locks/ttas.h"

static bool acquire(Cpu *cpu, Section *section, LockState state)
{
    /* Where lines move in no time, waiters would pass this one round for ever at one instant. */
    if (!cpu->engine->fabric.shortest)
        return ttas_acquire(cpu, section, state);
    FlagWord *word = state.word;
    FlagWaiter *me = state.waiter;
    RESUMABLE(me->point);
    SPIN(section->ref, ACCESS_ATOMIC, !word->locked, NEVER);
    word->locked = true;
    FINISHED;
}

const LockAlgorithm tas_algorithm = {acquire, flag_release, flag_is_free, LOCK_STATE(FlagWord, FlagWaiter)};
