/* Concurrency Kit's ticket lock. */
#include "calibrate/native/lock.h"

static void acquire(NativeHold *hold)
{
    ck_spinlock_ticket_lock((ck_spinlock_ticket_t *)hold->word);
}

static bool release(NativeHold *hold)
{
    ck_spinlock_ticket_unlock((ck_spinlock_ticket_t *)hold->word);
    return true;
}

static bool is_free(const NativeHold *hold)
{
    return !ck_spinlock_ticket_locked((ck_spinlock_ticket_t *)hold->word);
}

const NativeLock native_ticket = {sizeof(ck_spinlock_ticket_t), alignof(ck_spinlock_ticket_t),
                                  .acquire = acquire, .release = release, .is_free = is_free};
