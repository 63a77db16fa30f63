/* A scenario compiled for one machine and one value of each unknown: all that the engine sees.
 *
 * Calls are written out, so the steps are one flat array. No element holds a pointer: they refer to one
 * another by index, and to names by offset. Times are in seconds. */
#ifndef MODEL_PROGRAM_PROGRAM_H
#define MODEL_PROGRAM_PROGRAM_H

#include "model/lock_kinds.h"
#include "model/scenario/machine.h"
#include "model/scenario/scenario.h"

#define NONE UINT32_MAX

typedef uint32_t Name; /* an offset into Program.names; 0 is "" */

/* Which of several instances a step means. The value is taken modulo their number. */
typedef enum {
    PICK_CONSTANT, /* `which` itself */
    PICK_KEY,      /* the request's draw of keys[which] */
    PICK_LOOP,     /* the index of the enclosing loop at depth `which`; in a walk, the entry */
    PICK_CPU,
    PICK_GROUP, /* cpu_groups[which * cpu_count + cpu]: a level of the machine, or so many CPUs */
    PICK_THREAD,
    PICK_POOL,
    PICK_CONNECTION,
    PICK_CLIENT,
} PickKind;

typedef struct {
    PickKind kind;
    uint32_t which;
} Pick;

typedef struct {
    Name name;
    uint32_t count;
    double zipf; /* 0: uniform */
} Key;

/* Lines that are reported under one name: a `line`, a struct, or a variable or lock on its own. */
typedef struct {
    Name name;
    uint32_t first_line, line_count;
} Region;

/* An object has instances (its `per`) and, once split, copies of each. */
enum { AXIS_INSTANCE, AXIS_COPY, AXIS_COUNT };

/* A variable or a lock word, at address + the sum over both axes of index * stride. */
typedef struct {
    Name name;
    uint32_t region;
    uint32_t lock;  /* NONE for data */
    uint32_t bytes; /* an access touches every line that these cover */
    uint64_t address;
    uint64_t stride[AXIS_COUNT];
    uint32_t count[AXIS_COUNT]; /* at least 1 */
    double extra_misses;        /* that go with each miss on it, unseen by other CPUs */
    double skid;                /* for each second that a CPU waits for it, what a later function loses */
} Object;

typedef struct {
    Name name;
    uint32_t object;
    LockKind kind;
    LockKind base;            /* for writers and the fall-back; a kind under which readers do not share */
    uint32_t symbol;          /* the function that its spinning is billed to; NONE: the caller */
    uint32_t head_symbols[2]; /* the same for OpTally.head_spin, of writers and of readers */
    uint32_t retries;         /* seqlock, htm: tries after the first before taking `base` */
    uint32_t spinners;        /* linux_mutex, linux_rwsem: how many may spin at once; the rest sleep */
    uint32_t capacity;        /* htm: the lines that one transaction may touch */
    double spin;              /* how long a waiter spins before it sleeps; backoff: its longest pause */
    double nap;         /* ttas: how long a waiter then sleeps before it spins again; 0: it never does */
    double handover;    /* serial time that each contended acquisition adds, outside the hold */
    double writer_cost; /* rcu: copying and retiring the old version, under the base lock */
    double grace;       /* rcu: how long a writer then sleeps for readers; 0: it does not */
    bool preemptible;   /* as in user space: it does not keep its holders and spinners on their CPUs */
} Lock;

/* "Jump" is to Op.jump; otherwise the next step follows. */
typedef enum {
    OP_COMPUTE, /* for `amount` */
    OP_READ,    /* this and the next four: objects[target], at `pick` */
    OP_WRITE,
    OP_INCREMENT,
    OP_ATOMIC,
    OP_CAS,
    OP_ACQUIRE, /* locks[target] at `pick`; `shared` for mode: read */
    OP_RELEASE, /* the instance of locks[target] that the thread took last */
    OP_IF_FREE, /* jump unless locks[target] at `pick` is free */
    OP_JUMP,
    OP_CHANCE,     /* jump unless a draw falls under amount.mean */
    OP_EVERY,      /* jump except each amount.mean-th time that this CPU passes ticker `target` */
    OP_EVERY_TIME, /* jump unless amount.mean has gone by on this CPU's ticker `target` */
    OP_LOOP,       /* open a loop of `amount` turns at `depth`; jump (past its OP_NEXT) if there are none */
    OP_NEXT,       /* jump (to the step after OP_LOOP) while turns remain; `depth` as in OP_LOOP */
    OP_WALK,       /* open a loop at `depth` over the chain of tables[target], as far as entry pick[0] */
    OP_WALK_NEXT,  /* jump (to the step after OP_WALK) until that entry has been visited */
    OP_ALLOCATE,   /* take `amount` items from this CPU's list of allocators[target] and jump; or add a batch
                    */
    OP_FREE,       /* give `amount` items to that list */
    OP_DRAIN,      /* jump if that list is under its high mark; or remove a batch */
    OP_CACHED,     /* jump if caches[target] at pick[0] holds key pick[1]; or remember that it now does */
    OP_INVALIDATE, /* forget key pick[1] in every instance of caches[target]; all keys if PICK_CONSTANT */
    OP_DEFER,      /* hand the steps that follow, up to their OP_END, to queues[target], and jump */
    OP_DISK,       /* block for `amount` bytes on disks[target]; `shared` for a read */
    OP_SLEEP,      /* block for `amount` */
    OP_PASS,       /* stand idle until ceilings[target] allows one more */
    OP_END,        /* of a request, a hook, or deferred or background work */
} OpCode;

typedef struct {
    OpCode code;
    uint32_t target, jump;
    uint32_t frame;
    uint8_t depth; /* of the loops around it; deferred steps start again from 0 */
    bool shared;
    bool plain;    /* OP_ACQUIRE of an htm lock: not elided, so it takes `base` at once */
    bool waits;    /* OP_DEFER: block until the steps are done */
    bool scatters; /* OP_DISK: on a device drawn at random, and not that of pick[0] */
    Pick pick[AXIS_COUNT];
    Distribution amount;
    uint64_t
        salt; /* keys its random draws; made from the ids of the step and its callers, so edits keep it */
} Op;

/* A call path. Steps outside any function belong to one named after their request or hook. */
typedef struct {
    uint32_t function, caller; /* the calling frame, or NONE */
} Frame;

typedef struct {
    Name name;
} Function;

typedef struct {
    Name name;
    uint32_t entry; /* its own steps, without the server's hooks */
    Distribution call_bytes, reply_bytes;
} Request;

/* Entries are hashed at random over the buckets. */
typedef struct {
    Name name;
    uint32_t entries, buckets;
} Table;

/* The entries that one lookup reads, if all are sought alike. */
static inline double table_mean_visits(const Table *table)
{
    return 1 + (table->entries - 1) / (2.0 * table->buckets);
}

typedef struct {
    Name name;
    uint32_t batch, high;
} Allocator;

/* Direct-mapped: key k lives in entry k % entries of each instance. */
typedef struct {
    Name name;
    uint32_t instances, entries;
    double lifetime; /* of an entry; 0: until invalidated */
} Cache;

typedef struct {
    Name name;
    bool bound; /* to the CPU that deferred the work: a shard and a worker for each */
    Pick shard;
    uint32_t shards, workers; /* the second for each shard */
} Queue;

typedef struct {
    Name name;
    double read_bandwidth, write_bandwidth;
    double read_iops, write_iops; /* infinite: no limit */
    Distribution per_operation;
    uint32_t depth;
    uint32_t devices,
        first_device; /* the other figures are those of one; all disks' devices are numbered on */
} Disk;

/* A rate that something outside allows. */
typedef struct {
    Name name, description;
    double rate;   /* of passes */
    bool is_known; /* a rate from outside, and no guess of the model's own */
} Ceiling;

typedef struct {
    Name name;
    uint32_t entry;
    double rate;    /* Poisson, unless it comes in bursts */
    uint32_t burst; /* so many arrive together, at even intervals; or 0 */
} Background;

/* One part of a sequence. */
typedef struct {
    uint32_t request, count;
    bool waits; /* starts only once all earlier calls are answered, and what follows waits for it */
} Phase;

/* Clients and connections are numbered on from one group to the next. */
typedef struct {
    uint32_t clients;
    uint32_t connections, outstanding; /* for each client */
    Distribution think;
    double rate;           /* above 0: an open loop, of this many requests a second from the whole group */
    Distribution burst;    /* calls that arrive together; the mean is at least 1 */
    bool paced;            /* arrivals are evenly spaced, not Poisson */
    uint32_t first_weight; /* weights[first_weight + request] sum to 1 */
    uint32_t first_phase, phase_count;
} LoadGroup;

/* Each hook is an entry into the steps, or NONE. */
typedef struct {
    uint32_t threads; /* without clients: the tasks that run requests back to back */
    uint32_t pool_count;
    uint32_t max_waking;     /* threads of a pool woken and not yet running; 0: no limit */
    uint32_t interrupt_cpus; /* connections are dealt over this many CPUs, evenly spaced */
    bool wake_preempts;      /* a thread woken in mid-call goes ahead of those that wait for a CPU */
    uint32_t on_arrival, on_dequeue, on_reply, on_idle;
} Server;

typedef enum { NETWORK_DELAY, NETWORK_LINKS, NETWORK_PLATFORM } NetworkKind;

typedef struct {
    NetworkKind kind;
    double delay;                       /* NETWORK_DELAY: the round trip */
    uint32_t links;                     /* NETWORK_LINKS: the server's, with clients dealt over them */
    double bandwidth, client_bandwidth; /* each way; a client's own link is left out if 0 */
    double latency;                     /* one way; on a platform, that of the receiving NIC and driver */
    Name platform, server_host;         /* NETWORK_PLATFORM: the XML's path, and the server in it */
} Network;

typedef struct {
    uint32_t core; /* numbered so that each level's groups are runs */
    uint32_t pool;
} ProgramCpu;

typedef enum { METRIC_THROUGHPUT, METRIC_BYTES, METRIC_CPU_PER_REQUEST, METRIC_P99 } Metric;

/* Element type, array, count. */
#define PROGRAM_ARRAYS(X)                                                                                    \
    X(char, names, name_bytes)                                                                               \
    X(ProgramCpu, cpus, cpu_count) /* sorted by core */                                                      \
    X(uint32_t, cpu_groups, cpu_group_count)                                                                 \
    X(Key, keys, key_count)                                                                                  \
    X(Region, regions, region_count) /* in order of address */                                               \
    X(Object, objects, object_count)                                                                         \
    X(Lock, locks, lock_count)                                                                               \
    X(Op, ops, op_count)                                                                                     \
    X(Frame, frames, frame_count)                                                                            \
    X(Function, functions, function_count)                                                                   \
    X(Outcome, outcomes, outcome_count)                                                                      \
    X(Request, requests, request_count)                                                                      \
    X(double, weights, weight_count) /* the scenario's own mix comes first */                                \
    X(Table, tables, table_count)                                                                            \
    X(Allocator, allocators, allocator_count)                                                                \
    X(Cache, caches, cache_count)                                                                            \
    X(Queue, queues, queue_count)                                                                            \
    X(Disk, disks, disk_count)                                                                               \
    X(Ceiling, ceilings, ceiling_count)                                                                      \
    X(Background, backgrounds, background_count)                                                             \
    X(Phase, phases, phase_count)                                                                            \
    X(LoadGroup, groups, group_count) /* none: every CPU runs requests back to back */

typedef struct {
    Machine machine;
    Server server;
    Network network;
    Metric metric;
    uint32_t line_count, ticker_count, device_count;
    double counts_as;    /* real calls, for each request that is simulated */
    double extra_misses; /* of an object that gives none */
    double home_queue;   /* what each CPU that queues for one line adds to the misses on others */
#define PROGRAM_FIELD(Type, array, count)                                                                    \
    Type *array; /* NOLINT(bugprone-macro-parentheses): a declaration */                                     \
    uint32_t count;
    PROGRAM_ARRAYS(PROGRAM_FIELD)
#undef PROGRAM_FIELD
} Program;

/* Checks the whole scenario too. `member` may be NULL. Each array is a block of its own. */
Program *program_compile(const Scenario *scenario, const Member *member, Notes *notes, Error *error);
void program_free(Program *program);

/* Whether a timeslice can end in mid-call. A server's threads otherwise give way between calls, as knfsd's
 * do. */
static inline bool program_preempts(const Program *program)
{
    bool preempts = program->group_count == 0;
    for (uint32_t i = 0; i < program->lock_count; i++)
        preempts |= program->locks[i].preemptible;
    return preempts && program->server.threads > program->cpu_count;
}

static inline const char *program_name(const Program *program, Name name)
{
    return program->names + name;
}

#endif
