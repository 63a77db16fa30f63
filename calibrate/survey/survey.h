/* Calibrating this host: a probe for each figure of the model that can be probed. */
#ifndef CALIBRATE_SURVEY_SURVEY_H
#define CALIBRATE_SURVEY_SURVEY_H

#include "base/notes.h"
#include "calibrate/probes/probe.h"
#include "evidence/readers/machines/topology.h"
#include "model/yaml/node.h"
#include "study/runs/options.h"

/* Fill in the first five, and zero the rest. */
typedef struct {
    Arena *arena;
    Topology host;
    const Counters *counters;
    const StudyOptions *options; /* for its effort and progress */
    Notes *notes;

    Node *tree;
    double clock;
    uint32_t readings, disturbed; /* all that were taken, and those that had to share a CPU */
    bool host_was_busy;           /* some figure rests on disturbed readings alone */
} Survey;

/* Leaves the machine in `tree`, with every figure written out. */
bool survey_host(Survey *survey, Error *error);

/* The rest is what its parts share. */

/* The middle one of `count` readings, made with each of the plans in turn; disturbed ones are made again.
 * Its value is NaN if none could be timed. */
bool survey_read(Survey *survey, Probe *probe, const ProbePlan *plans, size_t plan_count, Reading *reading,
                 Error *error);

/* As a figure. It is counted if there are cycles for it, unless the counters show that the probe did not
 * make the `transfers` that each operation should. */
Sourced survey_parameter(Survey *survey, const Reading *reading, double transfers, const char *what);

/* False, with a warning, if the counters contradict it. True if they cannot tell. */
bool survey_confirms(Survey *survey, double counted, double expected, const char *what);

/* So many at an effort of 1; at least one. */
size_t survey_scaled(const Survey *survey, size_t count);

enum { SURVEY_MOST_TRIES = 3 };

/* How often to try for so many undisturbed readings. On a host that is busy throughout, it is not worth it.
 */
size_t survey_tries(const Survey *survey, size_t wanted);

/* A plan for two of the host's cores, or for one. */
ProbePlan survey_plan(const Survey *survey, uint32_t first_core, uint32_t second_core);

/* Gives each of the host's tiers a hand-off, and joins those that are alike. `handoff` is probe_handoff. */
bool survey_levels(Survey *survey, Probe *handoff, Error *error);

/* The figures that show only in a pattern of contention. `tree` must hold the rest. */
bool survey_patterns(Survey *survey, Error *error);

#endif
