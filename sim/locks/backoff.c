/* Spinlocks with exponential back-off (Anderson, IEEE TPDS 1(1), 1990), as HAProxy's and Concurrency Kit's
 * are. A waiter leaves the line alone between looks, so a crowd costs the holder little; but the longer one
 * has waited, the less likely it is to be next. As `backoff_rwlock`, readers count themselves in the word,
 * and a writer shuts out new ones and then waits for the old. */
#include "sim/locks/lock.h"

typedef struct {
    bool locked;
    uint32_t readers;
} BackoffWord;

typedef struct {
    int point;
    Picos pause;
} BackoffWaiter;

/* For a random part of the pause, from a half to the whole, lest waiters keep in step. */
static void back_off(Cpu *cpu, Section *section, BackoffWaiter *me)
{
    const Picos first = picos_from_seconds(LOCK_PAUSE_SECONDS);
    me->pause = picos_max(picos_min(2 * me->pause, section->plan->spin), first);
    double part = (1 + hash_fraction(coherence_random(cpu->engine))) / 2;
    lock_contend(cpu, section);
    cpu_spend(cpu, TIME_SPIN, (Picos)((double)me->pause * part));
}

static bool acquire(Cpu *cpu, Section *section, LockState state)
{
    BackoffWord *word = state.word;
    BackoffWaiter *me = state.waiter;
    RESUMABLE(me->point);
    me->pause = 0;
    ATOMIC(section->ref);
    while (word->locked) {
        back_off(cpu, section, me);
        TO(SPIN, LOAD(section->ref));
        if (!word->locked)
            ATOMIC(section->ref);
    }
    if (section->shared && section->plan->readers_overlap) {
        word->readers++;
        RETURN;
    }
    word->locked = true;
    me->pause = 0;
    while (word->readers) {
        back_off(cpu, section, me);
        TO(SPIN, LOAD(section->ref));
    }
    FINISHED;
}

static bool release(Cpu *cpu, Section *section, LockState state)
{
    BackoffWord *word = state.word;
    BackoffWaiter *me = state.waiter;
    RESUMABLE(me->point);
    if (section->plan->readers_overlap)
        ATOMIC(section->ref);
    else
        STORE(section->ref);
    if (section->shared && section->plan->readers_overlap)
        word->readers--;
    else
        word->locked = false;
    FINISHED;
}

static bool is_free(const void *state)
{
    const BackoffWord *word = state;
    return !word->locked && !word->readers;
}

/* One reader keeps out another only through a writer that waits between them. */
static bool passes(const Section *section, const Section *holder, LockState state)
{
    return section->shared && holder->shared && !((const BackoffWord *)state.word)->locked;
}

const LockAlgorithm backoff_algorithm = {acquire, release, is_free, LOCK_STATE(BackoffWord, BackoffWaiter)};
const LockAlgorithm backoff_rwlock_algorithm = {acquire, release, is_free, passes,
                                                LOCK_STATE(BackoffWord, BackoffWaiter)};
