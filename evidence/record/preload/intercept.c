/* libhotline-locks.so stands in front of glibc's locks. Each wrapper makes the program's own call, once. */
#include <errno.h>

#include "evidence/record/preload/glibc.h"
#include "evidence/record/preload/holds.h"
#include "evidence/record/preload/quick.h"

/* Only in the exported function itself. */
#define CALL(family, ACT)                                                                                    \
    {                                                                                                        \
        .lock = (const void *)lock, .kind = glibc_##family##_kind(lock), .act = (ACT),                       \
        .origin = {__builtin_return_address(0), __builtin_dwarf_cfa(),                                       \
                   *(const uintptr_t *)__builtin_frame_address(0)},                                          \
    }

static int finish_taking(const LockCall *call, int result)
{
    if (call->first && (result == 0 || result == EOWNERDEAD) && !glibc_is_taken_again(call->kind, call->lock))
        holds_begin(call);
    return result;
}

/* The mutex is free while the thread sleeps. Taking it again is an acquisition, whose wait cannot be seen. */
static uint64_t start_waiting(LockCall *call, const pthread_cond_t *condition)
{
    call->section = holds_end(call->lock, condition);
    holds_prepare(call);
    return ledger_ticks();
}

static int finish_waiting(LockCall *call, uint64_t start, int result)
{
    call->section.condition_wait += ledger_ticks() - start;
    if (call->first && result != EPERM && result != ENOTRECOVERABLE)
        holds_begin(call);
    return result;
}

/* clang-format off */
/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and lists */
#define RETURN_IF_QUICK(name, family, ACT, arguments)                                                        \
    QuickCall quick = glibc_##family##_is_taken(lock, ACT)                                                   \
                          ? (QuickCall){0}                                                                   \
                          : quick_prepare((const void *)lock, __builtin_return_address(0), ACT);             \
    if (!SELDOM(!quick.first)) {                                                                             \
        int result = glibc.name arguments;                                                                   \
        if (!SELDOM(result != 0 && result != EOWNERDEAD))                                                    \
            quick_begin(quick, (const void *)lock);                                                          \
        return result;                                                                                       \
    }

#define TAKING(name, family, ACT, parameters, arguments)                                                     \
    EXPORTED int name parameters                                                                             \
    {                                                                                                        \
        RETURN_IF_QUICK(name, family, ACT, arguments)                                                        \
        LockCall call = CALL(family, ACT);                                                                   \
        holds_prepare(&call);                                                                                \
        if (call.first)                                                                                      \
            holds_ask(&call, glibc_##family##_is_taken(lock, ACT));                                          \
        return finish_taking(&call, NEXT(name) arguments);                                                   \
    }

#define TRYING(name, family, ACT, Lock)                                                                      \
    EXPORTED int name(Lock *lock)                                                                            \
    {                                                                                                        \
        RETURN_IF_QUICK(name, family, ACT, (lock))                                                           \
        LockCall call = CALL(family, ACT);                                                                   \
        holds_prepare(&call);                                                                                \
        return finish_taking(&call, NEXT(name)(lock));                                                       \
    }

#define RELEASING(family, Lock)                                                                              \
    EXPORTED int pthread_##family##_unlock(Lock *lock)                                                       \
    {                                                                                                        \
        if (!glibc_is_taken_again(glibc_##family##_kind(lock), lock) && !quick_end((const void *)lock))      \
            holds_end((const void *)lock, NULL);                                                             \
        return NEXT(pthread_##family##_unlock)(lock);                                                        \
    }

#define WAITING(name, parameters, arguments)                                                                 \
    EXPORTED int name parameters                                                                             \
    {                                                                                                        \
        LockCall call = CALL(mutex, ACT_TAKE);                                                               \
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
        LockCall call = CALL(family, shared == PTHREAD_PROCESS_SHARED ? ACT_MAKE_FOR_PROCESSES : ACT_MAKE);  \
        holds_note_making(&call);                                                                            \
        return 0;                                                                                            \
    }

#define FAMILY(family, verb, ACT, Lock)                                                                      \
    TRYING(pthread_##family##_try##verb, family, ACT, Lock)                                                  \
    TAKING(pthread_##family##_##verb, family, ACT, (Lock *lock), (lock))

#define TIMED_FAMILY(family, verb, ACT, Lock)                                                                \
    FAMILY(family, verb, ACT, Lock)                                                                          \
    TAKING(pthread_##family##_timed##verb, family, ACT,                                                      \
           (Lock *lock, const struct timespec *until), (lock, until))                                        \
    SINCE_GLIBC_2_30(TAKING(pthread_##family##_clock##verb, family, ACT,                                     \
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
