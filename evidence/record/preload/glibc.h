/* glibc's own functions, and what its locks show of themselves. */
#ifndef EVIDENCE_RECORD_PRELOAD_GLIBC_H
#define EVIDENCE_RECORD_PRELOAD_GLIBC_H

#include <dlfcn.h>
#include <pthread.h>
#include <sys/mman.h>

#include "evidence/record/ledger.h"

#define EXPORTED __attribute__((visibility("default")))

#if __GLIBC_PREREQ(2, 30)
#define SINCE_GLIBC_2_30(...) __VA_ARGS__
#else
#define SINCE_GLIBC_2_30(...)
#endif

/* clang-format off */
#define EACH_WRAPPED(X)                                                                                      \
    X(pthread_mutex_init) X(pthread_mutex_lock) X(pthread_mutex_trylock) X(pthread_mutex_timedlock)          \
    X(pthread_mutex_unlock) X(pthread_rwlock_init) X(pthread_rwlock_rdlock) X(pthread_rwlock_tryrdlock)      \
    X(pthread_rwlock_timedrdlock) X(pthread_rwlock_wrlock) X(pthread_rwlock_trywrlock)                       \
    X(pthread_rwlock_timedwrlock) X(pthread_rwlock_unlock) X(pthread_spin_init) X(pthread_spin_lock)         \
    X(pthread_spin_trylock) X(pthread_spin_unlock) X(pthread_cond_wait) X(pthread_cond_timedwait)            \
    X(pthread_cond_signal) X(pthread_cond_broadcast) X(pthread_create) X(dlclose) X(mlockall)                \
    SINCE_GLIBC_2_30(X(pthread_mutex_clocklock) X(pthread_rwlock_clockrdlock) X(pthread_rwlock_clockwrlock)  \
                     X(pthread_cond_clockwait))

typedef struct {
#define AS_MEMBER(name) __typeof__(name) *name; /* NOLINT(bugprone-macro-parentheses): a declaration */
    EACH_WRAPPED(AS_MEMBER)
#undef AS_MEMBER
    bool is_found;
} GlibcFunctions;
/* clang-format on */

extern GlibcFunctions glibc;

/* dlsym() takes the loader's lock and clears dlerror(), so all are found at once, before there is a second
 * thread: by the library's constructor, or by a wrapper if the loader has put another library's first. */
void glibc_find(void);

#define NEXT(name) (glibc.is_found ? (void)0 : glibc_find(), glibc.name)

/* A wrapper only looks at a lock, and then makes the program's own call. Trying it first would be another
 * call, with other errors: on a robust mutex that cannot be recovered, that even leaves it taken. The bits
 * are those of nptl/pthreadP.h, and are ABI, since processes share locks. */
enum {
    GLIBC_MUTEX_TYPE = 3,
    GLIBC_MUTEX_HAS_CEILING = 64,
    GLIBC_MUTEX_BELOW_CEILING = (1 << 19) - 1,
    GLIBC_RWLOCK_WRITE_PHASE = 1,
    GLIBC_RWLOCK_WRITE_LOCKED = 2
};

static inline PthreadKind glibc_mutex_kind(const pthread_mutex_t *lock)
{
    return (lock->__data.__kind & GLIBC_MUTEX_TYPE) == PTHREAD_MUTEX_ADAPTIVE_NP ? PTHREAD_KIND_ADAPTIVE_MUTEX
                                                                                 : PTHREAD_KIND_MUTEX;
}

static inline PthreadKind glibc_rwlock_kind(const pthread_rwlock_t *lock)
{
    return lock->__data.__flags == PTHREAD_RWLOCK_PREFER_WRITER_NONRECURSIVE_NP ? PTHREAD_KIND_RWLOCK_WRITERS
                                                                                : PTHREAD_KIND_RWLOCK;
}

static inline PthreadKind glibc_spin_kind(const pthread_spinlock_t *lock)
{
    (void)lock;
    return PTHREAD_KIND_SPINLOCK;
}

static inline bool glibc_mutex_is_taken(const pthread_mutex_t *lock, LedgerAct act)
{
    (void)act;
    int word = __atomic_load_n(&lock->__data.__lock, __ATOMIC_RELAXED);
    return (lock->__data.__kind & GLIBC_MUTEX_HAS_CEILING ? word & GLIBC_MUTEX_BELOW_CEILING : word) != 0;
}

static inline bool glibc_rwlock_is_taken(const pthread_rwlock_t *lock, LedgerAct act)
{
    unsigned word = __atomic_load_n(&lock->__data.__readers, __ATOMIC_RELAXED);
    if (act != ACT_READ)
        return word > GLIBC_RWLOCK_WRITE_PHASE;
    return word & GLIBC_RWLOCK_WRITE_LOCKED &&
           (word & GLIBC_RWLOCK_WRITE_PHASE || glibc_rwlock_kind(lock) == PTHREAD_KIND_RWLOCK_WRITERS);
}

static inline bool glibc_spin_is_taken(const pthread_spinlock_t *lock, LedgerAct act)
{
    (void)act;
#if defined(__x86_64__)
    return *lock <= 0;
#else
    return *lock != 0;
#endif
}

/* A recursive mutex that is taken again, or released and still held, has one hold in all. */
static inline bool glibc_is_taken_again(PthreadKind kind, const volatile void *lock)
{
    return kind == PTHREAD_KIND_MUTEX && ((const volatile pthread_mutex_t *)lock)->__data.__count > 1;
}

#endif
