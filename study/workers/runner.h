/* Single runs, each on the network that it needs and for as long as its member needs. */
#ifndef STUDY_WORKERS_RUNNER_H
#define STUDY_WORKERS_RUNNER_H

#include "study/runs/options.h"
#include "study/workers/worker_pool.h"

/* The limit on one run's simulated time, less a hair for rounding. */
#define LONGEST_RUN (LIMIT_SIMULATED_SECONDS * (1 - 1e-9))

/* A pilot's plan for the runs of one scenario. Times are in simulated seconds. */
typedef struct {
    double warmup, duration;
    double
        stagger; /* each run warms up for a random part of this more, so none is in step with a timescale */
    double call_rate, event_rate; /* expected, a second */
    double settling;              /* the warm-up that the scenario's own timescales ask for */
    double caching;               /* until every cache is full */
    uint32_t more_backlog;        /* as in RunPlan */
    uint32_t fragile_lock;        /* the likeliest to collapse; or NONE */
    double jam;           /* a RunPlan.jam that would gather every thread; 0 if nothing could collapse */
    double pause;         /* the longest rare work that the runs may meet; or 0 */
    bool has_lulls;       /* a run may finish few calls or none, and be a fair sample all the same */
    bool waits_for_cycle; /* the clients' cycle is the slowest thing that the warm-up waits for */
    bool duration_given;
    bool overloaded;
    bool links_fill;   /* so a fixed delay cannot stand in for them */
    bool still_moving; /* the pilot ran out of events before it saw the scenario settle */
    char slow[160];    /* what needs longer than these runs can give it, in words; or "" */
} Schedule;

double schedule_events(const Schedule *schedule); /* of one run */

/* Any number of threads may use one at once. */
typedef struct {
    const StudyOptions *options;
    WorkerPool *workers;
} Runner;

Runner runner_open(const StudyOptions *options);
void runner_close(Runner *runner);

typedef struct {
    Program *program;
    Tally *tally;
    double warmup;
    bool simgrid;
} Run;

void run_free(Run *run);

/* Fills in all of `run` but its program. A fixed delay stands in for links if `may_delay`, unless they turn
 * out to be too full for that. */
bool runner_simulate(const Runner *runner, const RunPlan *plan, bool may_delay, Run *run, Error *error);

/* The plan for a run on that seed, before any change of pace. */
RunPlan schedule_plan(const Schedule *schedule, uint64_t seed);

/* A RunPlan.more_backlog for so many calls, as far as memory allows. */
uint32_t runner_more_backlog(double calls);

/* Compiles and runs. If the member proves far slower or faster than the schedule expects, the run is made
 * again at its pace. Fails if no request finishes, unless the schedule has lulls. */
bool runner_run(const Runner *runner, const Scenario *scenario, const Member *member,
                const Schedule *schedule, uint64_t seed, Run *run, Error *error);

#endif
