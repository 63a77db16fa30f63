/* Draws from a posterior whose prior is standard normal in every coordinate, and whose likelihood is costly
 * and noisy: that of some residuals, each standard normal where the model is right. */
#ifndef FIT_SAMPLER_H
#define FIT_SAMPLER_H

#include "study/runs/options.h"

typedef struct {
    double *position;
    double *memo; /* the likelihood's own: it starts as that of the particle that this one came from */
    double *residuals;
    double log_factor; /* a further factor of the likelihood; -INFINITY if the position is impossible */
    double cost;       /* of finding these */
} Particle;

typedef struct {
    size_t dimension, memo_count, residual_count;
    const double *first_memo;
    /* Fills in all of the particle but its position. Called from several threads at once. */
    bool (*evaluate)(void *context, uint64_t seed, Particle *particle, Error *error);
    void *context;
    double budget; /* of cost; it may be passed by the few sweeps that any answer needs */
} Posterior;

Particle *particles_new(const Posterior *posterior, size_t count, Arena *arena);
double particle_log_likelihood(const Posterior *posterior, const Particle *particle);

/* `count` draws of equal weight, in `arena`; relatives are neighbours. They are all impossible only if every
 * draw from the prior was. */
Particle *sampler_draw(const Posterior *posterior, size_t count, const StudyOptions *options, Arena *arena,
                       Error *error);

#endif
