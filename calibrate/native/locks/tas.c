/* Test-and-set: every try takes the line. */
#include "calibrate/native/lock.h"

static void acquire(NativeHold *hold)
{
    while (!ck_spinlock_fas_trylock((ck_spinlock_fas_t *)hold->word))
        continue;
}

static bool release(NativeHold *hold)
{
    ck_spinlock_fas_unlock((ck_spinlock_fas_t *)hold->word);
    return true;
}

const NativeLock native_tas = {sizeof(ck_spinlock_fas_t), alignof(ck_spinlock_fas_t), .acquire = acquire,
                               .release = release, .is_free = native_lock_word_is_zero};
