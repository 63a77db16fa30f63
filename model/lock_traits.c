#include "model/program.h"

const LockTraits lock_traits[LOCK_KIND_COUNT] = {
    [LOCK_TAS] = {.name = "tas"},
    [LOCK_TTAS] = {.name = "ttas"},
    [LOCK_TICKET] = {.name = "ticket"},
    [LOCK_MCS] = {.name = "mcs"},
    [LOCK_QSPINLOCK] = {.name = "qspinlock"},
    [LOCK_MUTEX] = {.name = "mutex", .sleeps = true},
    [LOCK_RWLOCK] = {.name = "rwlock", .readers_share = true},
    [LOCK_RWSEM] = {.name = "rwsem", .readers_share = true, .sleeps = true},
    [LOCK_SEQLOCK] = {.name = "seqlock", .readers_share = true, .has_base = true},
    [LOCK_RCU] = {.name = "rcu", .readers_share = true, .has_base = true},
    [LOCK_HTM] = {.name = "htm", .readers_share = true, .has_base = true},
};
