/* Concurrency Kit's sequence counter over a base lock, which a reader takes once it has retried enough. */
#include <ck_sequence.h>

#include "calibrate/native/lock.h"

static bool is_optimistic(const NativeHold *hold)
{
    return hold->shared && hold->tries <= hold->lock->retries;
}

static void acquire(NativeHold *hold)
{
    if (is_optimistic(hold)) {
        hold->sequence = ck_sequence_read_begin(native_lock_own_word(hold));
        return;
    }
    hold->base->acquire(hold);
    if (!hold->shared)
        ck_sequence_write_begin(native_lock_own_word(hold));
}

static bool release(NativeHold *hold)
{
    if (is_optimistic(hold))
        return !ck_sequence_read_retry(native_lock_own_word(hold), hold->sequence);
    if (!hold->shared)
        ck_sequence_write_end(native_lock_own_word(hold));
    return hold->base->release(hold);
}

const NativeLock native_seqlock = {sizeof(ck_sequence_t), alignof(ck_sequence_t), .acquire = acquire,
                                   .release = release, .is_free = native_lock_base_is_free};
