/* What `hotline record` sees of a program's locks and threads. Times are in seconds. */
#ifndef EVIDENCE_READERS_CONTENTION_LOCK_USE_H
#define EVIDENCE_READERS_CONTENTION_LOCK_USE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum {
    PTHREAD_KIND_MUTEX,
    PTHREAD_KIND_ADAPTIVE_MUTEX, /* spins before it sleeps */
    PTHREAD_KIND_RWLOCK,         /* prefers readers */
    PTHREAD_KIND_RWLOCK_WRITERS,
    PTHREAD_KIND_SPINLOCK,
    PTHREAD_KIND_CONDITION, /* built from a mutex and a condition; its holds are those of the built lock */
    PTHREAD_KIND_COUNT
} PthreadKind;

/* For SeenLock.type: pthread_mutex, pthread_adaptive_mutex, pthread_rwlock, pthread_rwlock_writers,
 * pthread_spinlock and condition_lock. */
extern const char *const pthread_kind_names[PTHREAD_KIND_COUNT];

/* How the instances of a lock are shared out among threads. */
typedef enum {
    SHARING_GLOBAL,     /* several threads, and nearly always one instance */
    SHARING_PER_THREAD, /* each instance is nearly always taken by one thread */
    SHARING_SEVERAL,    /* a few instances, each taken by several threads */
    SHARING_HASHED,     /* many such: a table of locks, or one in each object */
    SHARING_COUNT
} LockSharing;

extern const char *const lock_sharing_names[SHARING_COUNT];

/* A function or a role that takes a lock, or another lock that is held meanwhile. */
typedef struct {
    const char *name;
    double acquisitions, hold_total;
    double in_background; /* of a function's acquisitions, those by background roles */
    double read_acquisitions, read_hold_total, sleep_total, long_holds, long_hold_total; /* of a role */
    double apart_share; /* of a background role's hold time: on instances that no other kind of role takes */
} SeenTaker;

/* What only counting every acquisition shows. An effective number is that of equal parts which would meet as
 * often as the real, unequal ones: one over the sum of their squared shares. */
typedef struct {
    LockSharing sharing;
    double instances, effective_instances;     /* that were taken */
    double threads, effective_threads;         /* that took any of them */
    double threads_per_instance;               /* effective, and averaged over acquisitions */
    double read_acquisitions, read_hold_total; /* parts of the lock's totals */
    SeenTaker *takers;                         /* most acquisitions first */
    size_t taker_count;
    SeenTaker *inside; /* the innermost lock that was held, by its row's name; most acquisitions first */
    size_t inside_count;

    /* The rest is 0 or NULL where a recording lacks it. */
    double busiest_share; /* of one instance, in acquisitions or in hold time, whichever is larger */
    double sleep_total;   /* the part of hold_total for which holders slept */
    double long_holds, long_hold_total; /* those far above the usual; parts of the lock's totals */
    SeenTaker *roles;                   /* by SeenRole.name; most acquisitions first */
    size_t role_count;
} SeenLockUse;

/* The lock's totals, as if one role had them all. */
SeenTaker lock_use_totals(const SeenLockUse *use, double acquisitions, double hold_total);

typedef enum {
    THREADS_WORKERS,    /* they do the work of calls */
    THREADS_EVENT_LOOP, /* they do it between polls of their sockets */
    THREADS_DISPATCHER, /* one thread that calls pass through on their way to a pool */
    THREADS_BACKGROUND  /* their work does not scale with the calls */
} RoleKind;

extern const char *const role_kind_names[THREADS_BACKGROUND + 1];

/* Threads that do one job. */
typedef struct {
    const char *name; /* no two roles have the same */
    RoleKind kind;
    uint32_t threads;         /* that lived at one time */
    double effective_threads; /* by CPU time */
    double cpu_seconds;
    bool grows; /* a pool of several like threads or processes that share the calls */
} SeenRole;

typedef struct {
    SeenRole *roles; /* most CPU time first */
    size_t role_count;
    double overlap;         /* the mean number of threads that ran together, while any ran */
    double preempted_share; /* of runnable time, spent waiting for a CPU */
} SeenThreads;

#endif
