/* What Linux's mutex and rwsem share: an owner that spinners watch, their queue, and a list of sleepers under
 * a spinlock. All lie on the lock's line. */
#ifndef SIM_LOCKS_WAIT_LIST_H
#define SIM_LOCKS_WAIT_LIST_H

#include "sim/locks/qspinlock.h"

typedef struct ListedWaiter ListedWaiter;
struct ListedWaiter {
    int point, inner_point;
    bool asleep, off_cpu; /* the first is set before the list is unlocked, so that no waking is lost */
    bool granted;         /* it has been given the lock, and taken off the list */
    Section *section;
    ListedWaiter *next;
    Picos deadline;
    const Task *watched;
    McsWaiter spinning;
    QspinWaiter queued;
};

typedef struct {
    const Task *owner; /* that holds it alone, or NULL */
    bool handoff;      /* the first on the list is to have it next */
    McsWord spinners;
    QspinWord wait_lock;
    ListedWaiter *first, *last;
    uint32_t spinner_count;
} WaitList;

/* Whether spinning is worth it: the owner, if there is one, is on a CPU, and nothing else wants this one. */
bool wait_list_may_spin(const Cpu *cpu, const WaitList *list);

/* Counts the caller among the spinners, unless the lock has as many as it allows. */
bool wait_list_admits_spinner(const Section *section, WaitList *list);
bool wait_list_join_spinners(Cpu *cpu, Section *section, WaitList *list, ListedWaiter *me);
bool wait_list_leave_spinners(Cpu *cpu, Section *section, WaitList *list, ListedWaiter *me);
/* Spins until the owner changes, or spinning is no longer worth it. */
bool wait_list_watch_owner(Cpu *cpu, Section *section, WaitList *list, ListedWaiter *me);

bool wait_list_lock(Cpu *cpu, Section *section, WaitList *list, ListedWaiter *me);
bool wait_list_unlock(Cpu *cpu, Section *section, WaitList *list);

void wait_list_add(WaitList *list, Section *section, ListedWaiter *me);
void wait_list_remove(WaitList *list, const ListedWaiter *waiter);

/* Sleeps, unless it has been woken since it set `asleep`. */
bool wait_list_sleep(Cpu *cpu, Section *section, ListedWaiter *me);
void wait_list_wake(Cpu *cpu, ListedWaiter *waiter);

#endif
