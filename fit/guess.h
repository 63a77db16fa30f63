/* One member simulated at one observed point, for a likelihood. */
#ifndef FIT_GUESS_H
#define FIT_GUESS_H

#include "fit/likelihood.h"

typedef struct {
    Likelihood *likelihood;
    const Runner *runner;
    size_t point;
    const Schedule *schedule;
    uint64_t seed;
    double *values;
    double cost;
    Run run;
    Result *result;
} Guess;

/* With the likelihood's runner and schedule. `values` has one for each unknown. */
Guess guess_at(Likelihood *likelihood, size_t point, double *values, uint64_t seed);
void guess_clear(Guess *guess); /* frees its run and result */

bool guess_run(Guess *guess, Error *error);

/* Runs, and at the point of the private work moves `values` and runs again until that has settled. Leaves the
 * misses of the point's observations in the particle's residuals. */
bool guess_solve(Guess *guess, int most_steps, Particle *particle, Error *error);

#endif
