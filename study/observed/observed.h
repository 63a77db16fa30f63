/* A scenario's `observed`: what was measured on the unchanged system, at one operating point or several. */
#ifndef STUDY_OBSERVED_OBSERVED_H
#define STUDY_OBSERVED_OBSERVED_H

#include "base/notes.h"
#include "study/observed/observable.h"

typedef struct {
    const char *at;      /* such as "cpus=8"; "" for the scenario as written */
    Scenario *scenario;  /* with those values set, and without `fitted` */
    size_t first, count; /* its observations */
} ObservedPoint;

typedef struct {
    Arena arena;
    ObservedPoint *points;
    Observation *observations;
    size_t point_count, observation_count;
} Observed;

/* There are no points if nothing was observed. To be freed whether or not it fails. An observation of
 * something that the model lacks is an error. */
bool observed_read(const Scenario *scenario, Observed *observed, Error *error);
/* The observations alone, with the values that a member gives to the unknowns that they depend on. */
bool observed_read_member(const Scenario *scenario, const Member *member, Observed *observed, Error *error);
void observed_free(Observed *observed);

/* An observed figure may depend on an unknown. This gives how far each lies, with the member's values, from
 * where observed_read() put it, in observation_log(). */
bool observed_shifts(const Scenario *scenario, const Observed *observed, const Member *member, double *shifts,
                     Error *error);

/* Whether `observed` is well formed. Compiles nothing. */
bool observed_check_form(const Scenario *scenario, Error *error);

/* The same, with a warning for what the model lacks, which matters to `fit` alone. */
bool observed_check(const Scenario *scenario, Notes *notes, Error *error);

#endif
