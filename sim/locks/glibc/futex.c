/* Both calls take the spinlock of the futex's bucket, which is where a crowd of waiters is seen to spin. */
#include "sim/locks/glibc/futex.h"

typedef struct FutexBucket {
    Line line;
    QspinWord lock;
    uint32_t waiters; /* asleep, or on their way */
    Sleepers sleepers;
} FutexBucket;

static FutexBucket *bucket_of(Cpu *cpu, Futex *futex)
{
    if (!futex->bucket)
        futex->bucket = ARENA_NEW(&cpu->engine->arena, FutexBucket, 1);
    return futex->bucket;
}

static LineRef bucket_line(Cpu *cpu, const Futex *futex)
{
    return (LineRef){&futex->bucket->line, &cpu->engine->never_alone};
}

/* Half of a call's cost is on the way in, and half on the way out. */
static void cross_kernel(Cpu *cpu, Section *section)
{
    lock_wait_as(cpu, section, TIME_HEAD_SPIN);
    cpu_spend(cpu, TIME_HEAD_SPIN, cpu->engine->costs.system_call / 2);
}

static bool lock_bucket(Cpu *cpu, Section *section, Futex *futex, FutexCall *call)
{
    lock_wait_as(cpu, section, TIME_SPIN);
    if (!qspin_lock(cpu, section, bucket_line(cpu, futex), &futex->bucket->lock, &call->queued, NULL))
        return false;
    lock_wait_as(cpu, section, TIME_HEAD_SPIN);
    return true;
}

bool futex_wait(Cpu *cpu, Section *section, Futex *futex, FutexCall *call, uint32_t expected)
{
    FutexBucket *bucket = bucket_of(cpu, futex);
    RESUMABLE(call->point);
    cross_kernel(cpu, section);
    ATOMIC(bucket_line(cpu, futex));
    bucket->waiters++;
    AWAIT(lock_bucket(cpu, section, futex, call));
    LOAD(section->ref);
    call->sleeper.woken = futex->value != expected;
    bucket->waiters -= call->sleeper.woken;
    AWAIT(qspin_unlock(cpu, bucket_line(cpu, futex), &bucket->lock));
    if (!call->sleeper.woken)
        SUSPEND(sleepers_join(cpu, section, &bucket->sleepers, &call->sleeper, false));
    cross_kernel(cpu, section);
    FINISHED;
}

bool futex_wake(Cpu *cpu, Section *section, Futex *futex, FutexCall *call, uint32_t most)
{
    FutexBucket *bucket = bucket_of(cpu, futex);
    RESUMABLE(call->point);
    cross_kernel(cpu, section);
    LOAD(bucket_line(cpu, futex));
    if (bucket->waiters) {
        AWAIT(lock_bucket(cpu, section, futex, call));
        AWAIT(qspin_unlock(cpu, bucket_line(cpu, futex), &bucket->lock));
        for (uint32_t woken = 0; woken < most && bucket->sleepers.first; woken++) {
            bucket->waiters--;
            sleepers_wake_first(cpu, &bucket->sleepers);
        }
    }
    cross_kernel(cpu, section);
    FINISHED;
}
