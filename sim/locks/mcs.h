/* A queue of waiters who each spin on a line of their own, for the locks that are built on one. */
#ifndef SIM_LOCKS_MCS_H
#define SIM_LOCKS_MCS_H

#include "sim/locks/lock.h"

typedef struct McsWaiter McsWaiter;
struct McsWaiter {
    int point;
    bool granted;
    Section *section;
    McsWaiter *successor, *predecessor;
};

typedef struct {
    McsWaiter *tail;
} McsWord;

/* Swaps the waiter in at the tail, and spins until it is at the head. */
bool mcs_join(Cpu *cpu, Section *section, LineRef ref, McsWord *word, McsWaiter *me);
/* Makes its successor the head, or empties the queue. */
bool mcs_leave(Cpu *cpu, Section *section, McsWord *word, McsWaiter *me);

#endif
