/* A stand-in for the simulator, learnt from its runs, that answers in a microsecond. */
#ifndef INFER_FIT_SAMPLER_EMULATOR_H
#define INFER_FIT_SAMPLER_EMULATOR_H

#include "infer/fit/sampler/problem.h"
#include "infer/fit/sampler/regression.h"
#include "study/runs/options.h"

/* One real run. */
typedef struct {
    double *position, *outputs;
    uint32_t wave;
    bool ran;
} Probing;

enum { HINGES = 3 };

/* Where the latest runs lie along one unknown; features are scaled by it. */
typedef struct {
    double hinges[HINGES], width; /* quantiles of its prior */
    double middle;                /* a value */
} FeatureScale;

typedef struct {
    const Problem *problem;
    FeatureScale *scales;
    Regression *regressions;
    double *noises;     /* of each output, in one run */
    double *deviations; /* of each aim, widened by the emulator's own error */
} Emulator;

/* The probings are in the order of their waves, and some of the last wave's ran. `noises` is copied. */
bool emulator_learn(Emulator *emulator, const Problem *problem, const Probing *probings, size_t count,
                    const double *noises, const StudyOptions *options, Error *error);
void emulator_free(Emulator *emulator);

/* For one thread. It keeps the features of the unknowns that have not moved since the last question. */
typedef struct {
    const Emulator *emulator;
    double *scores, *known_scores, *features;
} EmulatorQuery;

EmulatorQuery emulator_query(const Emulator *emulator, Arena *arena);
double emulator_log_likelihood(EmulatorQuery *query, const double *position);

/* The log likelihood by a real run. Where the emulator is good to within the noise, it steadies the run. */
double emulator_confirm(EmulatorQuery *query, const Probing *probing);

#endif
