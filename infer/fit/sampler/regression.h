/* One output of the simulator as a sparse sum of products of features, chosen by forward selection as in MARS
 * (Friedman, Annals of Statistics, 1991). */
#ifndef INFER_FIT_SAMPLER_REGRESSION_H
#define INFER_FIT_SAMPLER_REGRESSION_H

#include "base/memory.h"

enum { MOST_TERMS = 36, MOST_FACTORS = 3 };

/* Feature 0 is always 1, and fills the places that a term does not use. */
typedef struct {
    uint16_t factors[MOST_FACTORS];
    double coefficient;
} RegressionTerm;

/* Times add, so a figure or its reciprocal is often nearer to linear than its logarithm. */
typedef enum { LINK_LOGARITHM, LINK_FIGURE, LINK_RECIPROCAL, LINK_COUNT } RegressionLink;

typedef struct {
    RegressionLink link;
    double centre; /* of the outputs */
    RegressionTerm terms[MOST_TERMS];
    size_t term_count;
    double error; /* of a prediction among the latest rows, noise included */
} Regression;

typedef struct {
    const double *features; /* feature by feature, a value for each row */
    size_t feature_count, row_count;
    size_t first_latest; /* the rows from here on are where predictions are wanted */
    const double *outputs, *weights;
} TrainingSet;

Regression regression_fit(const TrainingSet *set);
double regression_predict(const Regression *regression, const double *features);

#endif
