/* Threads pinned to given CPUs, which start together and are timed from inside. */
#ifndef CALIBRATE_PROBES_TEAM_H
#define CALIBRATE_PROBES_TEAM_H

#include "evidence/record/counters/counters.h"

/* Must not allocate: a team that overstays is cancelled wherever it stands. */
typedef void TeamWork(void *context, uint32_t member);

typedef struct {
    const uint32_t *cpus; /* the system's number for each member's CPU */
    uint32_t size;
    TeamWork *work;
    void *context;
    const Counters *counters; /* may be NULL */
    double patience;          /* seconds after which it is taken to be stuck; 0: a minute */
} Team;

typedef struct {
    Counts counts;    /* of all members together */
    double cpu_share; /* CPU time over wall time, of the member that had least */
} TeamOutcome;

bool team_run(const Team *team, TeamOutcome *outcome, Error *error);

/* Whether something else took a member's CPU, for work that never sleeps. */
static inline bool team_was_disturbed(const TeamOutcome *outcome)
{
    return outcome->cpu_share < 0.95;
}

#endif
