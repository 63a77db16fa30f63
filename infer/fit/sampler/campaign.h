/* The state of one sampling, which its two halves share: teaching the emulator, and confirming its draws. */
#ifndef INFER_FIT_SAMPLER_CAMPAIGN_H
#define INFER_FIT_SAMPLER_CAMPAIGN_H

#include "infer/fit/sampler/population.h"
#include "infer/fit/sampler/sampler.h"

enum { POPULATIONS = 2 };

typedef struct {
    const Problem *problem;
    const StudyOptions *options;
    Arena arena;
    Probing *probings;
    size_t probing_count;
    uint32_t wave;
    double length;          /* of a run */
    double *offsets;        /* what a run of full length gives above a short one; already in the probings */
    double *noises;         /* of each output */
    double spent, run_cost; /* events, with each run's fixed cost */
    uint64_t runs;
    Emulator emulator;
    Population populations[POPULATIONS];
} Campaign;

Probing campaign_probing(Campaign *campaign, const double *position);

/* Simulates each, on all threads. */
bool campaign_run(Campaign *campaign, Probing *probings, size_t count, double length, Error *error);

/* Leaves the emulator and its populations of `size` or more ready, and the last wave drawn from them in turn.
 * Sets `*is_blind` if nothing could be simulated. */
bool campaign_teach(Campaign *campaign, size_t size, bool *is_blind, Error *error);

#endif
