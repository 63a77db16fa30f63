/* A sleeping reader-writer lock, first come, first served. Whoever leaves it last hands it to the writer,
 * or to the run of readers, at the head of the queue. */
#include "sim/locks/lock.h"

static bool admits(const LockWord *word, const Section *section)
{
    return !word->locked && (section->shared || !word->readers);
}

static void admit(LockWord *word, const Section *section)
{
    if (section->shared)
        word->readers++;
    else
        word->locked = true;
}

static bool acquire(Cpu *cpu, Section *section)
{
    LockWord *word = section->word;
    RESUMABLE(section->point);
    section->granted = false;
    ATOMIC(section->spot);
    if (!word->head && admits(word, section))
        admit(word, section);
    else
        SUSPEND(lock_sleep(cpu, section, false));
    FINISHED;
}

static bool release(Cpu *cpu, Section *section)
{
    LockWord *word = section->word;
    RESUMABLE(section->point);
    ATOMIC(section->spot);
    if (section->shared)
        word->readers--;
    else
        word->locked = false;
    while (word->head && admits(word, word->head)) {
        admit(word, word->head);
        lock_wake_first(cpu, word);
    }
    FINISHED;
}

const LockAlgorithm rwsem_lock = {acquire, release};
