/* How fast is a scenario, and where does its time go? */
#ifndef STUDY_RUNS_STUDY_RUN_H
#define STUDY_RUNS_STUDY_RUN_H

#include "base/notes.h"
#include "model/result/result.h"
#include "sim/core/tally.h"
#include "study/runs/options.h"

/* Fails on a deadlock, and if the runs are too short to finish a request. An overloaded or unsettled
 * scenario is a result with a mark. Studies may run on several threads at once. */
Result *study_run(const Scenario *scenario, const StudyOptions *options, Notes *notes, Error *error);

/* One run of the central member, with its events in tally->trace. */
typedef struct {
    Program *program;
    Tally *tally;
    double warmup; /* the trace starts here */
} TracedRun;

/* Records so many events, from the end of the warm-up or else from time 0. */
bool study_trace(const Scenario *scenario, const StudyOptions *options, uint32_t events, bool after_warmup,
                 TracedRun *run, Error *error);
void traced_run_free(TracedRun *run);

#endif
