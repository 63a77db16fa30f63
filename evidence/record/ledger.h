/* The memory that hotline shares with the library that it preloads into a program. Every count goes straight
 * here, so none is lost when the program forks, execs or is killed.
 *
 * Rows are claimed by atomic counters, which may pass the ends of their arrays. After that a row has one
 * writer. Row 0 of each array stands for none. Pages that nobody touches take no memory. */
#ifndef EVIDENCE_RECORD_LEDGER_H
#define EVIDENCE_RECORD_LEDGER_H

#include "base/instructions.h"

#define LEDGER_VARIABLE "HOTLINE_LEDGER" /* holds its path */

enum {
    LEDGER_ENTRIES = 1 << 22,
    LEDGER_THREADS = 1 << 20,
    LEDGER_MODULES = 1 << 15,
    LEDGER_PATH_BYTES = 1000,
    LEDGER_POINTERS = 3,
    /* An entry for each of a table's thousands of locks would miss the cache at every acquisition. So once a
     * thread has taken this many from one site, it only counts there, but for one acquisition in so many.
     * That one is timed, and its lock is credited with the count since the last. Locks that the thread
     * lately waited for are still followed exactly. */
    LEDGER_EXACT_INSTANCES = 256,
    LEDGER_SAMPLE_EVERY = 16
};

typedef enum {
    PTHREAD_KIND_MUTEX,
    PTHREAD_KIND_RWLOCK,
    PTHREAD_KIND_SPINLOCK,
    PTHREAD_KIND_COUNT
} PthreadKind;

typedef enum { ACT_NONE, ACT_TAKE, ACT_READ, ACT_MAKE, ACT_MAKE_FOR_PROCESSES } LedgerAct;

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
    bool is_first : 1;  /* at its site and context, so that it stands for them too */
    bool is_static : 1; /* its lock */
    bool is_brief : 1;  /* its latest hold */
    uint32_t thread;
    uint64_t acquisitions, hold_total;
    uint64_t untimed;         /* acquisitions whose holds are not in the total */
    uint32_t others, pending; /* of a first entry: the other instances, and the count since the last sample */

    uint16_t site_module, lock_module;
    uint32_t outer; /* the entry of the innermost lock that was held */
    uint64_t contended, wait_total, wait_max;
    uint64_t credited; /* acquisitions that came with a sample, and may have been another instance's */
    LedgerPointer pointers[LEDGER_POINTERS];
} LedgerEntry;

typedef struct {
    _Alignas(64) uint32_t process; /* a number that changes with fork and exec */
    uint32_t image;                /* one that changes with exec alone */
    uint64_t cpu_nanoseconds;      /* as of its latest lock */
    uint64_t first_seen, last_seen;
    uint64_t slow_ticks; /* that the library spent on other things than counting */
} LedgerThread;

/* A program or shared library. */
typedef struct {
    uint64_t bias; /* of its addresses in memory over those in its file */
    char path[LEDGER_PATH_BYTES];
} LedgerModule;

typedef struct {
    uint64_t size; /* of this structure, as a check that both sides are of one build */
    uint64_t long_hold, very_long_hold, look_interval;
    double ticks_in_nanosecond;
    /* The library's own cost: in a hold that it times, and for a whole acquisition and release. */
    _Atomic double hold_cost, pair_cost;
    _Alignas(64) _Atomic uint32_t images, processes, thread_count, module_count, entry_count;
    _Atomic bool is_short_of_instances, is_short_of_sites; /* there was no room for an entry */
    LedgerModule modules[LEDGER_MODULES];
    LedgerThread threads[LEDGER_THREADS];
    _Alignas(64) LedgerEntry entries[LEDGER_ENTRIES];
} Ledger;

_Static_assert(sizeof(LedgerEntry) == 128, "a free lock's counts are in the first of an entry's two lines");

/* A hold's cost is mostly one reading of the clock, and a pair that is not timed saves two. */
static inline double ledger_pair_cost(const Ledger *shared, bool is_timed)
{
    double cost = shared->pair_cost - (is_timed ? 0 : 2 * shared->hold_cost);
    return cost > 0 ? cost : 0;
}

/* The cheapest steady clock, read once all earlier work is done. */
static inline uint64_t ledger_ticks(void)
{
    processor_settle();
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

#endif
