/* Finding the values of the unknowns that explain `observed`. Nothing else that was measured is read. */
#ifndef INFER_FIT_FIT_H
#define INFER_FIT_FIT_H

#include "base/notes.h"
#include "infer/fit/sampler/sampler.h"
#include "model/result/result.h"
#include "study/runs/options.h"

/* One observed figure beside what the ensemble gives. */
typedef struct {
    const char *at;   /* the operating point, such as "cpus=8"; "" for the scenario as written */
    const char *name; /* such as "throughput" or "locks.sp_lock.wait_mean" */
    Unit unit;
    bool is_share;    /* best shown as a percentage */
    double low, high; /* as observed: equal for a value; `high` is infinite for `at_least` */
    double tolerance; /* relative, with the floor for the model's own error; about two standard deviations */
    Estimate simulated; /* over the ensemble */
    bool explained;
    uint32_t members_off; /* those that miss it by more than twice its tolerance */
} FittedMetric;

typedef enum {
    FINDING_DETERMINED, /* the data leave under a third of its range */
    FINDING_NARROWED,
    FINDING_UNDETERMINED, /* the data cannot tell: it keeps its range */
    FINDING_UNSETTLED,    /* it seems narrowed, but the effort was too low to be sure */
} Finding;

typedef struct {
    Unknown prior;
    double median, low, high; /* 95% of the ensemble lies between the last two */
    Finding finding;
    bool at_edge; /* it presses on an end of its range, which may be too narrow */
} FitUnknown;

typedef struct {
    Arena arena;
    FittedMetric *figures;
    FitUnknown *unknowns;
    size_t figure_count, unknown_count;
    uint32_t members;
    bool explained;      /* every figure is, or nearly */
    const char *verdict; /* whole sentences: what was explained, or what was not and what to try */
    bool was_sampled;    /* or else only checked */
    SamplerCheck sampling;
    uint64_t seed, runs, events_simulated;
} Fit;

/* If the answer is `explained`, the ensemble has been put in `scenario`, ready for scenario_write().
 * If not, the scenario is as it was, and the answer shows the nearest miss: the work has failed. With
 * options->keep_going it gets even that ensemble, and the cautions that say so. options->runs is the size of
 * the ensemble. */
Fit *study_fit(Scenario *scenario, const StudyOptions *options, Notes *notes, Error *error);

/* Does the ensemble that the scenario holds still explain `observed`? */
Fit *study_check_fit(const Scenario *scenario, const StudyOptions *options, Notes *notes, Error *error);

void fit_free(Fit *fit); /* accepts NULL */
const char *finding_name(Finding finding);

#endif
