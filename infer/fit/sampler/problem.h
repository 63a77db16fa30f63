/* What the sampler is asked: which values of some unknowns make a noisy simulation meet its aims. Scenarios
 * and machines are both fitted through this. */
#ifndef INFER_FIT_SAMPLER_PROBLEM_H
#define INFER_FIT_SAMPLER_PROBLEM_H

#include "infer/fit/sampler/prior.h"

/* Where an output should lie, on a scale that is about the logarithm of the figure. */
typedef struct {
    double low, high; /* equal for a value; either may be infinite */
    double deviation;
} Aim;

/* As a length: the runs by which a fit is judged, and not the search's short ones. */
#define FULL_LENGTH 0.0

typedef struct {
    Prior prior;
    const Aim *aims;
    size_t output_count;
    /* Gives one output for each aim, and adds the events that it took to `cost`. `length` is a multiple of
     * the shortest useful run. False if the values cannot be simulated, and so explain nothing. Called on
     * many threads at once. */
    bool (*simulate)(void *context, const double *values, uint64_t seed, double length, double *outputs,
                     double *cost);
    /* Told of values that are roughly like the data, to suit the runs to them. May be NULL. */
    void (*focus)(void *context, const double *values);
    bool has_full_length; /* such runs may differ from short ones by more than noise */
    void *context;
    double budget; /* events */
} Problem;

static inline double aim_miss(const Aim *aim, double output)
{
    return output < aim->low ? output - aim->low : output > aim->high ? output - aim->high : 0;
}

/* Gaussian, but with exponential tails: a figure that the model cannot reach must not drag all the others
 * off. */
static inline double aim_log_likelihood(const Aim *aim, double output, double deviation)
{
    const double tail = 3;
    double miss = __builtin_fabs(aim_miss(aim, output)) / deviation;
    return miss < tail ? -miss * miss / 2 : tail * (tail / 2 - miss);
}

#endif
