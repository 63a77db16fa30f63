/* A random duration, size or count. */
#ifndef MODEL_VALUES_DISTRIBUTION_H
#define MODEL_VALUES_DISTRIBUTION_H

#include <stdbool.h>
#include <stdint.h>

typedef enum { SHAPE_FIXED, SHAPE_EXPONENTIAL, SHAPE_UNIFORM, SHAPE_LOGNORMAL, SHAPE_EMPIRICAL } Shape;

/* Every shape scales with its mean, so multiplying `mean` scales the distribution. Zeroed, it is always 0. */
typedef struct {
    Shape shape;
    uint32_t first_outcome, outcome_count; /* empirical */
    bool in_cycles;                        /* typed in cycles, so it already follows the machine's clock */
    double mean;
    double spread;     /* uniform: half the width, over the mean; lognormal: sigma */
    double fixed_part; /* of the mean: it was added, and is in every draw */
    /* 0: drawn afresh each time. Otherwise all that share it take one draw for each request. */
    uint64_t request_salt;
} Distribution;

/* No draw is less. */
static inline double distribution_least(const Distribution *distribution)
{
    double of_random = distribution->shape == SHAPE_FIXED     ? 1
                       : distribution->shape == SHAPE_UNIFORM ? 1 - distribution->spread
                                                              : 0;
    return distribution->mean * (distribution->fixed_part + (1 - distribution->fixed_part) * of_random);
}

static inline bool distribution_is_plain_exponential(const Distribution *distribution)
{
    return distribution->shape == SHAPE_EXPONENTIAL && distribution->fixed_part == 0 &&
           !distribution->request_salt;
}

typedef struct {
    double ratio;      /* the value, over the mean */
    double cumulative; /* the chance of this outcome or an earlier one */
} Outcome;

typedef struct {
    Outcome *items;
    uint32_t count;
} Outcomes;

#endif
