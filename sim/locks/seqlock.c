/* A sequence lock. Readers write nothing, and go again if a writer came by. After too many tries a reader
 * takes the base lock, as Linux's read_seqbegin_or_lock() does. */
#include "sim/locks/lock.h"

typedef struct {
    uint32_t sequence; /* odd while a writer is inside */
} SeqlockWord;

typedef struct {
    int point;
    uint32_t sequence;
} SeqlockWaiter;

static bool acquire(Cpu *cpu, Section *section, LockState state)
{
    SeqlockWord *word = state.word;
    SeqlockWaiter *me = state.waiter;
    RESUMABLE(me->point);
    section->optimistic = section->shared && section->failures <= section->plan->lock->retries;
    if (section->optimistic)
        SPIN_OPTIMISTICALLY(section->ref, word->sequence % 2 == 0);
    if (section->optimistic) {
        me->sequence = word->sequence;
    } else {
        AWAIT(lock_base_acquire(cpu, section));
        if (!section->shared) {
            STORE(section->ref);
            word->sequence++;
        }
    }
    FINISHED;
}

static bool release(Cpu *cpu, Section *section, LockState state)
{
    SeqlockWord *word = state.word;
    SeqlockWaiter *me = state.waiter;
    RESUMABLE(me->point);
    if (section->optimistic) {
        LOAD(section->ref);
        section->failed = word->sequence != me->sequence;
    } else {
        if (!section->shared) {
            STORE(section->ref);
            word->sequence++;
        }
        AWAIT(lock_base_release(cpu, section));
    }
    FINISHED;
}

static bool passes(const Section *section, const Section *holder, LockState state)
{
    (void)holder;
    return section->optimistic && ((const SeqlockWord *)state.word)->sequence % 2 == 0;
}

const LockAlgorithm seqlock_algorithm = {acquire, release, .passes = passes,
                                         LOCK_STATE(SeqlockWord, SeqlockWaiter)};
