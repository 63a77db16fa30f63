/* What a lock algorithm is written with.
 *
 * An algorithm is loads, stores and atomics on lines. Any of them may have to wait, so its functions return
 * false and are called again; RESUMABLE and AWAIT take them back to where they were. Code between two
 * accesses runs at the instant of the first, and local variables do not survive an access. */
#ifndef SIM_LOCKS_LOCK_H
#define SIM_LOCKS_LOCK_H

#include "sim/coherence.h"

/* One instance of a lock. Each algorithm uses the fields that it needs, and all are zero when it is free. */
struct LockWord {
    bool locked, pending;
    uint32_t readers;
    uint32_t next_ticket, serving; /* or equal */
    uint32_t sequence;             /* or even */
    uint32_t holder_cpu;
    Section *head, *tail; /* of the spinners' or sleepers' queue */
    /* Not part of any algorithm. */
    Picos busy, released;
    uint32_t exclusive_holders, shared_holders;
    Section *stuck_holder; /* scratch for the search for deadlocks */
};

/* One thread's passage through a lock, from asking for it to leaving it. */
struct Section {
    LockWord *word;
    Spot spot;
    const LockPlan *plan;
    Task *task;
    Step *step; /* its OP_ACQUIRE */
    Section *outer;
    /* Where the algorithm is: a kind with a base uses the first, and a part of an algorithm the last. */
    int outer_point, point, inner_point;
    bool shared;
    bool optimistic; /* it holds nothing, and may have to be run again */
    bool failed;     /* set by release: run it again */
    bool nested_in_transaction, contended, spun, granted;
    uint32_t failures, overtakings, ticket, found_holder;
    Picos asked, contended_at, acquired, left, deadline;
    Section *successor, *predecessor;
    Line node; /* for the queue locks */
};

typedef struct {
    bool (*acquire)(Cpu *cpu, Section *section);
    bool (*release)(Cpu *cpu, Section *section);
} LockAlgorithm;

struct LockPlan {
    const Lock *lock;
    const LockAlgorithm *algorithm, *base;
    LockWord *words;
    uint32_t word_count;
    Picos spin, handover, writer_cost, grace;
    bool sleeps, readers_overlap;
};

extern const LockAlgorithm tas_lock, ttas_lock, ticket_lock, mcs_lock, qspinlock_lock, mutex_lock,
    rwlock_lock, rwsem_lock, seqlock_lock, rcu_lock, htm_lock;

/* clang-format off */
#define RESUMABLE(place) int *const resume_point = &(place); switch (*resume_point) { default:
#define AWAIT(done) do { *resume_point = __LINE__; __attribute__((fallthrough)); case __LINE__: if (!(done)) return false; } while (0)
/* `leave` has arranged for the thread to be resumed, after this point. */
#define SUSPEND(leave) do { *resume_point = __LINE__; return (leave); case __LINE__:; } while (0)
#define FINISHED } *resume_point = 0; return true
/* clang-format on */

#define LOAD(spot) AWAIT(line_access(cpu, spot, ACCESS_LOAD | ACCESS_VALUED))
#define STORE(spot) AWAIT(line_access(cpu, spot, ACCESS_STORE | ACCESS_VALUED))
#define ATOMIC(spot) AWAIT(line_access(cpu, spot, ACCESS_ATOMIC | ACCESS_VALUED))

/* Repeats an access until `condition` holds, parked for as long as nothing can have changed. */
#define SPIN(spot, access, condition, deadline)                                                              \
    AWAIT(line_access(cpu, spot, (access) | ACCESS_VALUED) &&                                                \
          ((condition) ? lock_leave_spin(cpu, section)                                                       \
                       : lock_spin(cpu, section, (spot).line, (access) | ACCESS_VALUED, deadline)))
#define SPIN_UNTIL(spot, condition) SPIN(spot, ACCESS_LOAD, condition, NEVER)

static inline bool lock_is_free(const LockWord *word)
{
    return !word->locked && !word->pending && !word->readers && !word->tail &&
           word->next_ticket == word->serving;
}

static inline Spot lock_node(Section *section)
{
    return (Spot){&section->node, &section->task->cpu->engine->never_alone};
}

/* The lock was found taken: its wait starts here. */
static inline void lock_contend(Cpu *cpu, Section *section)
{
    cpu->waiting_as = TIME_SPIN;
    if (section->contended)
        return;
    section->contended = true;
    section->contended_at = cpu->now;
    section->found_holder = section->word->holder_cpu;
}

/* The pipeline flush after a failed atomic, or a mispredicted end of a spin. */
static inline void lock_stumble(Cpu *cpu)
{
    cpu_spend(cpu, (TimeKind)cpu->waiting_as, cpu->engine->costs.retry);
}

static inline bool lock_spin(Cpu *cpu, Section *section, Line *line, unsigned access, Picos deadline)
{
    if (cpu->task->step == section->step)
        lock_contend(cpu, section);
    section->spun = true;
    return line_park(cpu, line, access, deadline);
}

static inline bool lock_leave_spin(Cpu *cpu, Section *section)
{
    if (section->spun)
        lock_stumble(cpu);
    section->spun = false;
    return true;
}

/* Joins the queue at the word's tail, and spins on the section's own node until it is at the head. */
bool mcs_join_queue(Cpu *cpu, Section *section);

/* For the sleeping locks, whose queue is first come, first served. */
bool lock_sleep(Cpu *cpu, Section *section, bool at_front);
void lock_wake_first(Cpu *cpu, LockWord *word);

#endif
