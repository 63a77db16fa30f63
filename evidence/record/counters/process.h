/* Counting a live server. */
#ifndef EVIDENCE_RECORD_COUNTERS_PROCESS_H
#define EVIDENCE_RECORD_COUNTERS_PROCESS_H

#include <signal.h>

#include "base/notes.h"
#include "evidence/record/counters/counters.h"
#include "model/yaml/node.h"

/* One of `pid`, `command` and `nfsd` says what is counted. */
typedef struct {
    pid_t pid;
    const char *const *command; /* ends in NULL; it is counted until it exits */
    bool nfsd;                  /* the kernel's NFS threads, whose calls the kernel counts */
    double duration;            /* less if the process ends. A command is then sent SIGTERM; 0 lets it be. */
    double calls, rate;         /* served in that time, or a second; 0 if not known */
    const Counters *counters;
    const char *proc; /* where procfs is */

    /* Any of these may be NULL. */
    const char *const *environment; /* NAME=VALUE, added for the command; ends in NULL */
    /* Once it is set, counting ends early. A command that ends by SIGINT or SIGTERM has then not failed. */
    const volatile sig_atomic_t *interrupted;
    /* Just before counting starts, and before a command does. The process is 0 for the NFS threads. */
    void (*at_start)(void *context, pid_t process);
    void *context;
} CountPlan;

typedef struct {
    double seconds;
    double calls;  /* NaN if not known */
    uint32_t cpus; /* that it may run on */
    Counts counts;
} ServerCount;

/* Where the counters cannot attach, there is only CPU time, and a note says so. */
bool process_count(const CountPlan *plan, ServerCount *count, Notes *notes, Error *error);

static inline double server_count_busy(const ServerCount *count)
{
    return fmin(1, count->counts.cpu_seconds / count->seconds / count->cpus);
}

/* A document whose `observed` holds the figures of `run` that the count gives. If `extends` names a scenario,
 * it is that scenario, ready for `fit`. */
Node *server_count_tree(Arena *arena, const ServerCount *count, const char *extends);

#endif
