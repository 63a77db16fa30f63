/* The memory that hotline shares with the library that it preloads into a program. Every count goes straight
 * here, so none is lost when the program forks, execs or is killed.
 *
 * Rows are claimed by atomic counters, which may pass the ends of their arrays. After that a row has one
 * writer. Row 0 of each array stands for none. Pages that nobody touches take no memory. */
#ifndef EVIDENCE_RECORD_LEDGER_H
#define EVIDENCE_RECORD_LEDGER_H

#include "base/instructions.h"
#include "evidence/readers/contention/lock_use.h"

#define LEDGER_VARIABLE "HOTLINE_LEDGER" /* holds its path */

enum {
    LEDGER_ENTRIES = 3 << 16,
    LEDGER_THREADS = 1 << 15,
    LEDGER_MODULES = 1 << 13,
    LEDGER_PATH_BYTES = 480,
    LEDGER_POINTERS = 3,
    LEDGER_STACK_WORDS = 10,
    /* An entry for each of a table's thousands of locks would miss the cache at every acquisition. So once a
     * thread has taken this many from one site, it only counts there, but for one acquisition in so many,
     * whose lock is credited with the count since the last. Locks that the thread lately waited for, and
     * holds that turn out slow, are still followed exactly. */
    LEDGER_EXACT_INSTANCES = 256,
    LEDGER_SAMPLE_EVERY = 64,
    LEDGER_SAMPLE_SPREAD = 16, /* the random part of that gap; even gaps make for less noise */
    /* Past this many at one site, a lock gets an entry only if it is seen again soon. */
    LEDGER_SITE_INSTANCES = 4096,
    /* Reading the clock is half of the library's cost, above all with a fence. So after this many
     * acquisitions from one site, brief holds go by the samples, and the rest are timed without the fence. No
     * other thread waits for a thread's own lock, so there only the samples are timed at all, for as long as
     * it stays the thread's own and none is very slow. */
    LEDGER_FENCED_ACQUISITIONS = 256,
    LEDGER_TAKER_BITS = 13,
    LEDGER_LAP_EVERY = 256, /* see preload/stopwatch.h */
    /* A hold so many times the usual is of the tail. */
    LEDGER_TAIL_FACTOR = 16
};

/* ACT_TAKE_BUILT is of what may be a lock that is built on the mutex. */
typedef enum { ACT_NONE, ACT_TAKE, ACT_READ, ACT_TAKE_BUILT, ACT_MAKE, ACT_MAKE_FOR_PROCESSES } LedgerAct;

/* An unfenced reading only shows whether a hold was long. A sample stands for the brief ones before it. */
typedef enum { HOLD_UNTIMED, HOLD_UNFENCED, HOLD_FENCED, HOLD_SAMPLE, HOLD_TIMING_COUNT } HoldTiming;

/* A word of static data that pointed `distance` bytes below a lock on the heap, and so may give it a name. */
typedef struct {
    uint32_t offset; /* in the module of the entry's site; 0 if there is none */
    uint32_t distance;
} LedgerPointer;

/* What one thread did to one lock, from one place and inside one other lock. Times are in ticks. */
typedef struct {
    uint64_t lock;
    uint64_t site;    /* the address that the call returned to */
    uint64_t context; /* tells the enclosing locks apart */
    uint8_t act, kind;
    bool is_first : 1;     /* at its site and context, so that it stands for them too */
    bool is_static : 1;    /* its lock */
    bool is_brief : 1;     /* its latest hold was not very slow */
    bool is_own : 1;       /* its lock, as of the latest sample */
    bool is_waiter : 1;    /* a first entry: a condition has been waited for under a mutex taken here */
    bool is_in_demand : 1; /* so that it may be taken just after it was seen to be free */
    uint8_t frame_word;    /* where in `stack` the frame pointer pointed, if there */
    uint32_t thread;
    uint64_t acquisitions;
    uint64_t quick_total;     /* of the holds that were timed, and not slow */
    uint64_t untimed;         /* acquisitions whose holds are in neither total, and were not slow */
    uint32_t others, pending; /* of a first entry: the other instances, and the count since the last sample */

    uint16_t site_module, lock_module;
    uint32_t outer; /* the entry of the innermost lock that was held */
    uint64_t contended, wait_total, wait_max;
    uint64_t credited;  /* acquisitions that came with a sample, and may have been another instance's */
    uint64_t scattered; /* others that surely were: of the site's locks that have no entry */
    uint64_t slow_holds, slow_total;  /* every one over Ledger.slow_hold */
    uint64_t tail_total, sleep_total; /* parts of slow_total */
    uint32_t tail_holds;
    uint32_t latest; /* of a first entry: the one that takes what is scattered */
    union {
        LedgerPointer pointers[LEDGER_POINTERS];
        struct {
            uint64_t signalled; /* releases that signalled the condition */
            uint64_t breaches;  /* acquisitions that no lock would have allowed */
        } built;
        struct {
            uint64_t low, high;
        } made; /* of a making with `scattered`: where those locks lie */
    };
    /* The top of the stack of the site's function at the first call, from which hotline finds its caller. */
    uint64_t stack[LEDGER_STACK_WORDS];
} LedgerEntry;

/* Once there have been many threads, a new one carries on the row of one that had its routine. */
typedef struct {
    _Alignas(64) uint32_t process; /* a number that changes with fork and exec */
    uint32_t image;                /* one that changes with exec alone */
    int32_t id;                    /* the kernel's, of the latest thread */
    uint16_t routine_module;
    bool is_reused;
    uint64_t routine;               /* 0 unless pthread_create() started it */
    uint64_t first_seen, last_seen; /* the latter is 0 while it lives */
    uint64_t cpu_nanoseconds;       /* of threads that have ended */
    int64_t own_ticks;              /* that the library spent */
    uint64_t acquisitions;
} LedgerThread;

/* A program or shared library. */
typedef struct {
    uint64_t bias; /* of its addresses in memory over those in its file */
    uint64_t start, end, image;
    char path[LEDGER_PATH_BYTES];
} LedgerModule;

typedef struct {
    uint64_t size; /* of this structure, as a check that both sides are of one build */
    uint64_t brief_hold, slow_hold, very_slow_hold;
    _Atomic bool is_paused; /* only the making of locks is noted */
    /* What the library adds to an outer hold for each inner one, and to a hold itself. */
    _Atomic uint32_t pair_costs[HOLD_TIMING_COUNT];
    _Atomic double hold_cost;
    _Atomic double bare_pair; /* the least that glibc takes for an acquisition and release */
    double ticks_in_nanosecond;
    uint64_t look_interval, least_wait;
    _Alignas(64) _Atomic uint32_t images, processes, thread_count, module_count, entry_count;
    /* By a hash of a lock's address: more of that hash, over the row of the one thread that has taken it, or
     * 0 for several. */
    _Alignas(64) _Atomic uint32_t takers[1 << LEDGER_TAKER_BITS];
    _Atomic bool is_short_of_sites; /* there was no room for an entry */
    LedgerModule modules[LEDGER_MODULES];
    LedgerThread threads[LEDGER_THREADS];
    _Alignas(64) LedgerEntry entries[LEDGER_ENTRIES];
} Ledger;

_Static_assert(sizeof(LedgerEntry) % 64 == 0, "a free lock's counts are in the first of an entry's lines");
_Static_assert(sizeof(Ledger) < 55 << 20, "the manual states its size");

/* The cheapest steady clock. The processor may read it before earlier work is done. */
static inline uint64_t ledger_rough_ticks(void)
{
#if defined(__x86_64__)
    return __builtin_ia32_rdtsc();
#elif defined(__aarch64__)
    uint64_t ticks;
    __asm__ volatile("mrs %0, cntvct_el0" : "=r"(ticks));
    return ticks;
#else
    return (uint64_t)(wall_seconds() * 1e9);
#endif
}

static inline uint64_t ledger_ticks(void)
{
    processor_settle();
    return ledger_rough_ticks();
}

#endif
