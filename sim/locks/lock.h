/* What a lock algorithm is written with.
 *
 * An algorithm is loads, stores and atomics on lines. Any of them may have to wait, so its functions return
 * false and are called again; RESUMABLE and AWAIT take them back to where they were. Code between two
 * accesses runs at the instant of the first, and local variables do not survive an access. */
#ifndef SIM_LOCKS_LOCK_H
#define SIM_LOCKS_LOCK_H

#include "sim/memory/coherence.h"

enum { LOCK_WAITER_BYTES = 144 };

/* One instance of a lock: what is counted of it, and then its algorithm's word. */
typedef struct {
    Picos busy, released;
    Section *stuck_holder; /* scratch for the search for deadlocks */
    uint32_t holder_cpu;
    uint32_t exclusive_holders, shared_holders;
    bool claimed; /* by a thread that has tried for it, and is about to take it */
    uint64_t word[];
} LockInstance;

/* An algorithm's own state: one word for each instance, and one waiter for each section. Both start zeroed,
 * but a waiter may be as the same lock left it.
 */
typedef struct {
    void *word, *waiter;
} LockState;

/* One thread's passage through a lock, from asking for it to leaving it. */
struct Section {
    LockInstance *instance;
    LineRef ref;
    const LockPlan *plan;
    Task *task;
    Step *step; /* its OP_ACQUIRE */
    Section *outer;
    bool shared;
    bool optimistic; /* it holds nothing, and may have to be run again */
    bool failed;     /* set by release: run it again */
    bool nested_in_transaction, contended, spun;
    bool out_of_patience; /* it has stopped waiting to be optimistic, and takes the base lock */
    uint8_t purpose;      /* of the access in hand: an AccessPurpose, for traces alone */
    uint32_t number;      /* of the instance */
    uint32_t failures, found_holder;
    Picos asked, contended_at, acquired, left;
    Picos waited; /* in its earlier tries */
    /* The Engine.counted_from under which it was counted, so that its tries count as one. */
    Picos counted_as_taken, counted_as_contended;
    uint64_t waiter[LOCK_WAITER_BYTES / sizeof(uint64_t)];
    Line node; /* a line of the thread's own, for the queue locks */
};

/* Each is `const LockAlgorithm NAME_algorithm` in NAME.c, for the row NAME of LOCK_KINDS. */
typedef struct {
    bool (*acquire)(Cpu *cpu, Section *section, LockState state);
    bool (*release)(Cpu *cpu, Section *section, LockState state);
    bool (*is_free)(const void *word); /* NULL for a kind with a base */
    /* Whether a waiter can get in although `holder` never leaves. NULL: it cannot. */
    bool (*passes)(const Section *section, const Section *holder, LockState state);
    size_t word_bytes, waiter_bytes;
} LockAlgorithm;

#define LOCK_STATE(Word, Waiter) .word_bytes = sizeof(Word), .waiter_bytes = sizeof(Waiter)

struct LockPlan {
    const Lock *lock;
    const LockTraits *traits;
    const LockAlgorithm *algorithm, *base; /* the same, for a kind without a base */
    size_t base_word, base_waiter;         /* where the base's state starts, in elements */
    LockInstance **instances; /* each is made on first use, for a run touches few of a large table */
    size_t instance_bytes;
    uint32_t instance_count;
    Picos patience; /* how long an optimistic section spins for a base that sleeps */
    Picos spin, nap, handover, writer_cost, grace;
    bool sleeps, readers_overlap;
};

/* clang-format off */
#define RESUMABLE(place) int *const resume_point = &(place); switch (*resume_point) { default:
#define AWAIT(done) do { *resume_point = __LINE__; __attribute__((fallthrough)); case __LINE__: if (!(done)) return false; } while (0)
/* `leave` has arranged for the thread to be resumed, after this point. */
#define SUSPEND(leave) do { *resume_point = __LINE__; return (leave); case __LINE__:; } while (0)
#define RETURN return (*resume_point = 0, true)
#define FINISHED } RETURN
/* Tells --explain what an access is for. */
#define TO(why, access) do { section->purpose = PURPOSE_##why; access; section->purpose = PURPOSE_PLAIN; } while (0)
/* clang-format on */

#define LOAD(ref) AWAIT(line_access(cpu, ref, ACCESS_LOAD | ACCESS_VALUED))
#define STORE(ref) AWAIT(line_access(cpu, ref, ACCESS_STORE | ACCESS_VALUED))
#define ATOMIC(ref) AWAIT(line_access(cpu, ref, ACCESS_ATOMIC | ACCESS_VALUED))

/* A store that the core does not wait for before it starts on the section. */
#define POST(ref)                                                                                            \
    do {                                                                                                     \
        cpu->last_store_wait = 0;                                                                            \
        AWAIT(line_access(cpu, ref, ACCESS_STORE | ACCESS_VALUED) && cpu_post(cpu));                         \
    } while (0)

/* The same, on another thread's line. */
#define SEND(ref)                                                                                            \
    do {                                                                                                     \
        cpu->last_store_wait = 0;                                                                            \
        AWAIT(line_access(cpu, ref, ACCESS_STORE) && cpu_send(cpu));                                         \
    } while (0)

/* Repeats an access until `condition` holds, parked for as long as nothing can have changed. */
#define SPIN(ref, access, condition, deadline)                                                               \
    TO(SPIN, AWAIT(line_access(cpu, ref, (access) | ACCESS_VALUED) &&                                        \
                   ((condition) ? lock_leave_spin(cpu, section)                                              \
                                : lock_spin(cpu, section, (ref).line, (access) | ACCESS_VALUED, deadline))))
#define SPIN_UNTIL(ref, condition) SPIN(ref, ACCESS_LOAD, condition, NEVER)

/* An optimistic section waits until `condition` holds. The holder of a lock that sleeps may need the very CPU
 * that spins for it, so that wait is bounded; after it the section is optimistic no longer. */
#define SPIN_OPTIMISTICALLY(ref, condition)                                                                  \
    SPIN(ref, ACCESS_LOAD, (condition) || lock_loses_patience(cpu, section), lock_patience_ends(section))

static inline Picos lock_patience_ends(const Section *section)
{
    return section->plan->sleeps ? section->asked + section->plan->patience : NEVER;
}

static inline bool lock_loses_patience(const Cpu *cpu, Section *section)
{
    section->out_of_patience = cpu->now >= lock_patience_ends(section);
    section->optimistic = !section->out_of_patience;
    return section->out_of_patience;
}

static inline LockInstance *lock_instance(Engine *engine, const LockPlan *plan, uint32_t number)
{
    if (RARELY(!plan->instances[number]))
        plan->instances[number] = arena_new(&engine->arena, 1, plan->instance_bytes);
    return plan->instances[number];
}

static inline bool lock_is_free(const LockPlan *plan, const LockInstance *instance)
{
    return plan->base->is_free(instance->word + plan->base_word);
}

static inline LockState lock_state(Section *section)
{
    return (LockState){section->instance->word, section->waiter};
}

static inline LockState lock_base_state(Section *section)
{
    return (LockState){section->instance->word + section->plan->base_word,
                       section->waiter + section->plan->base_waiter};
}

static inline bool lock_base_acquire(Cpu *cpu, Section *section)
{
    return section->plan->base->acquire(cpu, section, lock_base_state(section));
}

static inline bool lock_base_release(Cpu *cpu, Section *section)
{
    return section->plan->base->release(cpu, section, lock_base_state(section));
}

static inline LineRef lock_node(Section *section)
{
    return (LineRef){&section->node, &section->task->cpu->engine->never_alone};
}

/* The lock was found taken: its wait starts here. */
static inline void lock_contend(Cpu *cpu, Section *section)
{
    if (cpu->waiting_as < TIME_SPIN)
        cpu->waiting_as = TIME_SPIN;
    if (section->contended || cpu->task->step != section->step)
        return;
    section->contended = true;
    section->contended_at = cpu->now;
    section->found_holder = section->instance->holder_cpu;
}

/* Says which of the kind's symbols the waiting that follows belongs to: TIME_SPIN or TIME_HEAD_SPIN. */
static inline void lock_wait_as(Cpu *cpu, Section *section, TimeKind kind)
{
    lock_contend(cpu, section);
    cpu->waiting_as = (uint8_t)kind;
}

/* The pipeline flush after a failed atomic, or a mispredicted end of a spin. */
static inline void lock_stumble(Cpu *cpu)
{
    cpu_spend(cpu, (TimeKind)cpu->waiting_as, cpu->engine->costs.retry);
}

/* A kernel's spinlock keeps its holder and its spinners on their CPUs, and so do the insides of a lock that
 * sleeps. */
static inline bool sections_allow_preemption(const Task *task)
{
    const Section *passing = task->passing;
    bool allows = !task->cpu->transaction.section &&
                  (!passing || (passing->plan->lock->preemptible && !passing->plan->sleeps));
    for (const Section *held = task->sections; allows && held; held = held->outer)
        allows = held->optimistic || held->plan->sleeps || held->plan->lock->preemptible;
    return allows;
}

static inline bool lock_spin(Cpu *cpu, Section *section, Line *line, unsigned access, Picos deadline)
{
    if (cpu->task->step == section->step)
        lock_contend(cpu, section);
    section->spun = true;
    if (RARELY(cpu->slice_is_over) && sections_allow_preemption(cpu->task))
        return cpu_yield(cpu);
    return line_park(cpu, line, access, deadline);
}

static inline bool lock_leave_spin(Cpu *cpu, Section *section)
{
    if (section->spun)
        lock_stumble(cpu);
    section->spun = false;
    return true;
}

#endif
