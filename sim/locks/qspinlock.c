/* Linux's queued spinlock (Waiman Long and Peter Zijlstra, kernel/locking/qspinlock.c). The first waiter sets
 * the pending bit and spins on the word. Later ones form an MCS queue, of which only the head watches the
 * word. */
#include "sim/locks/mcs.h"

typedef struct {
    bool locked, pending;
    McsWord queue;
} QspinWord;

typedef struct {
    int point;
    McsWaiter queued;
} QspinWaiter;

static bool is_free(const void *state)
{
    const QspinWord *word = state;
    return !word->locked && !word->pending && !word->queue.tail;
}

static bool acquire(Cpu *cpu, Section *section, LockState state)
{
    QspinWord *word = state.word;
    QspinWaiter *me = state.waiter;
    RESUMABLE(me->point);
    ATOMIC(section->ref);
    if (is_free(word)) {
        word->locked = true;
        RETURN;
    }
    lock_contend(cpu, section);
    lock_stumble(cpu);
    /* A pending waiter that is just taking the lock will free the bit, so it is worth waiting for. */
    if (!word->locked && !word->queue.tail)
        SPIN_UNTIL(section->ref, word->locked || !word->pending);
    if (!word->pending && !word->queue.tail)
        ATOMIC(section->ref);
    if (!word->pending && !word->queue.tail) {
        word->pending = true;
        SPIN_UNTIL(section->ref, !word->locked);
        STORE(section->ref);
        word->pending = false;
        word->locked = true;
        RETURN;
    }
    AWAIT(mcs_join(cpu, section, &word->queue, &me->queued));
    /* While there is a tail nobody else may take the lock, so the head needs no second try. */
    SPIN_UNTIL(section->ref, !word->locked && !word->pending);
    ATOMIC(section->ref);
    word->locked = true;
    if (word->queue.tail == &me->queued) {
        word->queue.tail = NULL;
    } else {
        SPIN_UNTIL(lock_node(section), me->queued.successor);
        STORE(lock_node(me->queued.successor->section));
        me->queued.successor->granted = true;
    }
    FINISHED;
}

static bool release(Cpu *cpu, Section *section, LockState state)
{
    QspinWord *word = state.word;
    QspinWaiter *me = state.waiter;
    RESUMABLE(me->point);
    STORE(section->ref);
    word->locked = false;
    FINISHED;
}

const LockAlgorithm qspinlock_lock = {acquire, release, is_free, LOCK_STATE(QspinWord, QspinWaiter)};
