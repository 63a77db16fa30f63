/* The kinds of lock. A new one is a row here and its algorithm in sim/locks/NAME.c; nothing else tests a
 * kind. Stored results hold a kind's number, so rows are added at the end. */
#ifndef MODEL_LOCK_KINDS_H
#define MODEL_LOCK_KINDS_H

#include <stdbool.h>
#include <stdint.h>

/* clang-format off */
#define LOCK_KINDS(X) \
    X(TAS, tas, .released_by_store = true, .waiters_herd = true) \
    X(TTAS, ttas, .released_by_store = true, .waiters_herd = true) \
    X(TICKET, ticket, .released_by_store = true, .waiters_herd = true) \
    X(MCS, mcs, .released_by_store = true) \
    X(QSPINLOCK, qspinlock, .released_by_store = true) \
    X(MUTEX, mutex, .sleeps = true, .for_readers = "rwsem") \
    X(RWLOCK, rwlock, .readers_share = true) \
    X(RWSEM, rwsem, .readers_share = true, .sleeps = true, .for_writers = "mutex") \
    X(SEQLOCK, seqlock, .readers_share = true, .has_base = true) \
    X(RCU, rcu, .readers_share = true, .has_base = true, .readers_unseen = true) \
    X(HTM, htm, .readers_share = true, .has_base = true, .transactional = true)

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
} LockTraits;

extern const LockTraits lock_traits[LOCK_KIND_COUNT];

/* LOCK_DEFAULT for NULL, and for a name that no kind has. */
LockKind lock_kind_named(const char *name);

#endif
