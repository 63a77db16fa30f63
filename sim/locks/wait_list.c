#include "sim/locks/wait_list.h"

#include "sim/server/scheduler.h"
#include "sim/server/state.h"

/* An owner that leaves its CPU writes nothing to the lock's line, so a spinner looks again this often: 5 us.
 */
static const Picos OWNER_POLL = 5000000;

bool wait_list_may_spin(const Cpu *cpu, const WaitList *list)
{
    const Task *owner = list->owner;
    bool runs = !owner || owner->cpu->task == owner || owner->cpu->run_queue->interrupted == owner;
    return runs && !scheduler_should_give_way(cpu);
}

bool wait_list_admits_spinner(const Section *section, WaitList *list)
{
    bool admits = list->spinner_count < section->plan->lock->spinners;
    list->spinner_count += admits;
    return admits;
}

bool wait_list_join_spinners(Cpu *cpu, Section *section, WaitList *list, ListedWaiter *me)
{
    lock_wait_as(cpu, section, TIME_SPIN);
    if (!mcs_join(cpu, section, section->ref, &list->spinners, &me->spinning))
        return false;
    lock_wait_as(cpu, section, TIME_HEAD_SPIN);
    return true;
}

bool wait_list_leave_spinners(Cpu *cpu, Section *section, WaitList *list, ListedWaiter *me)
{
    if (!mcs_leave(cpu, section, &list->spinners, &me->spinning))
        return false;
    list->spinner_count--;
    return true;
}

bool wait_list_watch_owner(Cpu *cpu, Section *section, WaitList *list, ListedWaiter *me)
{
    RESUMABLE(me->inner_point);
    me->watched = list->owner;
    SPIN(section->ref, ACCESS_LOAD,
         !list->owner || list->owner != me->watched || !wait_list_may_spin(cpu, list), cpu->now + OWNER_POLL);
    FINISHED;
}

bool wait_list_lock(Cpu *cpu, Section *section, WaitList *list, ListedWaiter *me)
{
    return qspin_lock(cpu, section, section->ref, &list->wait_lock, &me->queued, NULL);
}

bool wait_list_unlock(Cpu *cpu, Section *section, WaitList *list)
{
    return qspin_unlock(cpu, section->ref, &list->wait_lock);
}

void wait_list_add(WaitList *list, Section *section, ListedWaiter *me)
{
    me->section = section;
    me->next = NULL;
    me->granted = false;
    *(list->first ? &list->last->next : &list->first) = me;
    list->last = me;
}

void wait_list_remove(WaitList *list, const ListedWaiter *waiter)
{
    ListedWaiter **link = &list->first, *before = NULL;
    for (; *link != waiter; link = &before->next)
        before = *link;
    *link = waiter->next;
    if (list->last == waiter)
        list->last = before;
}

bool wait_list_sleep(Cpu *cpu, Section *section, ListedWaiter *me)
{
    RESUMABLE(me->inner_point);
    me->off_cpu = me->asleep;
    if (me->off_cpu)
        SUSPEND(scheduler_block(cpu));
    lock_wait_as(cpu, section, TIME_HEAD_SPIN);
    FINISHED;
}

void wait_list_wake(Cpu *cpu, ListedWaiter *waiter)
{
    if (waiter->off_cpu)
        scheduler_wake(cpu->engine, waiter->section->task, cpu);
    waiter->asleep = waiter->off_cpu = false;
}
