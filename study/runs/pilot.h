/* How long to warm up and to run, found by trial. Only simulated time and counts of events decide it. */
#ifndef STUDY_RUNS_PILOT_H
#define STUDY_RUNS_PILOT_H

#include "base/notes.h"
#include "study/workers/runner.h"

/* Also checks the scenario, and is the one place where its warnings reach `notes`. */
bool pilot_schedule(const Runner *runner, const Scenario *scenario, const Member *member, Schedule *schedule,
                    Notes *notes, Error *error);

/* Gives the schedules of scenarios that are to be paired one warm-up, and the duration of the first. One
 * whose pace is too different for that keeps its own: its gain then dwarfs what pairing would save. */
void schedules_pair(Schedule *const *schedules, size_t count);

/* Keeps warm-up and duration together within the limit on simulated time. */
void schedule_clamp(Schedule *schedule);

#endif
