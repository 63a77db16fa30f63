/* Lock elision by hardware transactions (Rajwar and Goodman, MICRO 2001). The lock's word is in the read set,
 * so a thread that falls back to the base lock aborts every transaction. */
#include "sim/locks/lock.h"
#include "sim/transaction.h"

static bool acquire(Cpu *cpu, Section *section)
{
    RESUMABLE(section->outer_point);
    section->optimistic = !section->step->op->plain && section->failures <= section->plan->lock->retries;
    if (section->optimistic) {
        cpu_spend(cpu, TIME_WORK, cpu->engine->costs.htm_begin);
        /* Waiting here, not aborting, keeps one fall-back from dragging all the others after it. */
        SPIN_UNTIL(section->spot, lock_is_free(section->word));
        transaction_begin(cpu, section);
        transaction_touch(cpu, section->spot.line, false);
        /* The line may have been read only as it was leaving, too late to notice who took it. */
        if (section->spot.line->owner && section->spot.line->owner != cpu->tag)
            transaction_doom(cpu, false);
    } else {
        AWAIT(section->plan->base->acquire(cpu, section));
    }
    FINISHED;
}

static bool release(Cpu *cpu, Section *section)
{
    if (!section->optimistic)
        return section->plan->base->release(cpu, section);
    if (!cpu_turn(cpu))
        return false;
    section->failed = cpu->transaction.doomed;
    if (!section->failed)
        transaction_end(cpu);
    return true;
}

const LockAlgorithm htm_lock = {acquire, release};
