/* glibc's mutex, for the kinds that are built on it. */
#ifndef SIM_LOCKS_GLIBC_PTHREAD_MUTEX_H
#define SIM_LOCKS_GLIBC_PTHREAD_MUTEX_H

#include "sim/locks/glibc/futex.h"

/* Of its futex. Marked: somebody may be asleep on it. */
enum { MUTEX_UNLOCKED, MUTEX_LOCKED, MUTEX_MARKED };

/* A word that starts with a Futex, and a waiter that starts with this, can be given to the functions below.
 */
typedef struct {
    int point;
    FutexCall call;
} PthreadWaiter;

/* Takes a lock that an atomic has just found taken. */
bool pthread_wait_for_lock(Cpu *cpu, Section *section, LockState state);

bool pthread_release(Cpu *cpu, Section *section, LockState state);
bool pthread_is_free(const void *word);

#endif
