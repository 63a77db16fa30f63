/* The kinds of lock. A new one is a row here and its algorithm in sim/locks/NAME.c; nothing else tests a
 * kind. Stored results hold a kind's number, so rows are added at the end. */
#ifndef MODEL_LOCK_KINDS_H
#define MODEL_LOCK_KINDS_H

#include <stdbool.h>
#include <stdint.h>

#define QUEUED_SPINNING "native_queued_spin_lock_slowpath"

/* One turn of a polite spin. x86's PAUSE takes from 10 to 160 cycles, by the generation. */
#define LOCK_PAUSE_SECONDS 20e-9
/* Where a back-off stops growing. Concurrency Kit's does so at 2^20 empty turns, a few times this. */
#define LOCK_LONGEST_PAUSE_SECONDS 100e-6
/* The default of glibc.pthread.mutex_spin_count. */
enum { LOCK_ADAPTIVE_PAUSES = 100 };

/* clang-format off */
#define LOCK_KINDS(X) \
    X(TAS, tas, .released_by_store = true, .waiters_herd = true) \
    X(TTAS, ttas, .released_by_store = true, .waiters_herd = true) \
    X(TICKET, ticket, .released_by_store = true, .waiters_herd = true) \
    X(MCS, mcs, .released_by_store = true) \
    X(QSPINLOCK, qspinlock, .released_by_store = true, .for_readers = "qrwlock") \
    X(MUTEX, mutex, .sleeps = true, .for_readers = "rwsem") \
    X(RWLOCK, rwlock, .readers_share = true) \
    X(RWSEM, rwsem, .readers_share = true, .sleeps = true, .for_writers = "mutex") \
    X(SEQLOCK, seqlock, .readers_share = true, .has_base = true) \
    X(RCU, rcu, .readers_share = true, .has_base = true, .readers_unseen = true) \
    X(HTM, htm, .readers_share = true, .has_base = true, .transactional = true) \
    X(LINUX_MUTEX, linux_mutex, .sleeps = true, .spins_first = true, .for_readers = "linux_rwsem", \
      .queue_symbol = "osq_lock", .head_symbols = {"mutex_spin_on_owner", "mutex_spin_on_owner"}) \
    X(LINUX_RWSEM, linux_rwsem, .readers_share = true, .sleeps = true, .spins_first = true, \
      .for_writers = "linux_mutex", .queue_symbol = "osq_lock", \
      .head_symbols = {"rwsem_spin_on_owner", "rwsem_down_read_slowpath"}) \
    X(QRWLOCK, qrwlock, .readers_share = true, .for_writers = "qspinlock", .queue_symbol = QUEUED_SPINNING, \
      .head_symbols = {"queued_write_lock_slowpath", "queued_read_lock_slowpath"}) \
    X(PTHREAD_MUTEX, pthread_mutex, .sleeps = true, .for_readers = "pthread_rwlock", \
      .queue_symbol = QUEUED_SPINNING, .head_symbols = {"do_futex", "do_futex"}) \
    X(CNA, cna, .released_by_store = true, .queue_symbol = "__cna_queued_spin_lock_slowpath") \
    X(BACKOFF, backoff, .released_by_store = true, .backs_off = true, .spin = LOCK_LONGEST_PAUSE_SECONDS, \
      .for_readers = "backoff_rwlock") \
    X(BACKOFF_RWLOCK, backoff_rwlock, .readers_share = true, .backs_off = true, \
      .spin = LOCK_LONGEST_PAUSE_SECONDS, .for_writers = "backoff") \
    X(PTHREAD_RWLOCK, pthread_rwlock, .readers_share = true, .prefers_readers = true, .sleeps = true, \
      .for_writers = "pthread_mutex", .queue_symbol = QUEUED_SPINNING, .head_symbols = {"do_futex", "do_futex"}) \
    X(PTHREAD_ADAPTIVE_MUTEX, pthread_adaptive_mutex, .sleeps = true, .backs_off = true, \
      .spin = LOCK_ADAPTIVE_PAUSES * LOCK_PAUSE_SECONDS, .for_readers = "pthread_rwlock", \
      .queue_symbol = QUEUED_SPINNING, .head_symbols = {"pthread_mutex_lock", "pthread_mutex_lock"})

typedef enum {
#define LOCK_KIND_NUMBER(KIND, ...) LOCK_##KIND,
    LOCK_KINDS(LOCK_KIND_NUMBER)
#undef LOCK_KIND_NUMBER
    LOCK_KIND_COUNT,
    LOCK_DEFAULT = LOCK_QSPINLOCK
} LockKind;
/* clang-format on */

typedef struct {
    const char *name;
    bool sleeps;             /* its waiters may leave their CPUs, and its holders may block */
    bool readers_share;      /* sections with `mode: read` run together */
    bool has_base;           /* readers hold nothing; writers and the fall-back take a lock of another kind */
    bool readers_unseen;     /* readers do not even look at it, and never run again */
    bool transactional;      /* every section, a writer's too, is first tried as a hardware transaction */
    bool released_by_store;  /* a plain one, which the core need not wait for */
    bool waiters_herd;       /* all spin on its word, so each release sends the line to every one */
    const char *for_readers; /* the like kind that lets readers share; NULL for rwlock */
    const char *for_writers; /* the like kind that does not, to be the base when it is elided; may be NULL */
    bool spins_first;        /* it sleeps only while its holder does */
    bool backs_off;          /* a waiter looks at it less and less often */
    bool prefers_readers;    /* they pass a writer that waits */
    double spin;             /* the default of Lock.spin */
    /* Where a profile shows its waiting, unless the lock has a `symbol`; NULL: in the taker. The first is for
     * the queue of spinners, and the second, for writers and for readers, for the rest of the slow path. */
    const char *queue_symbol, *head_symbols[2];
} LockTraits;

extern const LockTraits lock_traits[LOCK_KIND_COUNT];

/* LOCK_DEFAULT for NULL, and for a name that no kind has. */
LockKind lock_kind_named(const char *name);

static inline const LockTraits *lock_traits_named(const char *name)
{
    return &lock_traits[lock_kind_named(name)];
}

#endif
