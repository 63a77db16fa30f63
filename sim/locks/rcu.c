/* Read-copy update (McKenney and Slingwine, PDCS 1998). Readers touch nothing of the lock. A writer takes the
 * base lock, pays to copy and retire the old version, and may then sleep through a grace period. */
#include "sim/locks/lock.h"
#include "sim/scheduler.h"

static bool acquire(Cpu *cpu, Section *section)
{
    section->optimistic = section->shared;
    return section->shared || section->plan->base->acquire(cpu, section);
}

static bool release(Cpu *cpu, Section *section)
{
    if (section->shared)
        return true;
    RESUMABLE(section->outer_point);
    cpu_spend(cpu, TIME_WORK, section->plan->writer_cost);
    AWAIT(section->plan->base->release(cpu, section));
    if (section->plan->grace && cpu->task->role != ROLE_INTERRUPT)
        SUSPEND(scheduler_sleep(cpu, section->plan->grace));
    FINISHED;
}

const LockAlgorithm rcu_lock = {acquire, release};
