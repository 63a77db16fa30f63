/* Test-and-test-and-set (Rudolph and Segall, ISCA 1984), with no back-off and no fairness. */
#include "sim/locks/lock.h"

static bool acquire(Cpu *cpu, Section *section)
{
    LockWord *word = section->word;
    RESUMABLE(section->point);
    ATOMIC(section->spot);
    while (word->locked) {
        lock_contend(cpu, section);
        lock_stumble(cpu);
        SPIN_UNTIL(section->spot, !word->locked);
        /* Every waiter that saw it free swaps, and all but one lose. */
        ATOMIC(section->spot);
    }
    word->locked = true;
    FINISHED;
}

static bool release(Cpu *cpu, Section *section)
{
    RESUMABLE(section->point);
    STORE(section->spot);
    section->word->locked = false;
    FINISHED;
}

const LockAlgorithm ttas_lock = {acquire, release};
