/* The highest rate at which one program, on one seed, meets some targets.
 *
 * Every trial has the same seed, so its outcome varies smoothly with the rate and can be bisected. Short
 * trials find the neighbourhood, and long ones the rate. */
#ifndef STUDY_CAPACITY_RATE_SEARCH_H
#define STUDY_CAPACITY_RATE_SEARCH_H

#include "study/capacity/targets.h"
#include "study/workers/runner.h"

typedef struct {
    const Runner *runner;
    const Targets *targets;
    Program *program; /* from open_load_scenario(); its rate is changed */
    uint64_t seed;
    bool is_coarse; /* enough for a member of an ensemble, which differs from the next by far more */
} RateSearch;

typedef struct {
    double rate;       /* 0 if no rate meets the targets */
    TargetKind limit;  /* the target that is missed just above it; TARGET_COUNT if the backlog grows first */
    bool collapses;    /* it could carry more, but would not recover from a queue */
    double light_rate; /* the lowest that was tried */
    double closed_callers; /* as in Capacity */
    double resolution;     /* relative: how far off trials of this length may all be in the same direction */
} RateFound;

bool rate_search(const RateSearch *search, RateFound *found, Error *error);

/* Whether it meets the targets at this rate. */
bool rate_try(const RateSearch *search, double rate, bool *is_met, Error *error);

#endif
