/* What one run counted after its warm-up. Like a program, it is flat arrays without pointers in them. */
#ifndef SIM_CORE_TALLY_H
#define SIM_CORE_TALLY_H

#include "model/program/program.h"

typedef int64_t Picos;

#define PICOS_PER_SECOND 1e12

enum { SERIES_SLICES = 200, HISTOGRAM_STEPS = 64, HISTOGRAM_BUCKETS = 48 * HISTOGRAM_STEPS };

/* Latencies in buckets whose width is at most 1/64 of their value. Two merge by adding. */
typedef struct {
    uint64_t count;
    double total; /* seconds */
    Picos least, most;
    uint32_t buckets[HISTOGRAM_BUCKETS];
} Histogram;

void histogram_add(Histogram *histogram, Picos latency);
void histogram_merge(Histogram *into, const Histogram *from);
double histogram_quantile(const Histogram *histogram, double fraction); /* seconds; 0 if empty */

/* One for each of the program's steps. Times are in seconds. */
typedef struct {
    double busy;      /* all its CPU time */
    double stall;     /* the part spent waiting for lines, outside `spin` */
    double spin;      /* the part spent on a lock that was found taken */
    double head_spin; /* the part of `spin` outside the queue of spinners, for kinds that tell them apart */
    double slowed;    /* the part that a busy sibling on the core added to private work */
    uint64_t transfers;
    uint64_t false_transfers; /* those that the variable would not have had on a line of its own */
    /* OP_ACQUIRE only. A wait runs from finding the lock taken to holding it, asleep or not. */
    uint64_t acquisitions, contended, retries, fallbacks;
    double wait_total, wait_max, hold_total;
} OpTally;

typedef struct {
    double busy, idle; /* they add up to the run's duration */
} CpuTally;

/* Equal slices of the whole run, warm-up included. */
typedef struct {
    uint64_t completed;
    double latency_total;
    uint64_t in_flight; /* calls and deferred jobs, at its end */
} Slice;

/* What got nowhere in the whole second half of the time counted. */
typedef struct {
    uint32_t threads; /* that had one piece of work in hand throughout, and were waiting at the end */
    uint32_t pools;   /* that had calls in hand, and answered none */
    uint32_t lock;    /* that the longest delayed of those threads waited for; or NONE */
} Standstill;

typedef enum {
    TRACE_STEP,      /* `cpu` was busy in `op` from `start` to `end` */
    TRACE_HIT,       /* at `start` */
    TRACE_TRANSFER,  /* asked at `start`, left `other` (NONE: memory) at `granted`, arrived at `end` */
    TRACE_LOCK,      /* asked at `start`, held from `end`; `other` held it when found taken, else NONE */
    TRACE_UNLOCK,    /* held from `start` to `end` */
    TRACE_RETRY,     /* an optimistic section that began at `start` was given up at `end` */
    TRACE_SWITCH,    /* the scheduler's time, from `start` to `end` */
    TRACE_CALL_DONE, /* `cpu` finished its work on a call, at `end` */
} TraceKind;

/* Why a lock's algorithm makes an access, where it is more than a plain try or release. */
typedef enum {
    PURPOSE_PLAIN,
    PURPOSE_SPIN,
    PURPOSE_TAKE_TICKET,
    PURPOSE_SERVE_NEXT,
    PURPOSE_PREPARE_NODE,
    PURPOSE_JOIN_QUEUE,
    PURPOSE_LINK,
    PURPOSE_FIND_SUCCESSOR,
    PURPOSE_HAND_ON,
    PURPOSE_BE_NEXT,
    PURPOSE_CLAIM,
} AccessPurpose;

typedef struct {
    TraceKind kind;
    uint32_t cpu, other, thread, op;
    uint32_t instance; /* of the lock, or the line within its region; NONE for a lock's own queue node */
    uint32_t holders;  /* hits and transfers: the CPUs that hold the line afterwards */
    bool exclusive;    /* the line is owned afterwards; the lock is held by one alone */
    bool contended;    /* TRACE_LOCK */
    uint8_t spent;     /* TRACE_STEP: a TimeKind */
    uint8_t purpose;   /* hits and transfers: an AccessPurpose */
    Picos start, granted, end;
} TraceEvent;

/* Element type, array, count. A utilisation is that of the busiest instance, from 0 to 1. */
#define TALLY_ARRAYS(X)                                                                                      \
    X(OpTally, ops, op_count)                                                                                \
    X(CpuTally, cpus, cpu_count)                                                                             \
    X(Histogram, latencies, request_count) /* for each kind of request; its count is those completed */      \
    X(double, longest_unanswered, unanswered_count) /* for each kind: its oldest at the end */               \
    X(double, lock_utilisations, lock_count)        /* held by one alone, or waited for */                   \
    X(double, line_utilisations, region_count)      /* in transfer */                                        \
    X(double, disk_utilisations, disk_count)                                                                 \
    X(double, ceiling_utilisations, ceiling_count)                                                           \
    X(double, background_rates, background_count) /* completed a second */                                   \
    X(TraceEvent, trace, trace_count)             /* in the order simulated, which is nearly that of time */

typedef struct {
    double duration;         /* measured; less than asked if cut short */
    bool out_of_events;      /* cut short by RunPlan.max_events */
    bool overloaded;         /* cut short because waiting work passed its bound: latencies mean nothing */
    bool background_dropped; /* some background work found too much waiting, and was not done */
    uint64_t events, requests_simulated; /* warm-up included */
    uint64_t offered, completed;         /* calls issued, and answered */
    double call_bytes, reply_bytes;      /* of those answered */
    double scheduler_busy;               /* CPU time in waking and switching, outside any step */
    double thread_utilisation;           /* the part of the server's threads that had a call in hand */
    double queue_wait_total;             /* from joining a pool's queue to being taken from it */
    double mean_in_flight;               /* calls issued and not answered */
    double link_utilisation;             /* NETWORK_LINKS: the fuller direction of the fullest link */
    double interconnect_utilisation;     /* the fullest port of a level with an `interval` */
    Standstill standstill;
    Slice series[SERIES_SLICES];
    uint32_t slice_count; /* those that ended */
#define TALLY_FIELD(Type, array, count)                                                                      \
    Type *array; /* NOLINT(bugprone-macro-parentheses): a declaration */                                     \
    uint32_t count;
    TALLY_ARRAYS(TALLY_FIELD)
#undef TALLY_FIELD
} Tally;

void tally_free(Tally *tally);

#endif
