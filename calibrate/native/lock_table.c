/* Which real lock stands for each kind. A kind that is not here is refused. */
#include "calibrate/native/lock.h"

/* clang-format off */
#define TWINS(X) \
    X(TAS, tas) X(TTAS, ttas) X(TICKET, ticket) X(MCS, mcs) X(QSPINLOCK, qspinlock) X(MUTEX, mutex) \
    X(RWLOCK, rwlock) X(RWSEM, rwsem) X(SEQLOCK, seqlock) X(RCU, rcu) X(HTM, htm) X(PTHREAD_MUTEX, pthread_mutex) \
    X(BACKOFF, backoff) X(BACKOFF_RWLOCK, backoff_rwlock) X(PTHREAD_RWLOCK, pthread_rwlock) \
    X(PTHREAD_ADAPTIVE_MUTEX, pthread_adaptive_mutex)
/* clang-format on */

static const NativeLock native_htm = {
    .refusal = "it needs hardware transactions, which most processors lack or have had turned off"};

#define DECLARE(KIND, name) extern const NativeLock native_##name;
TWINS(DECLARE)

const NativeLock *native_lock(LockKind kind)
{
#define ROW(KIND, name) [LOCK_##KIND] = &native_##name,
    static const NativeLock *const twins[LOCK_KIND_COUNT] = {TWINS(ROW)};
    static const NativeLock none = {.refusal = "it is the kernel's own, and has no twin in user space"};
    return twins[kind] ? twins[kind] : &none;
}
