/* What load can it carry? The highest open-loop rate that meets some targets. */
#ifndef STUDY_CAPACITY_CAPACITY_H
#define STUDY_CAPACITY_CAPACITY_H

#include "base/notes.h"
#include "study/capacity/targets.h"
#include "study/runs/options.h"

enum { CAPACITY_CURVE_POINTS = 7 };

/* Starts zeroed, but for `wants_curve`. */
typedef struct {
    bool wants_curve;
    Result *curve[CAPACITY_CURVE_POINTS]; /* if so: quick studies under rising loads, up to that of `run` */

    Estimate rate; /* 0 if no rate meets the targets */
    /* A whole study, with typical values of the unknowns: near that rate, or under a light load if it is 0.
     */
    Result *run;
    Result *saturated; /* the same under more load than it can take; NULL if `run` shows what fills */

    TargetKind limit;      /* the target that ends most searches; TARGET_COUNT if the backlog grows first */
    bool collapses;        /* in most searches it could carry more, but would not recover from a queue */
    double closed_callers; /* the calls in flight from closed groups, whose load is not scaled */

    double *rates;     /* from each search */
    double resolution; /* as in RateFound; the interval is widened by it */
    size_t search_count, member_count, unknown_count, hopeless_count;
    EnsembleKind ensemble;
} Capacity;

/* Each search has its own seed and its own values of the unknowns, so the interval holds both kinds of doubt.
 * `options->runs` is their number. Free the capacity whether or not this succeeds. */
bool study_capacity(const Scenario *scenario, const Targets *targets, const StudyOptions *options,
                    Capacity *capacity, Notes *notes, Error *error);
void capacity_free(Capacity *capacity);

/* What fills first. */
const Bottleneck *capacity_bottleneck(const Capacity *capacity);

/* The two must come from the same options, which pairs their searches. */
Estimate capacity_gain(const Capacity *before, const Capacity *after);

/* Whether the two cannot be told apart. They too must come from the same options. */
bool capacity_ties(const Capacity *first, const Capacity *second);

/* The part of such runs that meets the targets at one rate. */
bool study_chance_of_carrying(const Scenario *scenario, const Targets *targets, double rate,
                              const StudyOptions *options, double *chance, Notes *notes, Error *error);

#endif
