/* A sleeping lock. A waiter may spin for a while first. As in Linux and glibc, a woken waiter must compete
 * for the lock again, so a running thread can overtake it. */
#include "sim/locks/lock.h"

static bool acquire(Cpu *cpu, Section *section)
{
    LockWord *word = section->word;
    RESUMABLE(section->point);
    section->granted = false;
    ATOMIC(section->spot);
    while (word->locked) {
        lock_contend(cpu, section);
        section->deadline = cpu->now + section->plan->spin;
        do {
            SPIN(section->spot, ACCESS_LOAD, !word->locked || cpu->now >= section->deadline,
                 section->deadline);
            ATOMIC(section->spot);
        } while (word->locked && cpu->now < section->deadline);
        if (word->locked) {
            /* One that was woken in vain keeps its place. */
            word->pending &= !section->granted;
            SUSPEND(lock_sleep(cpu, section, section->granted));
            ATOMIC(section->spot);
        }
    }
    word->pending &= !section->granted;
    word->locked = true;
    FINISHED;
}

static bool release(Cpu *cpu, Section *section)
{
    LockWord *word = section->word;
    RESUMABLE(section->point);
    ATOMIC(section->spot);
    word->locked = false;
    /* `pending` says that a woken waiter is on its way, and one is enough. */
    if (word->head && !word->pending) {
        word->pending = true;
        lock_wake_first(cpu, word);
    }
    FINISHED;
}

const LockAlgorithm mutex_lock = {acquire, release};
