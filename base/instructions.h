/* What the probes and the native twin need of the processor itself: portable C, tuned for x86-64 and aarch64.
 */
#ifndef BASE_INSTRUCTIONS_H
#define BASE_INSTRUCTIONS_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>
#include <time.h>

/* Far enough apart that neither a long line nor an adjacent-line prefetcher joins two variables. */
enum { PROCESSOR_APART = 256 };

/* The compiler forgets what it knew of the value, and must compute it. */
#define PROCESSOR_HIDE(value) __asm__ volatile("" : "+r"(value))

/* Nothing after this starts, even speculatively, until all before it has finished. */
static inline void processor_settle(void)
{
#if defined(__x86_64__)
    __asm__ volatile("lfence" ::: "memory");
#elif defined(__aarch64__)
    __asm__ volatile("isb" ::: "memory");
#else
    atomic_thread_fence(memory_order_seq_cst);
#endif
}

/* Sends a line back to memory; false where a program cannot. */
static inline bool processor_flush(const void *address)
{
#if defined(__x86_64__)
    __asm__ volatile("clflush (%0); mfence" : : "r"(address) : "memory");
    return true;
#elif defined(__aarch64__)
    __asm__ volatile("dc civac, %0; dsb ish" : : "r"(address) : "memory");
    return true;
#else
    (void)address;
    return false;
#endif
}

enum { PROCESSOR_CYCLES_PER_TURN = 8 };

/* Private work: additions that each wait for the last, so one a cycle on any core. `chain` and `zero` are 0,
 * which the processor cannot know; whatever uses the result waits for the work to end. */
static inline uintptr_t processor_work(uintptr_t chain, uintptr_t zero, uint64_t turns)
{
    for (; turns > 0; turns--) {
#pragma GCC unroll 8
        for (int cycle = 0; cycle < PROCESSOR_CYCLES_PER_TURN; cycle++) {
            chain += zero;
            PROCESSOR_HIDE(chain);
        }
    }
    return chain;
}

static inline double clock_seconds(clockid_t clock)
{
    struct timespec now = {0};
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

static inline double wall_seconds(void)
{
    return clock_seconds(CLOCK_MONOTONIC);
}

#endif
