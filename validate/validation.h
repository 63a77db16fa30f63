/* Predictions beside published measurements: the benchmarks, then the studies. */
#ifndef VALIDATE_VALIDATION_H
#define VALIDATE_VALIDATION_H

#include "base/notes.h"
#include "validate/benchmarks.h"
#include "validate/studies.h"

typedef struct {
    const char *const *names; /* of scenarios; none: every bundled benchmark and study */
    size_t name_count;
    bool skip_benchmarks, skip_studies;
    bool refit;          /* fit the benchmarks' machines afresh */
    const char *machine; /* only those on it; may be NULL */
} Selection;

typedef struct {
    Arena arena;
    Scenario **scenarios;
    Study **studies;
    size_t scenario_count, study_count;
    Benchmarks benchmarks;
} Validation;

Validation *validation_run(const Selection *selection, const StudyOptions *options, Notes *notes,
                           Error *error);
void validation_free(Validation *validation); /* accepts NULL */

#endif
