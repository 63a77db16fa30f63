/* The compact NUMA-aware lock (Dice and Kogan, EuroSys 2019), which has been proposed for Linux and not
 * merged. It is the queued spinlock, but the head sets aside waiters of other nodes, so that the lock and its
 * data stay on one. The head does that while it waits, so it costs nothing here. */
#include "sim/locks/qspinlock.h"

/* How long waiters may stay set aside: the default of the patches' numa_spinlock_threshold_ns, 1 ms. */
static const Picos LONGEST_ASIDE = 1000000000;

typedef struct {
    QspinWord spinlock; /* first, so that the one leads to the other */
    McsWaiter *first_aside, *last_aside;
    Picos aside_since;
} CnaWord;

static uint32_t node_of(const McsWaiter *waiter)
{
    const Cpu *cpu = waiter->section->task->cpu;
    const Program *program = cpu->engine->program;
    return program->cpus[cpu->id].core / program->machine.node_cores;
}

static void set_next_aside(CnaWord *word, McsWaiter *head, Picos now)
{
    McsWaiter *next = head->successor;
    head->successor = next->successor;
    next->successor = NULL;
    if (word->first_aside) {
        word->last_aside->successor = next;
    } else {
        word->first_aside = next;
        word->aside_since = now;
    }
    word->last_aside = next;
}

static void reorder(Cpu *cpu, QspinWord *spinlock, McsWaiter *head)
{
    CnaWord *word = (CnaWord *)spinlock;
    bool is_last = spinlock->queue.tail == head;
    if (word->first_aside && (is_last || (head->successor && cpu->now - word->aside_since > LONGEST_ASIDE))) {
        word->last_aside->successor = head->successor;
        head->successor = word->first_aside;
        if (is_last)
            spinlock->queue.tail = word->last_aside;
        word->first_aside = NULL;
        return;
    }
    /* The last in the queue stays, since a newcomer may be linking itself to it. */
    while (head->successor && head->successor->successor && node_of(head->successor) != node_of(head))
        set_next_aside(word, head, cpu->now);
}

static bool acquire(Cpu *cpu, Section *section, LockState state)
{
    return qspin_lock(cpu, section, section->ref, state.word, state.waiter, reorder);
}

const LockAlgorithm cna_algorithm = {acquire, qspinlock_release, qspinlock_is_free,
                                     LOCK_STATE(CnaWord, QspinWaiter)};
