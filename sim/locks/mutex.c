/* A sleeping lock. A waiter may spin for a while first. A woken waiter must compete for the lock again, so a
 * running thread can overtake it, but not for ever. */
#include "sim/locks/sleepers.h"

/* Linux hands the lock to a waiter that was overtaken once, and glibc never does. This is assumed. */
enum { MOST_OVERTAKINGS = 4 };

typedef struct {
    bool locked;
    bool waking; /* a woken waiter is on its way, and one is enough */
    Sleepers sleepers;
} MutexWord;

typedef struct {
    Sleeper sleeper;
    int point;
    uint32_t overtakings;
    Picos deadline;
} MutexWaiter;

static bool acquire(Cpu *cpu, Section *section, LockState state)
{
    MutexWord *word = state.word;
    MutexWaiter *me = state.waiter;
    RESUMABLE(me->point);
    me->sleeper.woken = false;
    me->overtakings = 0;
    ATOMIC(section->ref);
    while (word->locked && me->overtakings < MOST_OVERTAKINGS) {
        lock_contend(cpu, section);
        me->deadline = cpu->now + section->plan->spin;
        do {
            SPIN(section->ref, ACCESS_LOAD, !word->locked || cpu->now >= me->deadline, me->deadline);
            ATOMIC(section->ref);
        } while (word->locked && cpu->now < me->deadline);
        if (word->locked) {
            /* One that was woken in vain keeps its place. */
            word->waking &= !me->sleeper.woken;
            me->overtakings += me->sleeper.woken;
            SUSPEND(sleepers_join(cpu, section, &word->sleepers, &me->sleeper, me->sleeper.woken));
            ATOMIC(section->ref);
        }
    }
    word->waking &= !me->sleeper.woken;
    word->locked = true;
    FINISHED;
}

static bool release(Cpu *cpu, Section *section, LockState state)
{
    MutexWord *word = state.word;
    MutexWaiter *me = state.waiter;
    RESUMABLE(me->point);
    ATOMIC(section->ref);
    word->locked = false;
    if (word->sleepers.first && !word->waking) {
        word->waking = true;
        /* It is handed over, never free. */
        word->locked = ((const MutexWaiter *)word->sleepers.first)->overtakings == MOST_OVERTAKINGS;
        sleepers_wake_first(cpu, &word->sleepers);
    }
    FINISHED;
}

static bool is_free(const void *state)
{
    const MutexWord *word = state;
    return !word->locked && !word->waking && !word->sleepers.first;
}

const LockAlgorithm mutex_algorithm = {acquire, release, is_free, LOCK_STATE(MutexWord, MutexWaiter)};
