/* glibc's default mutex, after nptl/lowlevellock.c. It never spins. A waiter marks the word and asks the
 * kernel to sleep if it is still so; whoever unlocks a marked word asks it to wake one. */
#include "sim/locks/glibc/pthread_mutex.h"

typedef struct {
    PthreadWaiter slow;
    int point;
} PlainPthreadWaiter;

bool pthread_wait_for_lock(Cpu *cpu, Section *section, LockState state)
{
    Futex *word = state.word;
    PthreadWaiter *me = state.waiter;
    RESUMABLE(me->point);
    lock_wait_as(cpu, section, TIME_HEAD_SPIN);
    if (word->value == MUTEX_LOCKED)
        ATOMIC(section->ref);
    while (word->value != MUTEX_UNLOCKED) {
        word->value = MUTEX_MARKED;
        AWAIT(futex_wait(cpu, section, word, &me->call, MUTEX_MARKED));
        ATOMIC(section->ref);
    }
    /* It cannot know that it was the only waiter. */
    word->value = MUTEX_MARKED;
    FINISHED;
}

static bool acquire(Cpu *cpu, Section *section, LockState state)
{
    Futex *word = state.word;
    PlainPthreadWaiter *me = state.waiter;
    RESUMABLE(me->point);
    LOAD(section->ref); /* its type */
    ATOMIC(section->ref);
    if (word->value == MUTEX_UNLOCKED)
        word->value = MUTEX_LOCKED;
    else
        AWAIT(pthread_wait_for_lock(cpu, section, state));
    STORE(section->ref); /* its owner, and its count of users */
    FINISHED;
}

bool pthread_release(Cpu *cpu, Section *section, LockState state)
{
    Futex *word = state.word;
    PthreadWaiter *me = state.waiter;
    RESUMABLE(me->point);
    LOAD(section->ref);
    STORE(section->ref);
    ATOMIC(section->ref);
    bool was_marked = word->value == MUTEX_MARKED;
    word->value = MUTEX_UNLOCKED;
    if (was_marked)
        AWAIT(futex_wake(cpu, section, word, &me->call, 1));
    FINISHED;
}

bool pthread_is_free(const void *word)
{
    return ((const Futex *)word)->value == MUTEX_UNLOCKED;
}

const LockAlgorithm pthread_mutex_algorithm = {acquire, pthread_release, pthread_is_free,
                                               LOCK_STATE(Futex, PlainPthreadWaiter)};
