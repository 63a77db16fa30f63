/* A queue of threads asleep on a lock. */
#ifndef SIM_LOCKS_SLEEPERS_H
#define SIM_LOCKS_SLEEPERS_H

#include "sim/locks/lock.h"

/* Part of an algorithm's waiter. */
typedef struct Sleeper Sleeper;
struct Sleeper {
    Section *section;
    Sleeper *next;
    bool woken;
};

typedef struct {
    Sleeper *first, *last;
} Sleepers;

/* Always false: the thread has left its CPU. */
bool sleepers_join(Cpu *cpu, Section *section, Sleepers *queue, Sleeper *me, bool at_front);
void sleepers_wake_first(Cpu *cpu, Sleepers *queue);

#endif
