/* Read-copy update (McKenney and Slingwine, PDCS 1998). Readers touch nothing of the lock. A writer takes the
 * base lock, pays to copy and retire the old version, and may then sleep through a grace period. */
#include "sim/locks/lock.h"
#include "sim/server/scheduler.h"

static bool acquire(Cpu *cpu, Section *section, LockState state)
{
    (void)state;
    section->optimistic = section->shared;
    return section->shared || lock_base_acquire(cpu, section);
}

static bool release(Cpu *cpu, Section *section, LockState state)
{
    if (section->shared)
        return true;
    RESUMABLE(*(int *)state.waiter);
    cpu_spend(cpu, TIME_WORK, section->plan->writer_cost);
    AWAIT(lock_base_release(cpu, section));
    if (section->plan->grace && cpu->task->role != ROLE_INTERRUPT)
        SUSPEND(scheduler_sleep(cpu, section->plan->grace));
    FINISHED;
}

const LockAlgorithm rcu_algorithm = {acquire, release, .waiter_bytes = sizeof(int)};
