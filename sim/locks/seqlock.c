/* A sequence lock. Readers write nothing, and go again if a writer came by. After too many tries a reader
 * takes the base lock, as Linux's read_seqbegin_or_lock() does. */
#include "sim/locks/lock.h"

static bool acquire(Cpu *cpu, Section *section)
{
    LockWord *word = section->word;
    RESUMABLE(section->outer_point);
    section->optimistic = section->shared && section->failures <= section->plan->lock->retries;
    if (section->optimistic) {
        SPIN_UNTIL(section->spot, word->sequence % 2 == 0);
        section->ticket = word->sequence;
    } else {
        AWAIT(section->plan->base->acquire(cpu, section));
        if (!section->shared) {
            STORE(section->spot);
            word->sequence++;
        }
    }
    FINISHED;
}

static bool release(Cpu *cpu, Section *section)
{
    LockWord *word = section->word;
    RESUMABLE(section->outer_point);
    if (section->optimistic) {
        LOAD(section->spot);
        section->failed = word->sequence != section->ticket;
    } else {
        if (!section->shared) {
            STORE(section->spot);
            word->sequence++;
        }
        AWAIT(section->plan->base->release(cpu, section));
    }
    FINISHED;
}

const LockAlgorithm seqlock_lock = {acquire, release};
