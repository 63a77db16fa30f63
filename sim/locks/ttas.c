/* Test-and-test-and-set (Rudolph and Segall, ISCA 1984), with no fairness. Like many in user space, it may
 * take a nap after spinning for long. */
#include "sim/locks/ttas.h"

#include "sim/server/scheduler.h"

static bool naps(const Cpu *cpu, const Section *section)
{
    return section->plan->nap && cpu->task->role != ROLE_INTERRUPT;
}

bool ttas_acquire(Cpu *cpu, Section *section, LockState state)
{
    FlagWord *word = state.word;
    FlagWaiter *me = state.waiter;
    RESUMABLE(me->point);
    ATOMIC(section->ref);
    me->deadline = naps(cpu, section) ? cpu->now + section->plan->spin : NEVER;
    while (word->locked) {
        lock_contend(cpu, section);
        lock_stumble(cpu);
        SPIN(section->ref, ACCESS_LOAD, !word->locked || cpu->now >= me->deadline, me->deadline);
        if (word->locked) {
            SUSPEND(scheduler_sleep(cpu, section->plan->nap));
            me->deadline = cpu->now + section->plan->spin;
        }
        /* Every waiter that saw it free swaps, and all but one lose. */
        ATOMIC(section->ref);
    }
    word->locked = true;
    FINISHED;
}

bool flag_release(Cpu *cpu, Section *section, LockState state)
{
    FlagWord *word = state.word;
    FlagWaiter *me = state.waiter;
    RESUMABLE(me->point);
    STORE(section->ref);
    word->locked = false;
    FINISHED;
}

bool flag_is_free(const void *word)
{
    return !((const FlagWord *)word)->locked;
}

const LockAlgorithm ttas_algorithm = {ttas_acquire, flag_release, flag_is_free,
                                      LOCK_STATE(FlagWord, FlagWaiter)};
