/* The figures of a result that may be observed, and how far a simulated one is from an observation. */
#ifndef STUDY_OBSERVABLE_H
#define STUDY_OBSERVABLE_H

#include "model/result.h"

typedef enum {
    GROUP_WHOLE,
    GROUP_LATENCY,
    GROUP_FUNCTION,
    GROUP_REQUEST,
    GROUP_REQUEST_LATENCY,
    GROUP_LOCK,
    GROUP_LINE
} Group;

typedef struct {
    Group group;
    const char *key;
    size_t offset;    /* in the group's part of a result */
    bool is_estimate; /* or else a double */
    Unit unit;
    bool is_share;
    double tolerance; /* unless one is given; none is taken to be under half of it, for the model errs too */
    double small;     /* a size below which differences matter less and less */
} Observable;

/* A key under which the figures of another group stand. */
typedef struct {
    Group parent;
    const char *key;
    Group group;
    bool named; /* each function, request, lock or line has its own, under its name */
} Section;

/* NULL if the group has none under that key. */
const Observable *observable_find(Group group, const char *key);
const Section *section_find(Group parent, const char *key);

const Observable *observable_first(Group group);

/* The error for a key that is neither. Always false. */
bool observable_refuse(Group group, const char *key, Place place, Error *error);

typedef struct {
    const Observable *figure;
    const char *subject; /* the function, request, lock or line; else NULL */
    const char *name;    /* its dotted path */
    Place place;         /* of the subject */
    double low, high;    /* equal for a value */
    double tolerance;
} Observation;

bool observation_is(const Observation *observation, Group group, const char *key);

/* Where `result` holds the figure; NULL if the subject is not there. */
const void *observable_in(const Observable *figure, const char *subject, const Result *result);

/* What `result` gives for it: 0 if the subject is not there, NaN if the figure has no value. */
double observation_simulated(const Observation *observation, const Result *result);

/* The standard deviation of the logarithm: half the tolerance. */
double observation_deviation(const Observation *observation);

/* The logarithm in which distances are taken. It flattens out towards 0. */
double observation_log(const Observation *observation, double value);

/* The signed distance, in that logarithm, from the observed value or range. */
double observation_miss(const Observation *observation, double simulated);

#endif
