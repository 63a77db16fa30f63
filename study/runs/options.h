/* How a study is to be run. Zeroed options will do. */
#ifndef STUDY_RUNS_OPTIONS_H
#define STUDY_RUNS_OPTIONS_H

#include <stdatomic.h>

#include "model/values/evaluate.h"

enum { DEFAULT_SEED = 1 }; /* of the program and the library */

/* `fraction` runs from 0 to 1 within a stage. Called on any thread, but never on two at once. */
typedef void ProgressFunction(void *context, const char *stage, double fraction);

typedef struct {
    uint64_t seed;
    uint32_t runs;    /* 0: until the noise is small or the budget of events ends */
    uint32_t members; /* of an ensemble, unless `runs` decides; 0: the usual number */
    double duration;  /* simulated seconds of one run, after its warm-up; 0: found by a pilot */
    uint32_t jobs;    /* host threads; 0: as many as the process may use. It never changes a result. */
    double effort;    /* scales the length of runs and the budget; 0 means 1 */

    bool priors_only;     /* ignore `fitted` */
    const Member *member; /* use these values, and no ensemble */
    bool fixed_delay;     /* leave SimGrid out where the links are far from full */
    bool screening;       /* cheap and rough: one central member, `fixed_delay`, and few short runs */
    bool keep_going;      /* a change that cannot be run gets a `failure`, and the others go on */

    ProgressFunction *progress; /* may be NULL */
    void *progress_context;
    const atomic_bool *cancelled; /* may be NULL; once it is true, the study fails with "interrupted" */
} StudyOptions;

/* For a study inside a task of parallel_map(): the same, on one thread and without progress. */
StudyOptions options_for_task(const StudyOptions *options);

uint32_t options_jobs(const StudyOptions *options); /* at least 1 */
void options_report(const StudyOptions *options, const char *stage, double fraction);

/* False, with the error, once cancelled. */
bool options_proceed(const StudyOptions *options, Error *error);

#endif
