#include "evidence/readers/contention/lock_use.h"

const char *const pthread_kind_names[PTHREAD_KIND_COUNT] = {"pthread_mutex",    "pthread_adaptive_mutex",
                                                            "pthread_rwlock",   "pthread_rwlock_writers",
                                                            "pthread_spinlock", "condition_lock"};

const char *const role_kind_names[THREADS_BACKGROUND + 1] = {"workers", "event-loop", "dispatcher",
                                                             "background"};
