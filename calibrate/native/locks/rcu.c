/* liburcu's readers, and writers under a base lock who publish a new version. */
#include <urcu/urcu-memb.h>

#include "calibrate/native/lock.h"

static void acquire(NativeHold *hold)
{
    if (!hold->shared) {
        hold->base->acquire(hold);
        return;
    }
    urcu_memb_read_lock();
    ck_pr_load_uint(native_lock_own_word(hold));
}

static bool release(NativeHold *hold)
{
    if (hold->shared) {
        urcu_memb_read_unlock();
        return true;
    }
    uintptr_t zero = 0;
    PROCESSOR_HIDE(zero);
    uintptr_t copied =
        processor_work(zero, zero, (uint64_t)(hold->lock->writer_cost * hold->turns_per_second));
    ck_pr_store_uint((unsigned *)native_lock_own_word(hold), hold->thread + (unsigned)copied);
    hold->base->release(hold);
    if (hold->lock->grace > 0) {
        double end = wall_seconds() + hold->lock->grace;
        urcu_memb_synchronize_rcu();
        native_sleep(end - wall_seconds());
    }
    return true;
}

const NativeLock native_rcu = {sizeof(unsigned), alignof(unsigned), .acquire = acquire, .release = release,
                               .is_free = native_lock_base_is_free};
