#include "calibrate/native/lock.h"

#define KINDS(X)                                                                                             \
    X(LOCK_TAS, tas)                                                                                         \
    X(LOCK_TTAS, ttas)                                                                                       \
    X(LOCK_TICKET, ticket)                                                                                   \
    X(LOCK_MCS, mcs)                                                                                         \
    X(LOCK_QSPINLOCK, qspinlock)                                                                             \
    X(LOCK_MUTEX, mutex)                                                                                     \
    X(LOCK_RWLOCK, rwlock)                                                                                   \
    X(LOCK_RWSEM, rwsem)                                                                                     \
    X(LOCK_SEQLOCK, seqlock)                                                                                 \
    X(LOCK_RCU, rcu)

#define DECLARE(kind, name) extern const NativeLock native_##name;
KINDS(DECLARE)

static const NativeLock native_htm = {
    .refusal = "it needs hardware transactions, which most processors lack or have had turned off"};

#define ROW(kind, name) [kind] = &native_##name,
const NativeLock *const native_locks[LOCK_KIND_COUNT] = {KINDS(ROW)[LOCK_HTM] = &native_htm};

bool native_lock_base_is_free(const Hold *hold)
{
    return native_lock_base(hold)->is_free(hold);
}

bool native_lock_word_is_zero(const Hold *hold)
{
    return ck_pr_load_uint((const unsigned *)hold->word) == 0;
}

void native_sleep(double seconds)
{
    time_t whole = (time_t)seconds;
    struct timespec left = {whole, (long)((seconds - (double)whole) * 1e9)};
    if (seconds > 0)
        nanosleep(&left, NULL);
}
