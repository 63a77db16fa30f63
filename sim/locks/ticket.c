/* The ticket lock (Mellor-Crummey and Scott, TOCS 1991): first come, first served, but each release sends
 * the line to every waiter. */
#include "sim/locks/lock.h"

typedef struct {
    uint32_t next, serving;
} TicketWord;

typedef struct {
    int point;
    uint32_t ticket;
} TicketWaiter;

static bool acquire(Cpu *cpu, Section *section, LockState state)
{
    TicketWord *word = state.word;
    TicketWaiter *me = state.waiter;
    RESUMABLE(me->point);
    TO(TAKE_TICKET, ATOMIC(section->ref));
    me->ticket = word->next++;
    if (word->serving != me->ticket) {
        lock_contend(cpu, section);
        SPIN_UNTIL(section->ref, word->serving == me->ticket);
    }
    FINISHED;
}

static bool release(Cpu *cpu, Section *section, LockState state)
{
    TicketWord *word = state.word;
    TicketWaiter *me = state.waiter;
    RESUMABLE(me->point);
    TO(SERVE_NEXT, STORE(section->ref));
    word->serving++;
    FINISHED;
}

static bool is_free(const void *state)
{
    const TicketWord *word = state;
    return word->next == word->serving;
}

const LockAlgorithm ticket_algorithm = {acquire, release, is_free, LOCK_STATE(TicketWord, TicketWaiter)};
