/* The priors of some unknowns, as a map from independent standard normal coordinates. */
#ifndef INFER_FIT_SAMPLER_PRIOR_H
#define INFER_FIT_SAMPLER_PRIOR_H

#include "base/memory.h"
#include "model/values/evaluate.h"
#include "model/values/unknown.h"

typedef struct {
    const Unknown *unknowns;
    size_t count;
    /* Those that were fitted together before, as a machine's figures are, keep their means and correlations.
     */
    size_t *tied, tied_count;
    double *means, *factor; /* of their normal scores; a lower triangle, row by row */
} Prior;

/* `earlier` are members of such a fit, and may name any of the unknowns. */
Prior prior_make(const Unknown *unknowns, size_t count, const Member *earlier, size_t earlier_count,
                 Arena *arena);

/* A score is the normal deviate of a value's quantile in its own range. */
void prior_scores(const Prior *prior, const double *position, double *scores);
double prior_quantile(double score);
void prior_values(const Prior *prior, const double *position, double *values);

#endif
