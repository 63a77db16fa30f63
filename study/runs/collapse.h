/* Whether a system has a second, worse state: one that its runs seldom reach, and that it does not leave.
 *
 * A lock whose hand-off slows with its waiters can keep a queue that it would never have gathered. Runs start
 * calm, so they are set beside runs that start with every thread waiting. */
#ifndef STUDY_RUNS_COLLAPSE_H
#define STUDY_RUNS_COLLAPSE_H

#include "study/workers/runner.h"

/* Zeroed, there is one state. */
typedef struct {
    double calm, collapsed; /* calls a second */
    bool passes;            /* calm runs fall into it by themselves, and it may not last */
    const char *lock;       /* on which the threads then wait; may be NULL */
} Collapse;

/* Which state one run was in. */
typedef struct {
    double throughput, calls;
    double queue; /* threads that wait for a lock or a line, on average */
} RunState;

RunState run_state(const Tally *tally);

/* A RunPlan.jam that gives every thread time to join the queue. */
double collapse_jam(const Program *program, double call_rate);

/* `seen` are the states of calm runs of that member, if any have been made. The lock's name lives in `arena`.
 */
bool collapse_probe(const Runner *runner, const Scenario *scenario, const Member *member,
                    const Schedule *schedule, const RunState *seen, size_t seen_count, Arena *arena,
                    Collapse *collapse, Error *error);

#endif
