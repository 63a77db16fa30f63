/* Linux's mutex, after kernel/locking/mutex.c. While the owner runs, waiters spin: one watches the owner, and
 * the rest queue behind it. Otherwise they sleep. A sleeper that is woken and finds the lock stolen is handed
 * it next. */
#include "sim/locks/wait_list.h"
#include "sim/server/scheduler.h"

typedef struct {
    int point;
    ListedWaiter listed;
} LinuxMutexWaiter;

static bool take(WaitList *word, const Section *section)
{
    word->owner = word->owner ? word->owner : section->task;
    return word->owner == section->task;
}

/* Until it has the lock, or the owner stops. */
static bool spin(Cpu *cpu, Section *section, WaitList *word, ListedWaiter *me)
{
    RESUMABLE(me->point);
    while (word->owner != section->task && wait_list_may_spin(cpu, word)) {
        AWAIT(wait_list_watch_owner(cpu, section, word, me));
        if (!word->owner) {
            ATOMIC(section->ref);
            take(word, section);
        }
    }
    FINISHED;
}

static bool acquire(Cpu *cpu, Section *section, LockState state)
{
    WaitList *word = state.word;
    LinuxMutexWaiter *waiter = state.waiter;
    ListedWaiter *me = &waiter->listed;
    RESUMABLE(waiter->point);
    ATOMIC(section->ref);
    if (!word->owner) {
        word->owner = section->task;
        RETURN;
    }
    lock_wait_as(cpu, section, TIME_HEAD_SPIN);
    while (word->owner == section->task) /* it waits for itself, which the search for deadlocks will report */
        SUSPEND(scheduler_block(cpu));
    if (wait_list_may_spin(cpu, word) && wait_list_admits_spinner(section, word)) {
        AWAIT(wait_list_join_spinners(cpu, section, word, me));
        AWAIT(spin(cpu, section, word, me));
        AWAIT(wait_list_leave_spinners(cpu, section, word, me));
        if (word->owner == section->task)
            RETURN;
    }
    AWAIT(wait_list_lock(cpu, section, word, me));
    wait_list_add(word, section, me);
    while (!take(word, section)) {
        me->asleep = true;
        AWAIT(wait_list_unlock(cpu, section, word));
        AWAIT(wait_list_sleep(cpu, section, me));
        ATOMIC(section->ref);
        if (!take(word, section) && word->first == me) {
            word->handoff = true;
            AWAIT(spin(cpu, section, word, me));
        }
        AWAIT(wait_list_lock(cpu, section, word, me));
    }
    wait_list_remove(word, me);
    word->handoff = false;
    AWAIT(wait_list_unlock(cpu, section, word));
    FINISHED;
}

static bool release(Cpu *cpu, Section *section, LockState state)
{
    WaitList *word = state.word;
    LinuxMutexWaiter *waiter = state.waiter;
    RESUMABLE(waiter->point);
    ATOMIC(section->ref);
    if (!word->handoff)
        word->owner = NULL;
    if (word->first) {
        AWAIT(wait_list_lock(cpu, section, word, &waiter->listed));
        if (word->owner == section->task)
            word->owner = word->first->section->task;
        AWAIT(wait_list_unlock(cpu, section, word));
        if (word->first)
            wait_list_wake(cpu, word->first);
    }
    FINISHED;
}

static bool is_free(const void *word)
{
    return !((const WaitList *)word)->owner;
}

const LockAlgorithm linux_mutex_algorithm = {acquire, release, is_free,
                                             LOCK_STATE(WaitList, LinuxMutexWaiter)};
