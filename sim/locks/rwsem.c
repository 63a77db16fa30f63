/* A sleeping reader-writer lock, first come, first served. Whoever leaves it last hands it to the writer,
 * or to the run of readers, at the head of the queue. */
#include "sim/locks/sleepers.h"

typedef struct {
    bool locked;
    uint32_t readers;
    Sleepers sleepers;
} RwsemWord;

typedef struct {
    int point;
    Sleeper sleeper;
} RwsemWaiter;

static bool admits(const RwsemWord *word, const Section *section)
{
    return !word->locked && (section->shared || !word->readers);
}

static void admit(RwsemWord *word, const Section *section)
{
    if (section->shared)
        word->readers++;
    else
        word->locked = true;
}

static bool acquire(Cpu *cpu, Section *section, LockState state)
{
    RwsemWord *word = state.word;
    RwsemWaiter *me = state.waiter;
    RESUMABLE(me->point);
    me->sleeper.woken = false;
    ATOMIC(section->ref);
    if (!word->sleepers.first && admits(word, section))
        admit(word, section);
    else
        SUSPEND(sleepers_join(cpu, section, &word->sleepers, &me->sleeper, false));
    FINISHED;
}

static bool release(Cpu *cpu, Section *section, LockState state)
{
    RwsemWord *word = state.word;
    RwsemWaiter *me = state.waiter;
    RESUMABLE(me->point);
    ATOMIC(section->ref);
    if (section->shared)
        word->readers--;
    else
        word->locked = false;
    while (word->sleepers.first && admits(word, word->sleepers.first->section)) {
        admit(word, word->sleepers.first->section);
        sleepers_wake_first(cpu, &word->sleepers);
    }
    FINISHED;
}

static bool is_free(const void *state)
{
    const RwsemWord *word = state;
    return !word->locked && !word->readers && !word->sleepers.first;
}

/* One reader keeps out another only through a writer that waits between them. */
static bool passes(const Section *section, const Section *holder, LockState state)
{
    return section->shared && holder->shared && ((const RwsemWaiter *)state.waiter)->sleeper.woken;
}

const LockAlgorithm rwsem_algorithm = {acquire, release, is_free, passes, LOCK_STATE(RwsemWord, RwsemWaiter)};
