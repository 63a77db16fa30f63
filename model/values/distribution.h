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
    double spread; /* uniform: half the width, over the mean; lognormal: sigma */
} Distribution;

typedef struct {
    double ratio;      /* the value, over the mean */
    double cumulative; /* the chance of this outcome or an earlier one */
} Outcome;

typedef struct {
    Outcome *items;
    uint32_t count;
} Outcomes;

#endif
