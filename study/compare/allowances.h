/* What a model made from a profile cannot know, added to the gains that it simulates. docs/predict.md gives
 * the reasons. */
#ifndef STUDY_COMPARE_ALLOWANCES_H
#define STUDY_COMPARE_ALLOWANCES_H

#include "model/result/result.h"
#include "study/runs/ensemble.h"

typedef struct {
    double least_use,
        most_use;     /* of a limit that nobody saw, before the change; log-uniform; 0 if there is none */
    double spillover; /* added to the log-odds of a gain that comes from lines */
    double error;     /* a standard deviation, in the square root of the logarithm of the speed-up */
    double idle;      /* the part of the tasks' time that was idle, and is not in the model */
} Allowances;

/* All 0 if the scenario has none. */
bool allowances_read(const Scenario *scenario, Allowances *allowances, Error *error);

/* Its `mean` is the median. */
Estimate allowances_apply(const Allowances *allowances, const SimulatedGains *simulated);
double allowances_log_density(const Allowances *allowances, const SimulatedGains *simulated, double gain);

/* Shares out the variance of that gain, whose members are those of `ensemble`. */
GainWidth allowances_width(const Allowances *allowances, const SimulatedGains *simulated,
                           const Ensemble *ensemble);

#endif
