/* Paired runs of a baseline and its changes, added in fixed batches until the noise is small.
 *
 * Run i of every treatment has the same seed and the same member. What is decided between batches depends on
 * the runs alone, so the number of threads changes nothing. The baseline is settled first, and each change is
 * then decided on its own, so no answer depends on which other changes there are. */
#ifndef STUDY_RUNS_EXPERIMENT_H
#define STUDY_RUNS_EXPERIMENT_H

#include "base/notes.h"
#include "study/runs/treatment.h"

typedef struct Experiment {
    const StudyOptions *options;
    Treatment *treatments; /* the baseline first; each starts with only its name and scenario */
    size_t treatment_count;
    double model_error;
    /* May be NULL: a standard deviation of a change's log speed-up that more runs would not lessen. */
    double (*other_doubt)(const struct Experiment *experiment, const Treatment *changed);
} Experiment;

/* The treatments are to be freed whether or not it fails. */
bool experiment_conduct(Experiment *experiment, Notes *notes, Error *error);

/* A treatment's result, with its intervals, marks and words. */
Result *experiment_result(const Experiment *experiment, Treatment *treatment);

#endif
