/* Sequential Monte Carlo on the emulator (Del Moral, Doucet and Jasra, JRSS B, 2006): particles start from
 * the prior, and are reweighted, resampled and moved while the likelihood is brought in by degrees. */
#ifndef INFER_FIT_SAMPLER_POPULATION_H
#define INFER_FIT_SAMPLER_POPULATION_H

#include "infer/fit/sampler/emulator.h"

typedef struct {
    size_t count, dimension;
    double *positions; /* one after another */
} Population;

/* Draws from the emulator's posterior, in `arena`. */
Population population_draw(const Emulator *emulator, size_t count, uint64_t seed, Arena *arena);

/* Moves `position` far, by steps that leave that posterior as it is. The population only shapes the steps. */
void population_wander(const Population *population, const Emulator *emulator, uint64_t seed,
                       double *position);

/* As a part of the count. The weights are exp(power * logs). */
double weights_effective_part(const double *logs, size_t count, double power);
/* The largest power, up to `most`, that leaves that effective part. */
double weights_power_for(const double *logs, size_t count, double part, double most);
/* Systematic resampling: `picks` gets `count` indices, in order. */
void weights_resample(const double *logs, size_t count, double power, uint64_t seed, size_t *picks);

#endif
