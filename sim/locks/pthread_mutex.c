/* glibc's default mutex, after nptl/lowlevellock.c and Linux's kernel/futex/waitwake.c. It never spins. A
 * waiter marks the word and asks the kernel to sleep if it is still so; whoever unlocks a marked word asks it
 * to wake one. Both calls take the spinlock of the futex's bucket. */
#include "sim/locks/qspinlock.h"
#include "sim/locks/sleepers.h"

typedef enum { UNLOCKED, LOCKED, MARKED } FutexValue;

typedef struct {
    Line line;
    QspinWord lock;
    uint32_t waiters; /* asleep, or on their way */
    Sleepers sleepers;
} FutexBucket;

typedef struct {
    FutexValue value;
    FutexBucket *bucket; /* made at the first contention */
} PthreadWord;

typedef struct {
    int point, call_point;
    Sleeper sleeper;
    QspinWaiter queued;
} PthreadWaiter;

static LineRef bucket_line(Cpu *cpu, const PthreadWord *word)
{
    return (LineRef){&word->bucket->line, &cpu->engine->never_alone};
}

/* Half of a call's cost is on the way in, and half on the way out. */
static void cross_kernel(Cpu *cpu, Section *section)
{
    lock_wait_as(cpu, section, TIME_HEAD_SPIN);
    cpu_spend(cpu, TIME_HEAD_SPIN, cpu->engine->costs.system_call / 2);
}

static bool lock_bucket(Cpu *cpu, Section *section, PthreadWord *word, PthreadWaiter *me)
{
    lock_wait_as(cpu, section, TIME_SPIN);
    if (!qspin_lock(cpu, section, bucket_line(cpu, word), &word->bucket->lock, &me->queued, NULL))
        return false;
    lock_wait_as(cpu, section, TIME_HEAD_SPIN);
    return true;
}

static bool futex_wait(Cpu *cpu, Section *section, PthreadWord *word, PthreadWaiter *me)
{
    FutexBucket *bucket = word->bucket;
    RESUMABLE(me->call_point);
    cross_kernel(cpu, section);
    ATOMIC(bucket_line(cpu, word));
    bucket->waiters++;
    AWAIT(lock_bucket(cpu, section, word, me));
    LOAD(section->ref);
    me->sleeper.woken = word->value != MARKED;
    bucket->waiters -= me->sleeper.woken;
    AWAIT(qspin_unlock(cpu, bucket_line(cpu, word), &bucket->lock));
    if (!me->sleeper.woken)
        SUSPEND(sleepers_join(cpu, section, &bucket->sleepers, &me->sleeper, false));
    cross_kernel(cpu, section);
    FINISHED;
}

static bool futex_wake(Cpu *cpu, Section *section, PthreadWord *word, PthreadWaiter *me)
{
    FutexBucket *bucket = word->bucket;
    RESUMABLE(me->call_point);
    cross_kernel(cpu, section);
    LOAD(bucket_line(cpu, word));
    if (bucket->waiters) {
        AWAIT(lock_bucket(cpu, section, word, me));
        AWAIT(qspin_unlock(cpu, bucket_line(cpu, word), &bucket->lock));
        if (bucket->sleepers.first) {
            bucket->waiters--;
            sleepers_wake_first(cpu, &bucket->sleepers);
        }
    }
    cross_kernel(cpu, section);
    FINISHED;
}

static bool acquire(Cpu *cpu, Section *section, LockState state)
{
    PthreadWord *word = state.word;
    PthreadWaiter *me = state.waiter;
    RESUMABLE(me->point);
    LOAD(section->ref); /* its type */
    ATOMIC(section->ref);
    if (word->value == UNLOCKED) {
        word->value = LOCKED;
        STORE(section->ref); /* its owner, and its count of users */
        RETURN;
    }
    lock_wait_as(cpu, section, TIME_HEAD_SPIN);
    if (!word->bucket)
        word->bucket = ARENA_NEW(&cpu->engine->arena, FutexBucket, 1);
    if (word->value == LOCKED)
        ATOMIC(section->ref);
    while (word->value != UNLOCKED) {
        word->value = MARKED;
        AWAIT(futex_wait(cpu, section, word, me));
        ATOMIC(section->ref);
    }
    /* It cannot know that it was the only waiter. */
    word->value = MARKED;
    STORE(section->ref);
    FINISHED;
}

static bool release(Cpu *cpu, Section *section, LockState state)
{
    PthreadWord *word = state.word;
    PthreadWaiter *me = state.waiter;
    RESUMABLE(me->point);
    LOAD(section->ref);
    STORE(section->ref);
    ATOMIC(section->ref);
    bool was_marked = word->value == MARKED;
    word->value = UNLOCKED;
    if (was_marked)
        AWAIT(futex_wake(cpu, section, word, me));
    FINISHED;
}

static bool is_free(const void *word)
{
    return ((const PthreadWord *)word)->value == UNLOCKED;
}

const LockAlgorithm pthread_mutex_algorithm = {acquire, release, is_free,
                                               LOCK_STATE(PthreadWord, PthreadWaiter)};
