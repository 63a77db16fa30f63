/* Draws from the posterior of a problem.
 *
 * Waves of real runs teach an emulator, each wave drawn from the posterior of the last one. Two independent
 * populations are then drawn from the emulator's posterior, and real runs carry each over to the true one. */
#ifndef INFER_FIT_SAMPLER_SAMPLER_H
#define INFER_FIT_SAMPLER_SAMPLER_H

#include "infer/fit/sampler/problem.h"
#include "study/runs/options.h"

/* What the sampler found out about its own work. */
typedef struct {
    double effective_size; /* of both populations, as independent draws */
    size_t distinct;       /* draws */
    double disagreement;   /* between the populations on any unknown's mean quantile, in standard errors */
    bool is_sound;         /* false: the effort was too low for the draws to be trusted */
    uint64_t runs;
    double events;
} SamplerCheck;

typedef struct {
    double **values; /* as many as were asked for, in random order, and then spares */
    size_t count;    /* at least as many as were asked for; 0 if nothing could be simulated */
    SamplerCheck check;
} Draws;

/* The draws live in `arena`. Fails only when it is interrupted. */
bool sampler_draw(const Problem *problem, size_t wanted, const StudyOptions *options, Arena *arena,
                  Draws *draws, Error *error);

#endif
