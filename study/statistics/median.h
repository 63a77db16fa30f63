/* The middle of some measurements, which a few disturbed ones do not move. */
#ifndef STUDY_STATISTICS_MEDIAN_H
#define STUDY_STATISTICS_MEDIAN_H

#include <gsl/gsl_statistics_double.h>
#include <math.h>

/* Reorders `values`. NaN if there are none. */
static inline double median_of(double *values, size_t count)
{
    return count ? gsl_stats_median(values, 1, count) : NAN;
}

#endif
