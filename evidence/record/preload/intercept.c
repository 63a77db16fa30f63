/* libhotline-locks.so stands in front of glibc's locks. Each wrapper makes the program's own call, once. */
#include <errno.h>

#include "evidence/record/preload/glibc.h"
#include "evidence/record/preload/holds.h"
#include "evidence/record/preload/quick.h"
#include "evidence/record/preload/stopwatch.h"

/* Only in the exported function itself. */
#define ORIGIN                                                                                               \
    __builtin_return_address(0), __builtin_dwarf_cfa(), *(const uintptr_t *)__builtin_frame_address(0)
#define CALL(family, ACT, ...)                                                                               \
    {                                                                                                        \
        .lock = (const void *)lock, .kind = glibc_##family##_kind(lock), .act = (ACT), .origin = {           \
            __VA_ARGS__                                                                                      \
        }                                                                                                    \
    }

static int finish_taking(const LockCall *call, int result)
{
    Lap lap = stopwatch_start_own();
    if (call->first && (result == 0 || result == EOWNERDEAD) && !glibc_is_taken_again(call->kind, call->lock))
        holds_begin(call);
    stopwatch_stop(lap);
    return result;
}

/* The mutex is free while the thread sleeps. Taking it again is an acquisition, whose wait cannot be seen. */
static uint64_t start_waiting(LockCall *call, const pthread_cond_t *condition)
{
    Lap lap = stopwatch_start_own();
    call->section = holds_end(call->lock, condition);
    holds_prepare(call);
    stopwatch_stop(lap);
    return ledger_ticks();
}

static int finish_waiting(LockCall *call, uint64_t start, int result)
{
    Lap lap = stopwatch_start_own();
    call->section.condition_wait += ledger_ticks() - start;
    if (call->first && result != EPERM && result != ENOTRECOVERABLE)
        holds_begin(call);
    stopwatch_stop(lap);
    return result;
}

/* clang-format off */
/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and lists */
#define UNWRAP(...) __VA_ARGS__

/* The general route is a function of its own, so that the short one needs next to no frame. The lock is read
 * first, so that its miss overlaps the library's. */
#define TAKING(name, family, ACT, WAITS, parameters, arguments)                                              \
    static __attribute__((noinline)) int general_##name(UNWRAP parameters, const void *site,                 \
                                                        const uint64_t *stack, uintptr_t frame)              \
    {                                                                                                        \
        Lap lap = stopwatch_start_own();                                                                     \
        LockCall call = CALL(family, ACT, site, stack, frame);                                               \
        holds_prepare(&call);                                                                                \
        if (WAITS && call.first)                                                                             \
            holds_ask(&call, glibc_##family##_is_taken(lock, ACT));                                          \
        stopwatch_stop(lap);                                                                                 \
        return finish_taking(&call, NEXT(name) arguments);                                                   \
    }                                                                                                        \
    EXPORTED int name parameters                                                                             \
    {                                                                                                        \
        Lap lap = stopwatch_start();                                                                         \
        bool is_taken = glibc_##family##_is_taken(lock, ACT);                                                \
        lap = stopwatch_stop_blank(lap);                                                                     \
        QuickCall quick =                                                                                    \
            is_taken ? (QuickCall){0} : quick_prepare((const void *)lock, __builtin_return_address(0), ACT); \
        stopwatch_stop(lap);                                                                                 \
        if (SELDOM(!quick.first))                                                                            \
            return general_##name(UNWRAP arguments, ORIGIN);                                                 \
        int result = glibc.name arguments;                                                                   \
        lap = stopwatch_start_own();                                                                         \
        if (!SELDOM(result != 0 && result != EOWNERDEAD))                                                    \
            quick_begin(quick, (const void *)lock);                                                          \
        stopwatch_stop(lap);                                                                                 \
        return result;                                                                                       \
    }

#define RELEASING(family, Lock)                                                                              \
    EXPORTED int pthread_##family##_unlock(Lock *lock)                                                       \
    {                                                                                                        \
        Lap lap = stopwatch_start_own();                                                                     \
        if (!glibc_is_taken_again(glibc_##family##_kind(lock), lock) && !quick_end((const void *)lock))      \
            holds_end((const void *)lock, NULL);                                                             \
        stopwatch_stop(lap);                                                                                 \
        return NEXT(pthread_##family##_unlock)(lock);                                                        \
    }

#define WAITING(name, parameters, arguments)                                                                 \
    EXPORTED int name parameters                                                                             \
    {                                                                                                        \
        LockCall call = CALL(mutex, ACT_TAKE, ORIGIN);                                                       \
        uint64_t start = start_waiting(&call, condition);                                                    \
        return finish_waiting(&call, start, NEXT(name) arguments);                                           \
    }

#define SIGNALLING(name)                                                                                     \
    EXPORTED int name(pthread_cond_t *condition)                                                             \
    {                                                                                                        \
        holds_note_signal(condition);                                                                        \
        return NEXT(name)(condition);                                                                        \
    }

#define MAKING(family, Lock, Attributes, sharing)                                                            \
    EXPORTED int pthread_##family##_init(Lock *lock, Attributes attributes)                                  \
    {                                                                                                        \
        int result = NEXT(pthread_##family##_init)(lock, attributes), shared = PTHREAD_PROCESS_PRIVATE;      \
        if (result != 0)                                                                                     \
            return result;                                                                                   \
        if (attributes)                                                                                      \
            sharing;                                                                                         \
        LedgerAct act = shared == PTHREAD_PROCESS_SHARED ? ACT_MAKE_FOR_PROCESSES : ACT_MAKE;                \
        LockCall call = CALL(family, act, ORIGIN);                                                           \
        holds_note_making(&call);                                                                            \
        return 0;                                                                                            \
    }

#define FAMILY(family, verb, ACT, Lock)                                                                      \
    TAKING(pthread_##family##_try##verb, family, ACT, false, (Lock *lock), (lock))                           \
    TAKING(pthread_##family##_##verb, family, ACT, true, (Lock *lock), (lock))

#define TIMED_FAMILY(family, verb, ACT, Lock)                                                                \
    FAMILY(family, verb, ACT, Lock)                                                                          \
    TAKING(pthread_##family##_timed##verb, family, ACT, true,                                                \
           (Lock *lock, const struct timespec *until), (lock, until))                                        \
    SINCE_GLIBC_2_30(TAKING(pthread_##family##_clock##verb, family, ACT, true,                               \
                            (Lock *lock, clockid_t clock, const struct timespec *until), (lock, clock, until)))

TIMED_FAMILY(mutex, lock, ACT_TAKE, pthread_mutex_t)
TIMED_FAMILY(rwlock, wrlock, ACT_TAKE, pthread_rwlock_t)
TIMED_FAMILY(rwlock, rdlock, ACT_READ, pthread_rwlock_t)
FAMILY(spin, lock, ACT_TAKE, pthread_spinlock_t)

RELEASING(mutex, pthread_mutex_t)
RELEASING(rwlock, pthread_rwlock_t)
RELEASING(spin, pthread_spinlock_t)

MAKING(mutex, pthread_mutex_t, const pthread_mutexattr_t *, pthread_mutexattr_getpshared(attributes, &shared))
MAKING(rwlock, pthread_rwlock_t, const pthread_rwlockattr_t *, pthread_rwlockattr_getpshared(attributes, &shared))
MAKING(spin, pthread_spinlock_t, int, shared = attributes)

WAITING(pthread_cond_wait, (pthread_cond_t *condition, pthread_mutex_t *lock), (condition, lock))
WAITING(pthread_cond_timedwait, (pthread_cond_t *condition, pthread_mutex_t *lock, const struct timespec *until),
        (condition, lock, until))
SINCE_GLIBC_2_30(WAITING(pthread_cond_clockwait,
                         (pthread_cond_t *condition, pthread_mutex_t *lock, clockid_t clock,
                          const struct timespec *until),
                         (condition, lock, clock, until)))

SIGNALLING(pthread_cond_signal)
SIGNALLING(pthread_cond_broadcast)
/* NOLINTEND(bugprone-macro-parentheses) */
/* clang-format on */
