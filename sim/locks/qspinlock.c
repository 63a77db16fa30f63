/* Linux's queued spinlock (Waiman Long and Peter Zijlstra, kernel/locking/qspinlock.c). The first waiter sets
 * the pending bit and spins on the word. Later ones form an MCS queue, of which only the head watches the
 * word. */
#include "sim/locks/qspinlock.h"

bool qspinlock_is_free(const void *state)
{
    const QspinWord *word = state;
    return !word->locked && !word->pending && !word->queue.tail;
}

bool qspin_lock(Cpu *cpu, Section *section, LineRef ref, QspinWord *word, QspinWaiter *me,
                QspinReorder *reorder)
{
    RESUMABLE(me->point);
    ATOMIC(ref);
    if (qspinlock_is_free(word)) {
        word->locked = true;
        RETURN;
    }
    lock_contend(cpu, section);
    lock_stumble(cpu);
    /* A pending waiter that is just taking the lock will free the bit, so it is worth waiting for. */
    if (!word->locked && !word->queue.tail)
        SPIN_UNTIL(ref, word->locked || !word->pending);
    if (!word->pending && !word->queue.tail)
        TO(BE_NEXT, ATOMIC(ref));
    if (!word->pending && !word->queue.tail) {
        word->pending = true;
        SPIN_UNTIL(ref, !word->locked);
        TO(CLAIM, POST(ref));
        word->pending = false;
        word->locked = true;
        RETURN;
    }
    AWAIT(mcs_join(cpu, section, ref, &word->queue, &me->queued));
    /* The successor's address is fetched during the wait. */
    if (me->queued.successor)
        TO(FIND_SUCCESSOR, LOAD(lock_node(section)));
    /* While there is a tail nobody else may take the lock, so the head needs no second try. */
    SPIN_UNTIL(ref, !word->locked && !word->pending);
    if (word->queue.tail == &me->queued)
        TO(CLAIM, ATOMIC(ref));
    else
        TO(CLAIM, POST(ref));
    word->locked = true;
    if (reorder)
        reorder(cpu, word, &me->queued);
    if (word->queue.tail == &me->queued) {
        word->queue.tail = NULL;
    } else {
        SPIN_UNTIL(lock_node(section), me->queued.successor);
        TO(HAND_ON, SEND(lock_node(me->queued.successor->section)));
        me->queued.successor->granted = true;
    }
    FINISHED;
}

bool qspin_unlock(Cpu *cpu, LineRef ref, QspinWord *word)
{
    if (!line_access(cpu, ref, ACCESS_STORE | ACCESS_VALUED))
        return false;
    word->locked = false;
    return true;
}

static bool acquire(Cpu *cpu, Section *section, LockState state)
{
    return qspin_lock(cpu, section, section->ref, state.word, state.waiter, NULL);
}

bool qspinlock_release(Cpu *cpu, Section *section, LockState state)
{
    return qspin_unlock(cpu, section->ref, state.word);
}

const LockAlgorithm qspinlock_algorithm = {acquire, qspinlock_release, qspinlock_is_free,
                                           LOCK_STATE(QspinWord, QspinWaiter)};
