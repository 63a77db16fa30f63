/* Concurrency Kit's queue lock, after Mellor-Crummey and Scott. */
#include "calibrate/native/lock.h"

static void acquire(NativeHold *hold)
{
    ck_spinlock_mcs_lock((ck_spinlock_mcs_t *)hold->word, &hold->node->link);
}

static bool release(NativeHold *hold)
{
    ck_spinlock_mcs_unlock((ck_spinlock_mcs_t *)hold->word, &hold->node->link);
    return true;
}

static bool is_free(const NativeHold *hold)
{
    return !ck_spinlock_mcs_locked((ck_spinlock_mcs_t *)hold->word);
}

const NativeLock native_mcs = {sizeof(void *), alignof(ck_spinlock_mcs_t), .acquire = acquire,
                               .release = release, .is_free = is_free};
