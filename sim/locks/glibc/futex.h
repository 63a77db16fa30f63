/* The system calls in which glibc's locks sleep and wake, after Linux's kernel/futex/waitwake.c. */
#ifndef SIM_LOCKS_GLIBC_FUTEX_H
#define SIM_LOCKS_GLIBC_FUTEX_H

#include "sim/locks/qspinlock.h"
#include "sim/locks/sleepers.h"

/* A word on the lock's line. */
typedef struct {
    uint32_t value;
    struct FutexBucket *bucket; /* made at the first call */
} Futex;

/* Part of an algorithm's waiter. */
typedef struct {
    int point;
    Sleeper sleeper;
    QspinWaiter queued;
} FutexCall;

/* Sleeps until it is woken, unless the word has ceased to be `expected`. */
bool futex_wait(Cpu *cpu, Section *section, Futex *futex, FutexCall *call, uint32_t expected);

bool futex_wake(Cpu *cpu, Section *section, Futex *futex, FutexCall *call, uint32_t most);

#endif
