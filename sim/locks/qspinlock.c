/* Linux's queued spinlock (Waiman Long and Peter Zijlstra, kernel/locking/qspinlock.c). The first waiter sets
 * the pending bit and spins on the word. Later ones form an MCS queue, of which only the head watches the
 * word. */
#include "sim/locks/lock.h"

static bool wait_as_pending(Cpu *cpu, Section *section)
{
    LockWord *word = section->word;
    RESUMABLE(section->inner_point);
    SPIN_UNTIL(section->spot, !word->locked);
    STORE(section->spot);
    word->pending = false;
    word->locked = true;
    FINISHED;
}

static bool wait_as_head(Cpu *cpu, Section *section)
{
    LockWord *word = section->word;
    RESUMABLE(section->inner_point);
    /* While there is a tail nobody else may take the lock, so the head needs no second try. */
    SPIN_UNTIL(section->spot, !word->locked && !word->pending);
    ATOMIC(section->spot);
    word->locked = true;
    if (word->tail == section) {
        word->tail = NULL;
    } else {
        SPIN_UNTIL(lock_node(section), section->successor);
        STORE(lock_node(section->successor));
        section->successor->granted = true;
    }
    FINISHED;
}

static bool acquire(Cpu *cpu, Section *section)
{
    LockWord *word = section->word;
    RESUMABLE(section->point);
    ATOMIC(section->spot);
    if (lock_is_free(word)) {
        word->locked = true;
    } else {
        lock_contend(cpu, section);
        lock_stumble(cpu);
        /* A pending waiter that is just taking the lock will free the bit, so it is worth waiting for. */
        if (!word->locked && !word->tail)
            SPIN_UNTIL(section->spot, word->locked || !word->pending);
        if (!word->pending && !word->tail)
            ATOMIC(section->spot);
        if (!word->pending && !word->tail) {
            word->pending = true;
            AWAIT(wait_as_pending(cpu, section));
        } else {
            AWAIT(mcs_join_queue(cpu, section));
            AWAIT(wait_as_head(cpu, section));
        }
    }
    FINISHED;
}

static bool release(Cpu *cpu, Section *section)
{
    return ttas_lock.release(cpu, section);
}

const LockAlgorithm qspinlock_lock = {acquire, release};
