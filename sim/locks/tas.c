/* Test-and-set: every waiter swaps the word over and over, so the holder must fight for the line to release
 * it. */
#include "sim/locks/lock.h"

static bool acquire(Cpu *cpu, Section *section)
{
    /* Where lines move in no time, waiters would pass this one round for ever at one instant. */
    if (!cpu->engine->topology.shortest)
        return ttas_lock.acquire(cpu, section);
    RESUMABLE(section->point);
    SPIN(section->spot, ACCESS_ATOMIC, !section->word->locked, NEVER);
    section->word->locked = true;
    FINISHED;
}

static bool release(Cpu *cpu, Section *section)
{
    return ttas_lock.release(cpu, section);
}

const LockAlgorithm tas_lock = {acquire, release};
