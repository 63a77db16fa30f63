/* Paired runs of a baseline and its changes, added in fixed batches until the noise is small.
 *
 * Run i of every side has the same seed and the same member. What is decided between batches depends on the
 * runs alone, so the number of threads changes nothing. */
#ifndef STUDY_RUNS_EXPERIMENT_H
#define STUDY_RUNS_EXPERIMENT_H

#include "base/notes.h"
#include "study/runs/side.h"

typedef struct {
    const StudyOptions *options;
    Side *sides; /* the baseline first; each starts with only its name and scenario */
    size_t side_count;
    StopReason stop;
} Experiment;

/* The sides are to be freed whether or not it fails. */
bool experiment_conduct(Experiment *experiment, Notes *notes, Error *error);

/* A side's result, with its intervals, marks and words. */
Result *experiment_result(const Experiment *experiment, Side *side);

#endif
