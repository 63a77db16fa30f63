/* How far predictions are from what was measured. Benchmarks, studies and patches are all scored here. */
#ifndef VALIDATE_SCORE_H
#define VALIDATE_SCORE_H

#include "model/result/result.h"

/* A prediction is close if it is off by at most the first factor, and far off beyond the second. */
#define CLOSE_FACTOR 1.25
#define FAR_FACTOR 2.0

/* One prediction of a rate, a share or a speed-up. */
typedef struct {
    double ratio; /* to the nearest value that the measurement allows */
    double span;  /* of its interval, as a factor; NaN without one */
    bool held;    /* its interval reaches the measurement */
} Grade;

/* Its numbers are NaN if there are no grades. */
typedef struct {
    size_t count, held, close, far_off;
    double factor;      /* the geometric mean of the factors by which they are off */
    double median, p90; /* of |ratio - 1|; the second by nearest rank */
    double median_span;
} Score;

/* The measurement lies between `low` and `high`. */
Grade grade_interval(Estimate predicted, double low, double high);
Grade grade_value(double predicted, double measured);
/* The same for gains, which are scored as speed-ups. */
Grade grade_gain(Estimate gain, double low, double high);
double grade_factor(Grade grade); /* at least 1 */

Score score_of(const Grade *grades, size_t count);

#endif
