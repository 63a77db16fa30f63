/* libhotline-locks.so stands in front of glibc's locks. Each is tried first, so a wait is known for one. */
#include <dlfcn.h>
#include <errno.h>
#include <math.h>
#include <pthread.h>

#include "evidence/record/preload/entries.h"
#include "evidence/record/preload/holds.h"

#define EXPORTED __attribute__((visibility("default")))
#define CALLER __builtin_return_address(0)

enum { COST_TRIALS = 16, PAIRS_IN_TRIAL = 256 };

/* Found at first use, since other libraries take locks before this one's constructor has run. Unless asked
 * for this version, glibc before 2.36 gives the condition variables of 2002. */
static void *find_next(const char *name, void *_Atomic *cache)
{
    void *function = atomic_load_explicit(cache, memory_order_relaxed);
    if (function)
        return function;
    function = dlsym(RTLD_NEXT, name);
#if defined(__x86_64__) && !__GLIBC_PREREQ(2, 36)
    void *versioned = dlvsym(RTLD_NEXT, name, "GLIBC_2.3.2");
    function = versioned ? versioned : function;
#endif
    *cache = function;
    return function;
}

#define NEXT(name)                                                                                           \
    __extension__({                                                                                          \
        static void *_Atomic cache;                                                                          \
        (__typeof__(&(name)))find_next(#name, &cache);                                                       \
    })

/* A recursive mutex that is taken again, or released and still held, has one hold in all. */
static bool is_taken_again(PthreadKind kind, const volatile void *lock)
{
    return kind == PTHREAD_KIND_MUTEX && ((const volatile pthread_mutex_t *)lock)->__data.__count > 1;
}

static int finish_taking(const LockCall *attempt, int result)
{
    if (attempt->first && (result == 0 || result == EOWNERDEAD) &&
        !is_taken_again((PthreadKind)attempt->first->kind, attempt->lock))
        holds_begin(attempt);
    return result;
}

/* clang-format off */
/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and lists */
#define TAKING(name, try_name, KIND, ACT, parameters, arguments)                                             \
    EXPORTED int name parameters                                                                             \
    {                                                                                                        \
        LockCall attempt = holds_prepare((const void *)lock, CALLER, PTHREAD_KIND_##KIND, ACT);              \
        if (!attempt.first)                                                                                  \
            return NEXT(name) arguments;                                                                     \
        int result = NEXT(try_name)(lock);                                                                   \
        if (result != EBUSY)                                                                                 \
            return finish_taking(&attempt, result);                                                          \
        holds_wait(&attempt);                                                                                \
        return finish_taking(&attempt, NEXT(name) arguments);                                                \
    }

#define TRYING(name, KIND, ACT, Lock)                                                                        \
    EXPORTED int name(Lock *lock)                                                                            \
    {                                                                                                        \
        LockCall attempt = holds_prepare((const void *)lock, CALLER, PTHREAD_KIND_##KIND, ACT);              \
        return finish_taking(&attempt, NEXT(name)(lock));                                                    \
    }

#define RELEASING(name, KIND, Lock)                                                                          \
    EXPORTED int name(Lock *lock)                                                                            \
    {                                                                                                        \
        if (!is_taken_again(PTHREAD_KIND_##KIND, lock))                                                      \
            holds_end((const void *)lock);                                                                   \
        return NEXT(name)(lock);                                                                             \
    }

/* The mutex is free while the thread sleeps. Taking it again is an acquisition, whose wait cannot be seen. */
#define WAITING(name, parameters, arguments)                                                                 \
    EXPORTED int name parameters                                                                             \
    {                                                                                                        \
        holds_end(lock);                                                                                     \
        LockCall attempt = holds_prepare(lock, CALLER, PTHREAD_KIND_MUTEX, ACT_TAKE);                        \
        int result = NEXT(name) arguments;                                                                   \
        if (attempt.first && result != EPERM && result != ENOTRECOVERABLE)                                   \
            holds_begin(&attempt);                                                                           \
        return result;                                                                                       \
    }

#define FAMILY(prefix, verb, KIND, ACT, Lock)                                                                \
    TRYING(prefix##try##verb, KIND, ACT, Lock)                                                               \
    TAKING(prefix##verb, prefix##try##verb, KIND, ACT, (Lock *lock), (lock))

#define TIMED_FAMILY(prefix, verb, KIND, ACT, Lock)                                                          \
    FAMILY(prefix, verb, KIND, ACT, Lock)                                                                    \
    TAKING(prefix##timed##verb, prefix##try##verb, KIND, ACT,                                                \
           (Lock *lock, const struct timespec *until), (lock, until))                                        \
    SINCE_GLIBC_2_30(TAKING(prefix##clock##verb, prefix##try##verb, KIND, ACT,                               \
                            (Lock *lock, clockid_t clock, const struct timespec *until), (lock, clock, until)))

#if __GLIBC_PREREQ(2, 30)
#define SINCE_GLIBC_2_30(...) __VA_ARGS__
#else
#define SINCE_GLIBC_2_30(...)
#endif

TIMED_FAMILY(pthread_mutex_, lock, MUTEX, ACT_TAKE, pthread_mutex_t)
TIMED_FAMILY(pthread_rwlock_, wrlock, RWLOCK, ACT_TAKE, pthread_rwlock_t)
TIMED_FAMILY(pthread_rwlock_, rdlock, RWLOCK, ACT_READ, pthread_rwlock_t)
FAMILY(pthread_spin_, lock, SPINLOCK, ACT_TAKE, pthread_spinlock_t)

RELEASING(pthread_mutex_unlock, MUTEX, pthread_mutex_t)
RELEASING(pthread_rwlock_unlock, RWLOCK, pthread_rwlock_t)
RELEASING(pthread_spin_unlock, SPINLOCK, pthread_spinlock_t)

WAITING(pthread_cond_wait, (pthread_cond_t *condition, pthread_mutex_t *lock), (condition, lock))
WAITING(pthread_cond_timedwait, (pthread_cond_t *condition, pthread_mutex_t *lock, const struct timespec *until),
        (condition, lock, until))
SINCE_GLIBC_2_30(WAITING(pthread_cond_clockwait,
                         (pthread_cond_t *condition, pthread_mutex_t *lock, clockid_t clock,
                          const struct timespec *until),
                         (condition, lock, clock, until)))
/* NOLINTEND(bugprone-macro-parentheses) */
/* clang-format on */

static void note_making(const volatile void *lock, const void *site, PthreadKind kind, int shared)
{
    holds_prepare((const void *)lock, site, kind,
                  shared == PTHREAD_PROCESS_SHARED ? ACT_MAKE_FOR_PROCESSES : ACT_MAKE);
}

EXPORTED int pthread_mutex_init(pthread_mutex_t *lock, const pthread_mutexattr_t *attributes)
{
    int shared = PTHREAD_PROCESS_PRIVATE;
    if (attributes)
        pthread_mutexattr_getpshared(attributes, &shared);
    note_making(lock, CALLER, PTHREAD_KIND_MUTEX, shared);
    return NEXT(pthread_mutex_init)(lock, attributes);
}

EXPORTED int pthread_rwlock_init(pthread_rwlock_t *lock, const pthread_rwlockattr_t *attributes)
{
    int shared = PTHREAD_PROCESS_PRIVATE;
    if (attributes)
        pthread_rwlockattr_getpshared(attributes, &shared);
    note_making(lock, CALLER, PTHREAD_KIND_RWLOCK, shared);
    return NEXT(pthread_rwlock_init)(lock, attributes);
}

EXPORTED int pthread_spin_init(pthread_spinlock_t *lock, int shared)
{
    note_making(lock, CALLER, PTHREAD_KIND_SPINLOCK, shared);
    return NEXT(pthread_spin_init)(lock, shared);
}

typedef int MutexFunction(pthread_mutex_t *);

/* The mean ticks of a pair of calls. `hold` gets the mean of what was timed between them, if they count. */
static __attribute__((noinline)) double time_pairs(MutexFunction *take, MutexFunction *release, double *hold)
{
    static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
    LedgerEntry *entry = NULL;
    uint64_t start = ledger_ticks();
    for (int i = 0; i < PAIRS_IN_TRIAL; i++) {
        take(&mutex);
        entry = thread_book.depth ? thread_book.held[0].entry : NULL;
        release(&mutex);
    }
    double pair = (double)(ledger_ticks() - start) / PAIRS_IN_TRIAL;
    if (entry) {
        *hold = (double)entry->hold_total / PAIRS_IN_TRIAL;
        entry->acquisitions = entry->hold_total = entry->untimed = 0;
    }
    return pair;
}

/* The least of several trials is the one that nothing disturbed. */
static void measure_own_cost(void)
{
    double bare = INFINITY, counted = INFINITY, least_hold = INFINITY;
    for (int trial = 0; trial < COST_TRIALS; trial++) {
        double hold = 0, pair = time_pairs(NEXT(pthread_mutex_lock), NEXT(pthread_mutex_unlock), &hold);
        bare = pair < bare ? pair : bare;
        pair = time_pairs(pthread_mutex_lock, pthread_mutex_unlock, &hold);
        counted = pair < counted ? pair : counted;
        least_hold = hold < least_hold ? hold : least_hold;
    }
    ledger->hold_cost = least_hold;
    ledger->pair_cost = counted > bare ? counted - bare : 0;
}

static __attribute__((constructor)) void start_counting(void)
{
    int saved = errno;
    entries_open();
    if (ledger && ledger->pair_cost == 0)
        measure_own_cost();
    errno = saved;
}
