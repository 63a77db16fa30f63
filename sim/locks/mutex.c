/* A sleeping lock. A waiter may spin for a while first. A woken waiter must compete for the lock again, so a
 * running thread can overtake it, but not for ever. */
#include "sim/locks/lock.h"

/* Linux hands the lock to a waiter that was overtaken once, and glibc never does. This is assumed. */
enum { MOST_OVERTAKINGS = 4 };

static bool acquire(Cpu *cpu, Section *section)
{
    LockWord *word = section->word;
    RESUMABLE(section->point);
    section->granted = false;
    section->overtakings = 0;
    ATOMIC(section->spot);
    while (word->locked && section->overtakings < MOST_OVERTAKINGS) {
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
            section->overtakings += section->granted;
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
        word->locked = word->head->overtakings == MOST_OVERTAKINGS; /* it is handed over, never free */
        lock_wake_first(cpu, word);
    }
    FINISHED;
}

const LockAlgorithm mutex_lock = {acquire, release};
