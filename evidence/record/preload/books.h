/* What the library keeps for a process, and for each thread. Nothing here calls malloc, which may itself take
 * locks. A book is mapped, since thread-local data would come out of the thread's stack. */
#ifndef EVIDENCE_RECORD_PRELOAD_BOOKS_H
#define EVIDENCE_RECORD_PRELOAD_BOOKS_H

#include "evidence/record/ledger.h"

#define SELDOM(condition) __builtin_expect(!!(condition), 0)

/* Deeper locks are counted and not timed. */
enum {
    MOST_HELD = 16,
    MOST_BUILT = 4,
    RECENT_SITE_BITS = 7,
    RECENT_INSTANCE_BITS = 10,
    RECENT_LOCK_BITS = 6,
    SEARCHED_WORDS = 256
};

/* What the kernel has counted of a thread. */
typedef struct {
    long preemptions, sleeps;
    uint64_t cpu_nanoseconds;
    uint64_t at; /* in ticks */
} ThreadUsage;

/* From the taking of a mutex to its release, with any waits for conditions between. */
typedef struct {
    LedgerEntry *first; /* of the site that took it */
    uint64_t condition_wait;
    bool ends_built; /* the hold of a lock that is built on it */
} CriticalSection;

typedef struct {
    const void *lock;
    LedgerEntry *first, *entry; /* the latter is NULL if it was only counted */
    uint64_t context;           /* of the locks that are taken inside it */
    HoldTiming timing;
    uint64_t start, since; /* by the clock, and on the thread's own */
    ThreadUsage usage;     /* at the last look before that */
    CriticalSection section;
    const void *condition; /* of a built lock */
} HeldLock;

typedef struct {
    uint32_t process, unloads; /* for which the rest was set up */
    LedgerThread *row;
    uint32_t *slots; /* a hash table of its entries' numbers */
    uint32_t slot_count, entry_count;
    uint64_t draws;                 /* of whether to take a sample */
    uint32_t next_entry, end_entry; /* claimed and not yet used */
    uint64_t stopped; /* ticks for which its own clock stood still: its waits, and this library's work */
    uint64_t look_due;
    ThreadUsage usage;
    uint32_t depth, built_count;
    uint32_t unreported; /* acquisitions that its row lacks, until the next look at its usage */
    bool ignores_pause;
    uint32_t exit_rounds;
    uint32_t calm_looks; /* since a very slow hold */
    uint64_t discounted; /* ticks, by books_discount() */
    void *(*routine)(void *);
    void *argument;
    const void *signalled;      /* the latest condition, since it last took a lock that has waiters */
    const void *owed_condition; /* of the built lock that it has just released */
    LedgerEntry *owing;
    bool is_owing_breach;                         /* that has been counted against it, until it signals */
    uint32_t recent_sites[1 << RECENT_SITE_BITS]; /* a cache in front of the slots, which may be many pages */
    const void *waited_for[1 << RECENT_LOCK_BITS];  /* the latest locks that it found taken */
    const void *passed_over[1 << RECENT_LOCK_BITS]; /* and the latest that got no entry */
    HeldLock held[MOST_HELD], built[MOST_BUILT];
    uint32_t
        recent_instances[1 << RECENT_INSTANCE_BITS]; /* like recent_sites, for entries that are not first */
    uint64_t searched[SEARCHED_WORDS];
} ThreadBook;

/* Zero in the child of a fork. */
typedef struct {
    _Atomic uint32_t number, unloads;
} ProcessBook;

typedef struct {
    ThreadBook *book;
    int32_t until_lap; /* see stopwatch.h */
    bool has_lapped;
    volatile bool is_busy; /* a signal's handler that takes a lock must not find the book half changed */
} ThreadHandle;

extern Ledger *ledger; /* NULL unless the process is being recorded */
extern ProcessBook *process_book;
extern _Thread_local ThreadHandle this_thread __attribute__((tls_model("initial-exec")));

/* Its high bits are the good ones. The multiplier is 2^64 over the golden ratio. */
static inline uint64_t books_hash(uint64_t key)
{
    return key * 0x9E3779B97F4A7C15U;
}

/* Sets `ledger`, if it can. */
void books_open(const char *path);

void *books_map(size_t bytes); /* or NULL */

/* For a thread that is about to be started; or NULL. The thread runs books_run_thread() with it. */
ThreadBook *books_prepare(void *(*routine)(void *), void *argument);
void *books_run_thread(void *prepared);
void books_discard(ThreadBook *book);

ThreadBook *books_renew(void);

static inline void books_set_busy(bool is_busy)
{
    atomic_signal_fence(memory_order_seq_cst);
    this_thread.is_busy = is_busy;
    atomic_signal_fence(memory_order_seq_cst);
}

static inline bool books_is_current(const ThreadBook *book)
{
    return (book->process == atomic_load_explicit(&process_book->number, memory_order_relaxed)) &&
           (book->unloads == atomic_load_explicit(&process_book->unloads, memory_order_relaxed));
}

static inline bool books_is_paused(const ThreadBook *book)
{
    return atomic_load_explicit(&ledger->is_paused, memory_order_relaxed) && !book->ignores_pause;
}

/* Knuth's MMIX generator, whose high bits are good. A fixed stride could fall into step with the program. */
static inline uint64_t books_next_draw(const ThreadBook *book)
{
    return book->draws * 6364136223846793005U + 1442695040888963407U;
}

static inline bool books_is_sample(uint64_t draw)
{
    return draw < UINT64_MAX / LEDGER_SAMPLE_EVERY;
}

/* A static lock is a context by its address. The many of a table or on the heap are known by where they were
 * taken, or two tables of locks, one inside the other, would need an entry for each pair. */
static inline HeldLock *books_push(ThreadBook *book, const void *lock, LedgerEntry *first, LedgerEntry *entry)
{
    enum { FEW_INSTANCES = 16 };
    HeldLock *held = &book->held[book->depth++];
    held->lock = lock;
    held->first = first;
    held->entry = entry;
    held->context = entry && entry->is_static && first->others < FEW_INSTANCES ? entry->lock : first->site;
    return held;
}

/* The calling thread's, until books_leave(); or NULL if nothing can be counted now. */
static inline ThreadBook *books_enter(void)
{
    if (!ledger || this_thread.is_busy)
        return NULL;
    books_set_busy(true);
    ThreadBook *book = this_thread.book;
    return book && books_is_current(book) ? book : books_renew();
}

static inline void books_leave(void)
{
    books_set_busy(false);
}

/* Stops the thread's clock for the slow work that began at `start`. */
void books_discount(ThreadBook *book, uint64_t start);

#endif
