/* glibc's default reader-writer lock, after nptl/pthread_rwlock_common.c of 2.36. Nobody spins. It is in a
 * read phase or a write phase. Writers compete as at a mutex, and the winner waits for the read phase to end.
 * That takes a moment with no readers, and new ones join freely, so it may wait for ever.
 *
 * glibc keeps each state twice, in `__readers` and in a futex. Here both change at once, and the second write
 * is only paid for. */
#include "sim/locks/glibc/pthread_mutex.h"

/* Of the phase's futex. */
enum { READ_PHASE = 0, WRITE_PHASE = 1, PHASE_AWAITED = 2 };

typedef struct {
    Futex writer, phase;
    uint32_t readers; /* those that wait for the read phase too */
} PhasedWord;

typedef struct {
    int point, phase_point;
    uint32_t readers_seen;
    bool has_slept, wakes_writer, wakes_phase;
    FutexCall call;
} PhasedWaiter;

static uint32_t phase_of(const PhasedWord *word)
{
    return word->phase.value & WRITE_PHASE;
}

static bool has_writer(const PhasedWord *word)
{
    return word->writer.value != MUTEX_UNLOCKED;
}

/* Whether anybody is to be woken for it. */
static bool start_phase(PhasedWord *word, uint32_t phase)
{
    bool is_awaited = word->phase.value & PHASE_AWAITED;
    word->phase.value = phase;
    return is_awaited;
}

static bool await_phase(Cpu *cpu, Section *section, LockState state, uint32_t wanted)
{
    PhasedWord *word = state.word;
    PhasedWaiter *me = state.waiter;
    RESUMABLE(me->phase_point);
    while (phase_of(word) != wanted) {
        lock_wait_as(cpu, section, TIME_HEAD_SPIN);
        if (!(word->phase.value & PHASE_AWAITED))
            ATOMIC(section->ref);
        if (phase_of(word) == wanted)
            break;
        word->phase.value |= PHASE_AWAITED;
        AWAIT(futex_wait(cpu, section, &word->phase, &me->call, (wanted ^ WRITE_PHASE) | PHASE_AWAITED));
        LOAD(section->ref);
    }
    FINISHED;
}

static bool read_lock(Cpu *cpu, Section *section, LockState state)
{
    PhasedWord *word = state.word;
    PhasedWaiter *me = state.waiter;
    RESUMABLE(me->point);
    LOAD(section->ref); /* whether it is the writer itself */
    ATOMIC(section->ref);
    word->readers++;
    /* The last writer left the phase as it was, for the next. */
    if (phase_of(word) == WRITE_PHASE && !has_writer(word)) {
        start_phase(word, READ_PHASE);
        ATOMIC(section->ref);
        ATOMIC(section->ref);
    }
    AWAIT(await_phase(cpu, section, state, READ_PHASE));
    FINISHED;
}

static bool read_unlock(Cpu *cpu, Section *section, LockState state)
{
    PhasedWord *word = state.word;
    PhasedWaiter *me = state.waiter;
    RESUMABLE(me->point);
    LOAD(section->ref);
    /* A compare-and-swap, which fails if another reader has come or gone. */
    do {
        me->readers_seen = word->readers;
        ATOMIC(section->ref);
    } while (word->readers != me->readers_seen);
    if (--word->readers || !has_writer(word))
        RETURN;
    me->wakes_phase = start_phase(word, WRITE_PHASE);
    ATOMIC(section->ref);
    if (me->wakes_phase)
        AWAIT(futex_wake(cpu, section, &word->phase, &me->call, UINT32_MAX));
    FINISHED;
}

static bool write_lock(Cpu *cpu, Section *section, LockState state)
{
    PhasedWord *word = state.word;
    PhasedWaiter *me = state.waiter;
    RESUMABLE(me->point);
    LOAD(section->ref);
    ATOMIC(section->ref);
    me->has_slept = false;
    while (has_writer(word)) {
        lock_wait_as(cpu, section, TIME_HEAD_SPIN);
        if (word->writer.value == MUTEX_LOCKED)
            ATOMIC(section->ref);
        if (has_writer(word)) {
            word->writer.value = MUTEX_MARKED;
            me->has_slept = true;
            AWAIT(futex_wait(cpu, section, &word->writer, &me->call, MUTEX_MARKED));
            LOAD(section->ref);
        }
        if (!has_writer(word))
            ATOMIC(section->ref);
    }
    word->writer.value = me->has_slept ? MUTEX_MARKED : MUTEX_LOCKED;
    if (phase_of(word) == READ_PHASE && !word->readers) {
        start_phase(word, WRITE_PHASE);
        ATOMIC(section->ref);
    }
    AWAIT(await_phase(cpu, section, state, WRITE_PHASE));
    STORE(section->ref); /* who the writer is */
    FINISHED;
}

static bool write_unlock(Cpu *cpu, Section *section, LockState state)
{
    PhasedWord *word = state.word;
    PhasedWaiter *me = state.waiter;
    RESUMABLE(me->point);
    LOAD(section->ref);
    ATOMIC(section->ref);
    ATOMIC(section->ref);
    me->wakes_writer = word->writer.value == MUTEX_MARKED;
    word->writer.value = MUTEX_UNLOCKED;
    if (word->readers) {
        me->wakes_phase = start_phase(word, READ_PHASE);
        ATOMIC(section->ref);
        if (me->wakes_phase)
            AWAIT(futex_wake(cpu, section, &word->phase, &me->call, UINT32_MAX));
    }
    if (me->wakes_writer)
        AWAIT(futex_wake(cpu, section, &word->writer, &me->call, 1));
    FINISHED;
}

static bool acquire(Cpu *cpu, Section *section, LockState state)
{
    return section->shared ? read_lock(cpu, section, state) : write_lock(cpu, section, state);
}

static bool release(Cpu *cpu, Section *section, LockState state)
{
    return section->shared ? read_unlock(cpu, section, state) : write_unlock(cpu, section, state);
}

static bool is_free(const void *state)
{
    const PhasedWord *word = state;
    return !has_writer(word) && !word->readers;
}

static bool passes(const Section *section, const Section *holder, LockState state)
{
    (void)state;
    return section->shared && holder->shared;
}

const LockAlgorithm pthread_rwlock_algorithm = {acquire, release, is_free, passes,
                                                LOCK_STATE(PhasedWord, PhasedWaiter)};
