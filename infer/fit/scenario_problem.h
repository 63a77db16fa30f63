/* A scenario and its `observed`, as a problem for the sampler. */
#ifndef INFER_FIT_SCENARIO_PROBLEM_H
#define INFER_FIT_SCENARIO_PROBLEM_H

#include "infer/fit/sampler/problem.h"
#include "study/observed/observed.h"
#include "study/workers/runner.h"

/* How many events a run of the search takes at one observed point. */
typedef struct {
    double warmup, stagger, counted;
} EventPlan;

typedef struct {
    const Scenario *scenario;
    const Observed *observed;
    const Runner *runner; /* for runs of full length */
    const char **names;
    Schedule *schedules; /* of those, at each point */
    EventPlan *plans;
    Problem problem;
    bool is_patient; /* even its short runs have the whole warm-up */
} ScenarioProblem;

/* Fills in the names and the problem, in `arena`, given the fields up to the runner. The budget is left to
 * the caller. */
bool scenario_problem_pose(ScenarioProblem *posed, const Unknown *unknowns, size_t count, Arena *arena,
                           Error *error);
/* And then the schedules and plans, by pilot runs. */
bool scenario_problem_plan(ScenarioProblem *posed, Arena *arena, Notes *notes, Error *error);

/* Runs one member at one point, at full length. `misses` are in observation_log(), and `values` as simulated;
 * each has an element for every observation of every point. */
bool scenario_problem_judge(const ScenarioProblem *posed, const Member *member, size_t point, uint64_t seed,
                            Run *run, double *values, double *misses, Error *error);

#endif
