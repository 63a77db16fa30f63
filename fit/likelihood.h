/* How well some values of the unknowns explain `observed`, by simulating each point.
 *
 * A position has a standard normal coordinate for each unknown. That of a sampled unknown gives its quantile
 * in its prior. That of a solved one is the error in the figure that it is solved from. */
#ifndef FIT_LIKELIHOOD_H
#define FIT_LIKELIHOOD_H

#include "base/notes.h"
#include "fit/private_work.h"
#include "fit/sampler.h"

typedef struct {
    const Observed *observed;
    const Unknown *unknowns;
    size_t unknown_count;
    bool samples_all; /* no private work is solved */
    Runner runner;

    const char **names;
    Schedule *schedules; /* of each point */
    PrivateWork work;
    double *deviations; /* of each observation's miss: its tolerance, and the noise of a run */
    double *centre;     /* a value for each unknown, roughly like the data */
    atomic_ullong runs, events;
} Likelihood;

/* Fills in the rest, in `arena`, given the fields up to the runner . */
bool likelihood_prepare(Likelihood *likelihood, Arena *arena, Notes *notes, Error *error);

/* Without a budget. A particle's memo is the value of each unknown. */
Posterior likelihood_posterior(Likelihood *likelihood);
bool likelihood_evaluate(void *likelihood, uint64_t seed, Particle *particle, Error *error);

/* Solves a particle's private work once more, with the given runner and the schedule of work.point. */
bool likelihood_polish(Likelihood *likelihood, const Runner *runner, const Schedule *schedule, uint64_t seed,
                       Particle *particle, Error *error);

#endif
