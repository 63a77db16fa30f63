/* Concurrency Kit's locks, looked at after pauses that double as the model's do. */
#include <ck_rwlock.h>
#include <math.h>

#include "calibrate/native/lock.h"

static void back_off(const NativeHold *hold, double *pause)
{
    const double mean_part = 0.75; /* the model waits for between half of the pause and all of it */
    *pause = fmax(fmin(2 * *pause, hold->lock->spin), LOCK_PAUSE_SECONDS);
    processor_work(0, 0, (uint64_t)(*pause * mean_part * hold->turns_per_second));
}

static void take_flag(const NativeHold *hold, unsigned *flag)
{
    double pause = 0;
    while (ck_pr_fas_uint(flag, 1))
        do
            back_off(hold, &pause);
        while (ck_pr_load_uint(flag));
    ck_pr_fence_lock();
}

static void acquire(NativeHold *hold)
{
    take_flag(hold, &((ck_spinlock_fas_t *)hold->word)->value);
}

static bool release(NativeHold *hold)
{
    ck_spinlock_fas_unlock((ck_spinlock_fas_t *)hold->word);
    return true;
}

static void acquire_rwlock(NativeHold *hold)
{
    ck_rwlock_t *lock = (ck_rwlock_t *)hold->word;
    double pause = 0;
    if (hold->shared) {
        while (!ck_rwlock_read_trylock(lock))
            back_off(hold, &pause);
        return;
    }
    take_flag(hold, &lock->writer);
    ck_pr_fence_atomic_load();
    while (ck_pr_load_uint(&lock->n_readers))
        back_off(hold, &pause);
    ck_pr_fence_lock();
}

static bool release_rwlock(NativeHold *hold)
{
    if (hold->shared)
        ck_rwlock_read_unlock((ck_rwlock_t *)hold->word);
    else
        ck_rwlock_write_unlock((ck_rwlock_t *)hold->word);
    return true;
}

static bool rwlock_is_free(const NativeHold *hold)
{
    return !ck_rwlock_locked((ck_rwlock_t *)hold->word);
}

const NativeLock native_backoff = {sizeof(ck_spinlock_fas_t), alignof(ck_spinlock_fas_t), .acquire = acquire,
                                   .release = release, .is_free = native_lock_word_is_zero};
const NativeLock native_backoff_rwlock = {sizeof(ck_rwlock_t), alignof(ck_rwlock_t),
                                          .acquire = acquire_rwlock, .release = release_rwlock,
                                          .is_free = rwlock_is_free};
