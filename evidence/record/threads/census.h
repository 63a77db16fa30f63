/* The processes and threads of a live server, as procfs shows them. They may come and go. */
#ifndef EVIDENCE_RECORD_THREADS_CENSUS_H
#define EVIDENCE_RECORD_THREADS_CENSUS_H

#include "base/names.h"
#include "evidence/record/threads/procfs.h"

typedef struct {
    pid_t id, process;
    ThreadStatus status; /* at the latest look */
    ThreadTimes before;  /* the counts began */
    double first_seen, last_seen;
    uint32_t found_in[BLOCKED_COUNT]; /* looks */
} CensusThread;

typedef struct {
    pid_t id;
    double cpu_seconds, cpu_before;
    double reaped_seconds; /* of the children that it has waited for */
    bool has_ended;
} CensusProcess;

/* Start with `proc` and `root`. */
typedef struct {
    const char *proc; /* where procfs is */
    pid_t root;       /* it and its descendants are the server; 0 for the kernel's NFS threads */

    Arena arena;
    CensusProcess *processes; /* in the order in which they were found */
    CensusThread *threads;
    size_t process_count, thread_count;
    NameMap thread_of_id;
    Pids listed, listed_before; /* every process of the host, at the last two looks */
    double looked_at, next_look, began_at;
    double family_before; /* CPU time of the living, with those that they reaped */
    /* The CPU time of the root's first thread: now, and at the first and last looks at which others had run.
     */
    double first_thread_seconds, company_from, company_to;
    double others_seconds; /* at that last look */
    bool is_any_active;
    double running_sum,
        any_running_sum; /* over the looks: expected threads on a CPU, and the chance of any */
} ThreadCensus;

void census_look(ThreadCensus *census);
/* Looks if it is time to, and gives whether it did. Looks take about a fiftieth of one CPU. */
bool census_keep_up(ThreadCensus *census);
/* All counts start from now. */
void census_begin(ThreadCensus *census);

/* As of now, and of those that have ended too. */
double census_cpu_seconds(ThreadCensus *census);
/* As of the latest look. */
ThreadTimes census_thread_times(const CensusThread *thread);
ThreadTimes census_times(const ThreadCensus *census);

/* What the root's first thread used before any other ran, and after. */
static inline double census_start_and_end_seconds(const ThreadCensus *census)
{
    return census->first_thread_seconds - (census->company_to - census->company_from);
}

static inline bool census_is_alive(const ThreadCensus *census, const CensusThread *thread)
{
    return thread->last_seen == census->looked_at;
}

void census_free(ThreadCensus *census);

#endif
