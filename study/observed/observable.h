/* The figures of a result that may be observed, and how far a simulated one is from an observation. */
#ifndef STUDY_OBSERVED_OBSERVABLE_H
#define STUDY_OBSERVED_OBSERVABLE_H

#include "model/result/result.h"

/* A key under which the figures of another group stand. */
typedef struct {
    MetricGroup parent;
    const char *key;
    MetricGroup group;
    bool named; /* each function, request, lock or line has its own, under its name */
} FigureSection;

/* NULL if the group has none under that key. */
const ResultMetric *observable_find(MetricGroup group, const char *key);
const FigureSection *section_find(MetricGroup parent, const char *key);

/* The error for a key that is neither. Always false. */
bool observable_refuse(MetricGroup group, const char *key, Place place, Error *error);

typedef struct {
    const ResultMetric *figure;
    const char *subject; /* the function, request, lock or line; else NULL */
    const char *name;    /* its dotted path */
    Place place;         /* of the subject */
    double low, high;    /* equal for a value */
    double tolerance;
    /* Parameters, or NULL: one that is solved to match it, and one that it is in proportion to. */
    const char *solves, *rescales;
} Observation;

bool observation_is(const Observation *observation, MetricGroup group, const char *key);

/* Where `result` holds the figure; NULL if the subject is not there. */
const void *observable_in(const ResultMetric *figure, const char *subject, const Result *result);

/* What `result` gives for it: 0 if the subject is not there, NaN if the figure has no value. */
double observation_simulated(const Observation *observation, const Result *result);

/* The standard deviation of the logarithm: half the tolerance. */
double observation_deviation(const Observation *observation);

/* The logarithm in which distances are taken. It flattens out towards 0. Past a half, that of a share is of
 * what is left. */
double observation_log(const Observation *observation, double value);

/* The signed distance, in that logarithm, from the observed value or range. */
double observation_miss(const Observation *observation, double simulated);

#endif
