/* Counting a live server. */
#ifndef EVIDENCE_RECORD_COUNTERS_PROCESS_H
#define EVIDENCE_RECORD_COUNTERS_PROCESS_H

#include <signal.h>
#include <stdatomic.h>

#include "base/notes.h"
#include "evidence/record/counters/counters.h"
#include "evidence/record/threads/census.h"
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

    /* Either may be NULL. The load is a shell command, started once the server is up. It is not counted, and
     * nor is anything before or after it. */
    const char *load;
    /* Once it is set, counting ends early. A command that ends by SIGINT or SIGTERM has then not failed. */
    const atomic_bool *interrupted;
} CountPlan;

/* What else goes on during a count. */
typedef struct {
    const char *const *environment;  /* NAME=VALUE, added for the command; ends in NULL, or is NULL */
    void (*at_start)(void *context); /* just before counting starts */
    void (*at_look)(void *context);  /* after each of the census */
    void (*at_end)(void *context);
    void *context;
} CountHooks;

typedef struct {
    double seconds;
    double calls;  /* NaN if not known */
    uint32_t cpus; /* that it may run on */
    Counts counts;
} ServerCount;

/* Where the counters cannot attach, there is only CPU time, and a note says so. The census starts
 * zeroed; free it whatever the outcome. */
bool process_count(const CountPlan *plan, const CountHooks *hooks, ThreadCensus *census, ServerCount *count,
                   Notes *notes, Error *error);

static inline double server_count_busy(const ServerCount *count)
{
    return fmin(1, count->counts.cpu_seconds / count->seconds / count->cpus);
}

/* A document whose `observed` holds the figures of `run` that the count gives. If `extends` names a scenario,
 * it is that scenario, ready for `fit`. */
Node *server_count_tree(Arena *arena, const ServerCount *count, const char *extends);

#endif
