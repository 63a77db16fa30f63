/* Sorting a server's threads into roles, by their start routines, names and behaviour. */
#ifndef EVIDENCE_RECORD_THREADS_ROLES_H
#define EVIDENCE_RECORD_THREADS_ROLES_H

#include "evidence/readers/contention/lock_use.h"
#include "evidence/record/threads/census.h"

/* Of CPU time. The library's cost is from a sample, and the program's own calls take some time too. */
#define MOST_OWN_SHARE 0.9

/* What the preloaded library knows of a thread. */
typedef struct {
    pid_t id;
    const char *routine; /* NULL for a process's first thread */
    double cpu_seconds;  /* 0 unless it has ended */
    double own_seconds;  /* that the library used in it */
    double acquisitions;
    double first_seen, last_seen;
    bool is_lone;         /* it takes most of its locks where no other thread does */
    bool is_many;         /* it stands for a succession of threads */
    const SeenRole *role; /* set by roles_find(), */
    ThreadTimes times;    /* as are these, if procfs showed it */
} CountedThread;

/* The roles' CPU times add up to 1, for the caller to scale. */
SeenThreads roles_find(Arena *arena, const ThreadCensus *census, CountedThread *counted, size_t count);

#endif
