/* A spinning reader-writer lock. Readers count themselves in the word, so each writes its line twice. A
 * writer first shuts out new readers, then waits for the old ones. */
#include "sim/locks/lock.h"

typedef struct {
    bool locked;
    uint32_t readers;
} RwlockWord;

typedef struct {
    int point;
} RwlockWaiter;

static bool acquire(Cpu *cpu, Section *section, LockState state)
{
    RwlockWord *word = state.word;
    RwlockWaiter *me = state.waiter;
    RESUMABLE(me->point);
    ATOMIC(section->ref);
    while (word->locked) {
        lock_contend(cpu, section);
        lock_stumble(cpu);
        SPIN_UNTIL(section->ref, !word->locked);
        ATOMIC(section->ref);
    }
    if (section->shared) {
        word->readers++;
    } else {
        word->locked = true;
        if (word->readers)
            SPIN_UNTIL(section->ref, !word->readers);
    }
    FINISHED;
}

static bool release(Cpu *cpu, Section *section, LockState state)
{
    RwlockWord *word = state.word;
    RwlockWaiter *me = state.waiter;
    RESUMABLE(me->point);
    if (section->shared) {
        ATOMIC(section->ref);
        word->readers--;
    } else {
        STORE(section->ref);
        word->locked = false;
    }
    FINISHED;
}

static bool is_free(const void *state)
{
    const RwlockWord *word = state;
    return !word->locked && !word->readers;
}

/* One reader keeps out another only through a writer that waits between them. */
static bool passes(const Section *section, const Section *holder, LockState state)
{
    return section->shared && holder->shared && !((const RwlockWord *)state.word)->locked;
}

const LockAlgorithm rwlock_algorithm = {acquire, release, is_free, passes,
                                        LOCK_STATE(RwlockWord, RwlockWaiter)};
