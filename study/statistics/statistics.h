/* Intervals, warm-up and association, on plain arrays of numbers. */
#ifndef STUDY_STATISTICS_STATISTICS_H
#define STUDY_STATISTICS_STATISTICS_H

#include "model/result/result.h"

/* One figure from each of `count` runs. Run i used member i % members of the ensemble. NaN is no value. */
typedef struct {
    const double *values;
    size_t count;
    size_t members; /* 0 without an ensemble */
} Replicates;

/* Without an ensemble, Student's interval around `pooled`, the figure of all runs taken as one. With one, the
 * mean and the central 95% of the members' own means. */
Estimate replicates_estimate(Replicates replicates, double pooled);

/* Over an ensemble, in logarithms, so that the centres of a product and of its factors agree. Values that are
 * not all above 0 have no logarithms, and are taken as they are. */
Estimate replicates_geometric(Replicates replicates);

/* Each member's mean over its runs. */
void replicates_member_means(Replicates replicates, double *means);

/* The standard deviation that random draws give one member's mean; NaN if no member ran twice. */
double replicates_member_noise(Replicates replicates);

typedef struct {
    size_t count;
    double mean, deviation; /* NaN without enough values */
} Moments;

Moments moments_of(const double *values, size_t count); /* leaves out NaN */

/* Half the width of the 95% interval of the mean. */
double moments_margin(Moments moments);

/* A further draw falls under the answer with this chance. Sorts the values, of which none is NaN. */
double predictive_quantile(double *values, size_t count, double chance);

/* How many values at the start of a series belong to its transient: at most half. */
size_t transient_length(const double *series, size_t count);

typedef struct {
    double correlation; /* of ranks */
    double chance;      /* of one as strong between unrelated values */
} Association;

/* Beyond what each has in common with `given`, unless that is NULL. */
Association association_of(const double *first, const double *second, const double *given, size_t count);

/* Puts 0 to count - 1 in a random order. */
void shuffle_indices(uint64_t seed, size_t *order, size_t count);

#endif
