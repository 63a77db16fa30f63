/* Lock elision by hardware transactions (Rajwar and Goodman, MICRO 2001). The lock's word is in the read set,
 * so a thread that falls back to the base lock aborts every transaction. */
#include "sim/locks/lock.h"
#include "sim/memory/transaction.h"

static bool acquire(Cpu *cpu, Section *section, LockState state)
{
    RESUMABLE(*(int *)state.waiter);
    section->optimistic = !section->step->op->plain && section->failures <= section->plan->lock->retries;
    if (section->optimistic) {
        cpu_spend(cpu, TIME_WORK, cpu->engine->costs.htm_begin);
        /* Waiting here, not aborting, keeps one fall-back from dragging all the others after it. */
        SPIN_OPTIMISTICALLY(section->ref, lock_is_free(section->plan, section->instance));
    }
    if (section->optimistic) {
        transaction_begin(cpu, section);
        transaction_touch(cpu, section->ref.line, false);
        /* The line may have been read only as it was leaving, too late to notice who took it. */
        if (section->ref.line->owner && section->ref.line->owner != cpu->tag)
            transaction_doom(cpu, false);
    } else {
        AWAIT(lock_base_acquire(cpu, section));
    }
    FINISHED;
}

static bool release(Cpu *cpu, Section *section, LockState state)
{
    (void)state;
    if (!section->optimistic)
        return lock_base_release(cpu, section);
    if (!cpu_turn(cpu))
        return false;
    section->failed = cpu->transaction.doomed;
    if (!section->failed)
        transaction_end(cpu);
    return true;
}

const LockAlgorithm htm_algorithm = {acquire, release, .waiter_bytes = sizeof(int)};
