/* Finding the calling thread's entries in the ledger. */
#ifndef EVIDENCE_RECORD_PRELOAD_ENTRIES_H
#define EVIDENCE_RECORD_PRELOAD_ENTRIES_H

#include "evidence/record/preload/books.h"
#include "evidence/record/preload/modules.h"

/* One call that may take or make a lock. */
typedef struct {
    const void *lock;
    CallOrigin origin;
    PthreadKind kind;
    LedgerAct act;

    LedgerEntry *first;      /* of its site; NULL if the call is not to be counted */
    LedgerEntry *entry;      /* of its lock; NULL if it is only to be counted */
    bool is_scattered;       /* there was no room, so `entry` is that of another lock at the site */
    bool is_sample;          /* it stands for those that were only counted */
    bool was_taken;          /* when the thread looked */
    uint64_t wait_start;     /* 0 unless a wait is likely */
    CriticalSection section; /* that goes on, after a wait for a condition */
} LockCall;

void entries_find_site(ThreadBook *book, LockCall *call); /* sets `first`, if there is room */
void entries_find_lock(ThreadBook *book, LockCall *call); /* sets `entry` and `is_scattered` */
/* The lock's entry beside that first one; or NULL. Not between books_enter() and books_leave(). */
LedgerEntry *entries_known(ThreadBook *book, const LedgerEntry *first, const void *lock);

static inline _Atomic uint32_t *entries_taker(const void *lock)
{
    return &ledger->takers[books_hash((uintptr_t)lock) >> (64 - LEDGER_TAKER_BITS)];
}

/* What that slot holds if this thread alone has taken the lock. It is never 0. */
static inline uint32_t entries_taker_mark(const void *lock, uint32_t thread)
{
    return ((uint32_t)(books_hash((uintptr_t)lock) >> (32 - LEDGER_TAKER_BITS)) / LEDGER_THREADS | 1) *
               LEDGER_THREADS +
           thread;
}

/* The number of an entry that may be the site's first; 0 is that of none. */
static inline uint32_t *entries_recent_site(ThreadBook *book, uint64_t site, uint64_t context)
{
    return &book->recent_sites[books_hash(site ^ (context << 7)) >> (64 - RECENT_SITE_BITS)];
}

static inline uint32_t *entries_recent_instance(ThreadBook *book, const LedgerEntry *first, const void *lock)
{
    return &book->recent_instances[books_hash((uintptr_t)lock ^ ((uintptr_t)first << 9)) >>
                                   (64 - RECENT_INSTANCE_BITS)];
}

static inline bool entries_is_at(const LedgerEntry *entry, const void *site, uint64_t context, LedgerAct act)
{
    return entry->site == (uintptr_t)site && entry->context == context && entry->act == act;
}

static inline LedgerEntry *held_entry(const HeldLock *held)
{
    return held->entry ? held->entry : held->first;
}

/* The lock's place in one of a book's tables of recent locks. */
static inline const void **entries_recent(const void **table, const void *lock)
{
    return &table[books_hash((uintptr_t)lock) >> (64 - RECENT_LOCK_BITS)];
}

/* At a site whose locks are only counted. */
static inline bool entries_is_sample(const LedgerEntry *first, uint64_t draw)
{
    return (first->pending >= LEDGER_SAMPLE_EVERY - LEDGER_SAMPLE_SPREAD) &
           (draw < UINT64_MAX / LEDGER_SAMPLE_SPREAD);
}

static inline bool entries_was_waited_for(ThreadBook *book, const void *lock)
{
    return *entries_recent(book->waited_for, lock) == lock;
}

static inline void entries_add_wait(LedgerEntry *entry, uint64_t wait)
{
    entry->contended++;
    entry->wait_total += wait;
    entry->wait_max = wait > entry->wait_max ? wait : entry->wait_max;
}

#endif
