#include "evidence/readers/contention/lock_use.h"

const char *const pthread_kind_names[PTHREAD_KIND_COUNT] = {"pthread_mutex",    "pthread_adaptive_mutex",
                                                            "pthread_rwlock",   "pthread_rwlock_writers",
                                                            "pthread_spinlock", "condition_lock"};

const char *const role_kind_names[THREADS_BACKGROUND + 1] = {"workers", "event-loop", "dispatcher",
                                                             "background"};

SeenTaker lock_use_totals(const SeenLockUse *use, double acquisitions, double hold_total)
{
    return (SeenTaker){.acquisitions = acquisitions,
                       .hold_total = hold_total,
                       .read_acquisitions = use->read_acquisitions,
                       .read_hold_total = use->read_hold_total,
                       .sleep_total = use->sleep_total,
                       .long_holds = use->long_holds,
                       .long_hold_total = use->long_hold_total};
}
