/* The third mutex of Drepper's "Futexes Are Tricky", which is the algorithm of pthread_mutex_t. In four
 * bytes, not forty, it fits wherever a scenario puts a lock. */
#include "calibrate/native/lock.h"
#include "calibrate/probes/futex.h"

enum { FREE, TAKEN, TAKEN_WITH_SLEEPERS };

static bool try_lock(atomic_uint *word)
{
    unsigned seen = FREE;
    return atomic_compare_exchange_strong(word, &seen, TAKEN);
}

static bool spin_for(atomic_uint *word, double seconds)
{
    for (double end = wall_seconds() + seconds; wall_seconds() < end; ck_pr_stall())
        if (atomic_load_explicit(word, memory_order_relaxed) == FREE && try_lock(word))
            return true;
    return false;
}

static void acquire(NativeHold *hold)
{
    atomic_uint *word = (atomic_uint *)hold->word;
    if (try_lock(word) || (hold->lock->spin > 0 && spin_for(word, hold->lock->spin)))
        return;
    while (atomic_exchange(word, TAKEN_WITH_SLEEPERS) != FREE)
        futex_wait(word, TAKEN_WITH_SLEEPERS);
}

static bool release(NativeHold *hold)
{
    atomic_uint *word = (atomic_uint *)hold->word;
    if (atomic_exchange(word, FREE) == TAKEN_WITH_SLEEPERS)
        futex_wake_one(word);
    return true;
}

const NativeLock native_mutex = {sizeof(atomic_uint), alignof(atomic_uint), .acquire = acquire,
                                 .release = release, .is_free = native_lock_word_is_zero};
