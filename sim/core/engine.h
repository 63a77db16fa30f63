/* What the hot loop touches: steps, tasks and CPUs. The state of locks and of the server is behind pointers.
 *
 * A CPU has a clock of its own and runs ahead through private work. Before it touches anything shared it
 * waits for its turn, when no other event is earlier. A function that may have to wait returns false, with
 * the CPU's next event arranged, and is called again at that event. */
#ifndef SIM_CORE_ENGINE_H
#define SIM_CORE_ENGINE_H

#include "sim/core/counts.h"
#include "sim/core/draw.h"
#include "sim/core/run.h"
#include "sim/memory/fabric.h"
#include "sim/memory/line.h"

#define RARELY(condition) __builtin_expect(!!(condition), 0)

#define ALWAYS_INLINE inline __attribute__((always_inline))
#define NEVER_INLINE __attribute__((noinline))

typedef struct Cpu Cpu;
typedef struct Task Task;
typedef struct Step Step;
typedef struct Section Section;
typedef struct ThreadGroup ThreadGroup;
typedef struct RunQueue RunQueue;
typedef struct ServerState ServerState;
typedef struct LockPlan LockPlan;

/* What the engine keeps for each of the program's objects. */
typedef struct {
    const Object *object;
    uint64_t *alone;
    uint32_t *versions; /* if some step compares and swaps it */
} Variable;

/* The commonest steps have a short way through the interpreter. */
typedef enum {
    ROUTE_GENERAL,
    ROUTE_FIXED_WORK,
    ROUTE_EXPONENTIAL_WORK,
    ROUTE_UNDISTURBED_ACCESS,
    ROUTE_ONE_ACCESS
} Route;

/* Chooses among `count` instances: Task.picks[slot] + constant, modulo the count. */
typedef struct {
    uint32_t slot, constant, count;
} Selector;

struct Step {
    uint8_t route, code, access; /* a Route, an OpCode and an Access */
    uint8_t depth;
    bool shared;
    bool buffered;       /* it ends in a plain store, which the core need not wait for */
    bool own;            /* it picks an instance that belongs to its CPU */
    bool undisturbed;    /* no other CPU can take its line away: none writes it, or none reaches it */
    uint32_t alone_mask; /* 0 if `alone` is a dummy */
    Selector selectors[AXIS_COUNT];
    uint64_t address, stride;
    uint64_t *alone;
    Picos work;
    const LockPlan *lock;
    uint64_t salt;
    const Op *op;
    Step *jump;
    Variable *variable;
    StepCounts counts;
};

typedef enum { ROLE_LOOP, ROLE_SERVER, ROLE_WORKER, ROLE_INTERRUPT } TaskRole;
typedef enum { STAGE_FREE, STAGE_DEQUEUE, STAGE_BODY, STAGE_REPLY, STAGE_IDLING } Stage;

/* A thread, or a CPU's interrupt context. */
struct Task {
    Step *step;
    uint32_t *picks;
    uint32_t pinned;   /* while above 0, it takes no interrupt */
    uint32_t progress; /* within a step that takes several accesses */
    uint64_t streams[LIMIT_LOOP_DEPTH + 1];
    uint32_t version, turns;
    Section *sections; /* the locks that it holds, the latest first */
    Section *passing;  /* the one that it is entering or leaving */
    Section *spare_sections;
    uint64_t seed;
    uint32_t job;
    uint32_t id;
    TaskRole role;
    Stage stage;
    bool bound, woken;
    bool stuck; /* scratch for the search for deadlocks */
    ThreadGroup *group;
    Cpu *cpu; /* where it runs or last ran */
    Task *next;
    Picos ready_at, began; /* when it last left its CPU, and took up its present work */
    uint64_t requests, finished_at_event;
    uint32_t last_turns[LIMIT_LOOP_DEPTH]; /* the index at which each open loop ends */
};

typedef enum { CPU_RUNNING, CPU_QUEUED, CPU_RECEIVING, CPU_PARKED } CpuPhase;
typedef struct {
    Line *line;
    bool written;
} Footprint;

typedef struct {
    Section *section; /* NULL outside a transaction */
    Footprint *lines;
    uint32_t line_count;
    bool doomed, hopeless; /* hopeless: another try would fail too */
} Transaction;

/* An access that waits for its turn or its line, kept so that it need not be worked out again. */
typedef struct {
    const Task *task; /* NULL if there is none */
    LineRef ref;
    unsigned access;
} DueAccess;

struct Cpu {
    Picos now; /* its time is accounted for up to here */
    Task *task;
    Engine *engine;
    DueAccess due;
    uint32_t id;
    CpuTag tag, next_parked;
    uint8_t phase, wanted; /* a CpuPhase, and the access that it waits to make */
    uint8_t waiting_as;    /* a TimeKind */
    bool attention;        /* something is to be done before its task goes on */
    bool idle, has_deadline, has_siblings;
    bool slice_is_over; /* its task is to be preempted as soon as it may be */
    Picos hideable;     /* of the last miss, at `hiding_for` */
    Step *hiding_for;
    Picos skid; /* owed to the first work outside `skid_frame`: see Object.skid */
    uint32_t skid_frame;
    /* Its last run of plain stores' misses: the last line, when they ended, and the longest of them. */
    const Line *stored;
    Picos stored_until, store_wait;
    Picos last_store_wait;
    Picos posted;        /* how long it has waited for a lock's stores that a real core would not wait for */
    const Line *fetched; /* by its last load of data that missed */
    Picos fetched_until; /* no writer can have taken that copy away before this */
    Picos asked;
    Line *parked_on;
    Transaction transaction;
    uint32_t first_sibling, end_sibling;
    Picos owed; /* what the interrupted task had left of work already accounted for */
    Picos idle_time, counted_from;
    uint32_t last_span;
    RunQueue *run_queue;
};

/* The machine's figures, in the engine's units. */
typedef struct {
    Picos hit, atomic, retry, overlap, store_overlap, memory, residency, wake, context_switch, timeslice,
        htm_begin, htm_abort, system_call;
    Picos sure_keep; /* no owner loses a line sooner than this after another CPU asks */
    Picos quiet;     /* a line untouched for this long is unlikely to be wanted back at once */
    double least_keep, keep_per_draw; /* the second for a draw of 1 */
    double reader_interval, writer_interval, smt_slowdown;
    double increment_splits, cas_splits; /* the chances that the load is a transfer of its own */
    double migration;
    double home_queue,
        home_queue_work; /* for each CPU in a line's queue: on a transfer, and on private work */
    double near_interval, near_first, home_detour, jitter, parallel_stores;
} Costs;

typedef enum {
    TIMER_WARM,
    TIMER_SLICE,
    TIMER_REPLY_ARRIVES,
    TIMER_CLIENT_READY,
    TIMER_OPEN_ARRIVAL,
    TIMER_CALL_ARRIVES,
    TIMER_BACKGROUND,
    TIMER_DISK_STARTS,
    TIMER_DISK_DONE,
    TIMER_DEVICE_MOVED,
    TIMER_WAKE,
    TIMER_TIMESLICE,
} TimerKind;

enum { TIMER_SUBJECT_BITS = 27 };

struct Engine {
    Picos now;
    Agenda agenda;
    Costs costs;
    Cpu *cpus;
    uint32_t cpu_count, line_shift;
    bool wide, tracing, over;
    bool preempts; /* tasks lose their CPUs in mid-call; see program_preempts() */
    uint64_t events, next_audit;
    uint64_t never_alone, coherence_random;
    Line *lines;
    Step *steps;
    Step *between; /* an extra OP_END, where a task without work stands; it bears the scheduler's time */
    Fabric fabric;

    const Program *program;
    RunPlan plan;
    Carrier carrier;
    Arena arena;
    Tally *tally;
    Error failure;
    Picos warm_at, end_at, counted_from, audited_at;

    CpuSet *spare_sets;
    uint32_t *lines_used; /* for each region */
    struct RegionHabit *habits;
    struct LineQueue *line_queues; /* lent to lines; no more can be in use than there are CPUs */
    uint16_t *spare_queues;
    uint32_t spare_queue_count;
    uint32_t queued; /* the CPUs in all of them */
    Variable *variables;
    LockPlan *locks;
    const LockPlan *to_jam; /* see RunPlan.jam */
    struct KeyPlan *keys;
    struct Structures *structures;
    struct Turnstile *turnstiles; /* for each ceiling */

    Task *tasks;
    uint32_t task_count;
    ServerState *server;
    Slice slice;

    Dice dice;
};

#define engine_fail(engine, ...)                                                                             \
    ((engine)->over = true, (engine)->next_audit = 0, error_failed(&(engine)->failure, __VA_ARGS__))

static inline uint32_t timer_ticket(TimerKind kind, uint32_t subject)
{
    return (uint32_t)kind << TIMER_SUBJECT_BITS | subject;
}

static inline void timer_set(Engine *engine, Picos time, TimerKind kind, uint32_t subject)
{
    agenda_add_timer(&engine->agenda, time, timer_ticket(kind, subject));
}

static inline Cpu *cpu_tagged(const Engine *engine, CpuTag tag)
{
    return &engine->cpus[tag - 1];
}

/* The key of the task's draw at its present step. */
static inline uint64_t task_key(const Task *task)
{
    return hash_scramble(task->streams[task->step->depth] ^ task->step->salt);
}

/* The same for the step's `amount`. */
static inline uint64_t task_amount_key(const Task *task)
{
    return draw_key(&task->step->op->amount, task->seed, task_key(task));
}

#endif
