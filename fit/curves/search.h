/* Least squares over knobs that each run from 0 to 1, where every residual costs a noisy simulation. */
#ifndef FIT_CURVES_SEARCH_H
#define FIT_CURVES_SEARCH_H

#include "study/runs/options.h"

/* The log of predicted over measured at one point. Called on several threads at once. */
typedef bool ResidualFunction(void *context, const double *knobs, size_t point, double *residual,
                              Error *error);

typedef struct {
    size_t knob_count, point_count;
    ResidualFunction *residual;
    void *context;
    double *knobs; /* in: where each is believed to be; out: the best found */
    bool *told;    /* out: whether the points can tell each knob. The others have not moved. */
} SearchProblem;

bool search_knobs(const SearchProblem *problem, const StudyOptions *options, Error *error);

#endif
