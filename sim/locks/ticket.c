/* The ticket lock (Mellor-Crummey and Scott, TOCS 1991): first come, first served, but each release sends
 * the line to every waiter. */
#include "sim/locks/lock.h"

static bool acquire(Cpu *cpu, Section *section)
{
    LockWord *word = section->word;
    RESUMABLE(section->point);
    ATOMIC(section->spot);
    section->ticket = word->next_ticket++;
    if (word->serving != section->ticket) {
        lock_contend(cpu, section);
        SPIN_UNTIL(section->spot, word->serving == section->ticket);
    }
    FINISHED;
}

static bool release(Cpu *cpu, Section *section)
{
    RESUMABLE(section->point);
    STORE(section->spot);
    section->word->serving++;
    FINISHED;
}

const LockAlgorithm ticket_lock = {acquire, release};
