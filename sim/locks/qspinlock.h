/* Linux's queued spinlock, for the locks that have one inside them. */
#ifndef SIM_LOCKS_QSPINLOCK_H
#define SIM_LOCKS_QSPINLOCK_H

#include "sim/locks/mcs.h"

typedef struct {
    bool locked, pending;
    McsWord queue;
} QspinWord;

typedef struct {
    int point;
    McsWaiter queued;
} QspinWaiter;

/* May reorder the queue behind `head`, who has just taken the lock. */
typedef void QspinReorder(Cpu *cpu, QspinWord *word, McsWaiter *head);

/* `ref` is the word's line; `reorder` may be NULL. */
bool qspin_lock(Cpu *cpu, Section *section, LineRef ref, QspinWord *word, QspinWaiter *me,
                QspinReorder *reorder);
bool qspin_unlock(Cpu *cpu, LineRef ref, QspinWord *word);

bool qspinlock_release(Cpu *cpu, Section *section, LockState state);
bool qspinlock_is_free(const void *state);

#endif
