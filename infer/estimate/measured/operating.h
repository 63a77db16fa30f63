/* The run that the tables are of: its machine, its rate, its locks, and how long the lock table counted. */
#ifndef INFER_ESTIMATE_MEASURED_OPERATING_H
#define INFER_ESTIMATE_MEASURED_OPERATING_H

#include "infer/estimate/measured/lock_survey.h"
#include "infer/estimate/setting.h"

/* The profile's time in waiting for locks that spin, or for those that may sleep. */
typedef struct {
    double share;       /* of the busy time */
    const char *symbol; /* the largest; NULL if there is none */
} WaitingShare;

typedef struct {
    const Givens *givens;
    Arena *arena;
    const CallProfile *profile; /* NULL also if it was set aside */
    WaitingShare spin, sleep;
    LockSurvey survey;
    Setting setting;
    double cpus, busy; /* the middles of the setting's */
    Inference throughput;
    Inference window; /* the seconds that the survey's totals cover */
} Operating;

/* `server` may be NULL. */
bool operating_estimate(const Givens *givens, const Scenario *server, Operating *run, Caveats *caveats,
                        Error *error);

static inline double operating_rate(const Operating *run)
{
    return inference_middle(run->throughput);
}

static inline double operating_cpu_per_call(const Operating *run)
{
    return run->cpus * run->busy / operating_rate(run);
}

/* That the lock table covers. */
static inline double operating_calls(const Operating *run)
{
    return operating_rate(run) * inference_middle(run->window);
}

/* How many wait at once, for waits of so many seconds in all. */
static inline double operating_waiters(const Operating *run, double waits)
{
    return waits / inference_middle(run->window);
}

static inline bool operating_knows_window(const Operating *run)
{
    return inference_is_exact(run->window);
}

#endif
