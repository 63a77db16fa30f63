/* Test-and-test-and-set: a waiter reads until the lock looks free. */
#include "calibrate/native/lock.h"

static void acquire(NativeHold *hold)
{
    ck_spinlock_fas_lock((ck_spinlock_fas_t *)hold->word);
}

static bool release(NativeHold *hold)
{
    ck_spinlock_fas_unlock((ck_spinlock_fas_t *)hold->word);
    return true;
}

const NativeLock native_ttas = {sizeof(ck_spinlock_fas_t), alignof(ck_spinlock_fas_t), .acquire = acquire,
                                .release = release, .is_free = native_lock_word_is_zero};
