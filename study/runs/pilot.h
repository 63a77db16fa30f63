/* How long to warm up and to run, found by trial. Only simulated time and counts of events decide it. */
#ifndef STUDY_RUNS_PILOT_H
#define STUDY_RUNS_PILOT_H

#include "base/notes.h"
#include "study/workers/runner.h"

/* Also checks the scenario, and is the one place where its warnings reach `notes`. */
bool pilot_schedule(const Runner *runner, const Scenario *scenario, const Member *member, Schedule *schedule,
                    Notes *notes, Error *error);

/* Whether a change can take the baseline's duration. If its pace is too different for that, its gain dwarfs
 * what pairing would save. */
bool schedule_can_pair(const Schedule *baseline, const Schedule *changed);

/* What a few thousand events show of one member. */
typedef struct {
    double call_rate, event_rate;
    double least_warmup, least_duration;
} PaceProbe;

/* `probe` comes with the rates to expect, or zeroed. */
bool pilot_probe(const Runner *runner, const Scenario *scenario, const Member *member, PaceProbe *probe,
                 Error *error);

/* A member's times and rates, over those of the central one. */
typedef struct {
    double warmup, duration, call_rate, event_rate;
} MemberPace;

#define CENTRAL_PACE ((MemberPace){1, 1, 1, 1})

/* That at which a member's runs cost about as many events as `schedule` does for the central one. */
MemberPace pace_between(const PaceProbe *central, const PaceProbe *member, const Schedule *schedule);
Schedule schedule_at_pace(const Schedule *central, MemberPace pace);

/* Keeps warm-up and duration together within the limit on simulated time. */
void schedule_clamp(Schedule *schedule);

#endif
