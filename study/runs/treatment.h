/* One scenario in an experiment, the baseline or a change, and what its runs have shown so far. */
#ifndef STUDY_RUNS_TREATMENT_H
#define STUDY_RUNS_TREATMENT_H

#include "base/names.h"
#include "base/notes.h"
#include "study/profile/profile.h"
#include "study/profile/waiting.h"
#include "study/runs/collapse.h"
#include "study/runs/ensemble.h"
#include "study/runs/unseen.h"
#include "study/statistics/series.h"
#include "study/statistics/statistics.h"

/* The estimates of a result by number: its own, its latencies, and then the same of each kind of request. */
size_t estimate_count(const Result *result);
Estimate *estimate_in(Result *result, size_t figure);
bool estimate_is_latency(size_t figure);
size_t estimate_named(const char *key); /* the first with that key, which must exist */
size_t estimate_of_request_rate(size_t request);
size_t estimate_of_mean_latency(void);
size_t estimate_of_metric(Metric metric);

/* The figures of one run, without intervals or words, and marked if it was overloaded. */
Result *run_result(const Run *run);

/* What is kept of one run. */
typedef struct {
    double *figures;
    size_t figure_count;
    Arena arena;
    NameMap function_numbers;
    double *function_shares;
    double private_part; /* of CPU time */
    double ceiling_use;  /* of the fullest ceiling that is known; 0 if there is none */
    Waiting waiting;
    Course course;
    uint64_t completed;
    double duration; /* at the central member's pace */
    RunState state;
    char *starvation; /* as starvation_words() */
    bool overloaded, background_dropped, simgrid;
} Sample;

Sample sample_of(const Run *run);
void sample_free(Sample *sample); /* leaves it empty */

typedef struct Treatment {
    const char *name; /* of a change; NULL for the baseline */
    const Scenario *scenario;
    Arena arena;
    Ensemble ensemble;
    Schedule schedule;
    Notes notes;
    Error failure; /* of kind ERROR_NONE while it can be run */

    Profile *profile;
    Sample *samples;
    size_t sample_count; /* those that its result is made of */
    size_t run_count;    /* with the samples after them, which only serve to pair a change's */
    size_t wanted_runs, restarts;
    bool is_closed;            /* no further run counts in its result */
    struct Treatment *control; /* of a change: the baseline, or a copy of it with a longer warm-up */
    StopReason stop;
    Metric metric;
    double events; /* discarded runs included */
    Collapse collapse;
    Unseen unseen; /* once its result has been made */
} Treatment;

static inline bool treatment_is_live(const Treatment *treatment)
{
    return treatment->failure.kind == ERROR_NONE;
}

void treatment_add(Treatment *treatment, const Run *run, Sample sample); /* takes the sample */
void treatment_discard_runs(Treatment *treatment);
void treatment_free(Treatment *treatment);

/* One figure of every run; free() it. */
double *treatment_values(const Treatment *treatment, size_t figure);

/* As Replicates.members. */
size_t treatment_members(const Treatment *treatment);

/* Whether its figures are geometric means over members. Where a run may meet a lull, they are pooled. */
bool treatment_has_geometric_centre(const Treatment *treatment);

/* How many runs were overloaded: all, if only their sum or their pilot shows it. */
size_t treatment_overloaded_runs(const Treatment *treatment);

/* Whether an open loop is so near its limit that the backlog never forgets its past, in runs of this length.
 */
bool treatment_is_at_its_limit(const Treatment *treatment);

/* The utilisation of the fullest resource, on average. */
double treatment_fullness(const Treatment *treatment);

/* The relative drift within runs, where it is too large and too consistent to be noise; else 0. */
double treatment_throughput_drift(const Treatment *treatment);
double treatment_latency_drift(const Treatment *treatment);

#endif
