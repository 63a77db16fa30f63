/* Where the sampler tries to move a particle. A good guess at the posterior's shape makes it mix sooner; a
 * poor one costs time but not truth, for every move is put to the Metropolis-Hastings test. */
#ifndef FIT_MOVES_H
#define FIT_MOVES_H

#include "fit/sampler.h"

typedef struct MoveKernel MoveKernel;

/* For the posterior with its likelihood raised to `power`: centred on the particles, and shaped by how the
 * residuals varied over `history`. */
MoveKernel *proposal_new(const Posterior *posterior, double power, const Particle *particles, size_t count,
                         const Particle *history, size_t history_count);
void proposal_free(MoveKernel *proposal);

/* Moves `position`, by a `step` from 0 (not at all) to 1 (a fresh draw). Gives the logarithm of the
 * Metropolis-Hastings ratio without the likelihoods. */
double proposal_move(MoveKernel *proposal, double step, uint64_t seed, double *position);

#endif
