/* Probes: short loops on pinned threads, each of which times one thing that the hardware or kernel does. */
#ifndef CALIBRATE_PROBES_PROBE_H
#define CALIBRATE_PROBES_PROBE_H

#include "calibrate/probes/team.h"

typedef struct {
    uint32_t cpus[2]; /* the system's numbers; a probe of one thread takes the first */
    double duration;
    const Counters *counters; /* may be NULL */
} ProbePlan;

typedef struct {
    double value;      /* seconds for one operation; NaN if none could be timed */
    double operations; /* that the outcome's counts cover */
    uint32_t threads;
    TeamOutcome outcome;
} Reading;

typedef bool Probe(const ProbePlan *plan, Reading *reading, Error *error);

/* Two CPUs flip a word in turn by compare-and-swap, as published core-to-core matrices are measured. An
 * operation is one hand-off, one way. */
Probe probe_handoff;

Probe probe_cycle;  /* an addition that waits for the last */
Probe probe_hit;    /* a load or a store on a line that the CPU owns */
Probe probe_atomic; /* a fetch-and-add on one */
Probe probe_flush;  /* the flush of the pipeline after a branch that was guessed wrong */

Probe probe_memory;        /* a load from a line that no cache holds */
Probe probe_overlap;       /* how much of an atomic's miss on such a line the work after it hides */
Probe probe_store_overlap; /* how much more of a plain store's */

/* A round of hashing and table look-ups, which keeps a core's units about as busy as server code does. */
Probe probe_work_alone;
Probe probe_work_in_pair; /* on both CPUs at once */

Probe probe_wake;      /* from calling for a sleeper on the second CPU until it runs */
Probe probe_switch;    /* one thread wakes another on its own CPU, and sleeps */
Probe probe_timeslice; /* how long one of two busy threads keeps a CPU */

static inline bool probe_run(const ProbePlan *plan, uint32_t threads, TeamWork *work, void *context,
                             Reading *reading, Error *error)
{
    *reading = (Reading){.value = NAN, .threads = threads};
    Team team = {
        .cpus = plan->cpus, .size = threads, .work = work, .context = context, .counters = plan->counters};
    return team_run(&team, &reading->outcome, error);
}

#endif
