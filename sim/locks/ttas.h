/* The lock of one flag, which test-and-set shares. */
#ifndef SIM_LOCKS_TTAS_H
#define SIM_LOCKS_TTAS_H

#include "sim/locks/lock.h"

typedef struct {
    bool locked;
} FlagWord;

typedef struct {
    int point;
    Picos deadline;
} FlagWaiter;

bool ttas_acquire(Cpu *cpu, Section *section, LockState state);
bool flag_release(Cpu *cpu, Section *section, LockState state);
bool flag_is_free(const void *word);

#endif
