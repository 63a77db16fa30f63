/* Concurrency Kit's spinning reader-writer lock, in which a waiting writer holds off new readers. */
#include <ck_rwlock.h>

#include "calibrate/native/lock.h"

static void acquire(NativeHold *hold)
{
    if (hold->shared)
        ck_rwlock_read_lock((ck_rwlock_t *)hold->word);
    else
        ck_rwlock_write_lock((ck_rwlock_t *)hold->word);
}

static bool release(NativeHold *hold)
{
    if (hold->shared)
        ck_rwlock_read_unlock((ck_rwlock_t *)hold->word);
    else
        ck_rwlock_write_unlock((ck_rwlock_t *)hold->word);
    return true;
}

static bool is_free(const NativeHold *hold)
{
    return !ck_rwlock_locked((ck_rwlock_t *)hold->word);
}

const NativeLock native_rwlock = {sizeof(ck_rwlock_t), alignof(ck_rwlock_t), .acquire = acquire,
                                  .release = release, .is_free = is_free};
