/* The algorithm of Linux's queued spinlock, which no library offers. One word holds a locked byte, a pending
 * bit for the first waiter, and the tail of a queue for the rest. */
#include "calibrate/native/lock.h"

enum { LOCKED = 1, PENDING = 1 << 8, TAIL_SHIFT = 16, BELOW_TAIL = (1 << TAIL_SHIFT) - 1 };

/* The owner releases with a plain store to this byte alone. */
enum { LOCKED_BYTE = __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ ? 0 : 3 };

static unsigned wait_until_clear(atomic_uint *word, unsigned bits)
{
    unsigned seen;
    while ((seen = atomic_load_explicit(word, memory_order_acquire)) & bits)
        ck_pr_stall();
    return seen;
}

static bool take_as_pending(NativeHold *hold, unsigned seen)
{
    atomic_uint *word = (atomic_uint *)hold->word;
    /* Pending alone means that a hand-over is under way, and worth one more look. */
    if (seen == PENDING)
        seen = atomic_load_explicit(word, memory_order_relaxed);
    while (!(seen & ~(unsigned)LOCKED)) {
        if (!atomic_compare_exchange_weak(word, &seen, seen | PENDING))
            continue;
        wait_until_clear(word, LOCKED);
        ck_pr_store_16((uint16_t *)hold->word + LOCKED_BYTE / 2, LOCKED);
        return true;
    }
    return false;
}

static void take_from_queue(NativeHold *hold)
{
    atomic_uint *word = (atomic_uint *)hold->word;
    ck_spinlock_mcs_context_t *node = &hold->waiting[hold->thread].link, *next;
    *node = (ck_spinlock_mcs_context_t){.locked = true};
    unsigned tail = (hold->thread + 1) << TAIL_SHIFT, seen = atomic_load_explicit(word, memory_order_relaxed);
    while (!atomic_compare_exchange_weak(word, &seen, (seen & BELOW_TAIL) | tail))
        continue;
    if (seen >> TAIL_SHIFT) {
        ck_pr_store_ptr(&hold->waiting[(seen >> TAIL_SHIFT) - 1].link.next, node);
        while (ck_pr_load_uint(&node->locked))
            ck_pr_stall();
        ck_pr_fence_acquire();
    }
    seen = wait_until_clear(word, LOCKED | PENDING);
    if (seen == tail && atomic_compare_exchange_strong(word, &seen, LOCKED))
        return;
    /* With a tail there, nobody else may set either bit. */
    ck_pr_store_8((uint8_t *)hold->word + LOCKED_BYTE, LOCKED);
    while (!(next = ck_pr_load_ptr(&node->next)))
        ck_pr_stall();
    ck_pr_fence_release();
    ck_pr_store_uint(&next->locked, false);
}

static void acquire(NativeHold *hold)
{
    unsigned seen = 0;
    if (!atomic_compare_exchange_strong((atomic_uint *)hold->word, &seen, LOCKED) &&
        !take_as_pending(hold, seen))
        take_from_queue(hold);
}

static bool release(NativeHold *hold)
{
    ck_pr_fence_release();
    ck_pr_store_8((uint8_t *)hold->word + LOCKED_BYTE, 0);
    return true;
}

const NativeLock native_qspinlock = {sizeof(atomic_uint), alignof(atomic_uint), .acquire = acquire,
                                     .release = release, .is_free = native_lock_word_is_zero};
