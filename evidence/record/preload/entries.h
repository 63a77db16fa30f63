/* Finding the calling thread's entries in the ledger. Nothing here calls malloc, which may itself take locks.
 */
#ifndef EVIDENCE_RECORD_PRELOAD_ENTRIES_H
#define EVIDENCE_RECORD_PRELOAD_ENTRIES_H

#include "evidence/record/ledger.h"

/* Deeper locks are counted and not timed. */
enum { MOST_HELD = 16, RECENT_SITE_BITS = 7, WAITED_FOR_BITS = 6 };

/* What the kernel has counted of a thread. */
typedef struct {
    long preemptions, sleeps;
    uint64_t cpu_nanoseconds;
} ThreadUsage;

typedef struct {
    const void *lock;
    LedgerEntry *entry;
    uint64_t since;    /* on the thread's own clock */
    ThreadUsage usage; /* at the last look before that */
    bool is_timed, is_of_few;
    bool is_watched; /* that look was just then */
} HeldLock;

typedef struct {
    uint32_t process;      /* for which the rest was set up */
    volatile bool is_busy; /* a signal's handler that takes a lock must not find the rest half changed */
    LedgerThread *row;
    uint32_t *slots; /* a hash table of its entries' numbers */
    uint32_t slot_count, entry_count;
    uint64_t draws;                 /* of whether to take a sample */
    uint32_t next_entry, end_entry; /* claimed and not yet used */
    uint64_t stopped; /* ticks for which its own clock stood still: its waits, and this library's work */
    uint64_t last_look;
    ThreadUsage usage;
    uint32_t depth;
    uint32_t recent_sites[1 << RECENT_SITE_BITS]; /* a cache in front of the slots, which may be many pages */
    const void *waited_for[1 << WAITED_FOR_BITS]; /* the latest locks that it found taken */
    HeldLock held[MOST_HELD];
} ThreadBook;

extern Ledger *ledger; /* NULL unless the process is being recorded */
extern _Atomic uint32_t *process_number;
extern _Thread_local ThreadBook thread_book __attribute__((tls_model("initial-exec")));

/* Its high bits are the good ones. The multiplier is 2^64 over the golden ratio. */
static inline uint64_t entries_hash(uint64_t key)
{
    return key * 0x9E3779B97F4A7C15U;
}

/* Sets `ledger`, if it can. */
void entries_open(void);

/* These want is_busy set. The first entry of a site, or NULL if there is no room; and the entry of one lock
 * there, or the first again if there is no room. */
LedgerEntry *entries_of_site(const void *lock, const void *site, PthreadKind kind, LedgerAct act);
LedgerEntry *entries_of_lock(LedgerEntry *first, const void *lock);

/* Stops the thread's clock for the slow work that began at `start`. */
void entries_discount(uint64_t start);

#endif
