/* A spinning reader-writer lock. Readers count themselves in the word, so each writes its line twice. A
 * writer first shuts out new readers, then waits for the old ones. */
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
        ATOMIC(section->spot);
    }
    if (section->shared) {
        word->readers++;
    } else {
        word->locked = true;
        if (word->readers)
            SPIN_UNTIL(section->spot, !word->readers);
    }
    FINISHED;
}

static bool release(Cpu *cpu, Section *section)
{
    if (!section->shared)
        return ttas_lock.release(cpu, section);
    RESUMABLE(section->point);
    ATOMIC(section->spot);
    section->word->readers--;
    FINISHED;
}

const LockAlgorithm rwlock_lock = {acquire, release};
