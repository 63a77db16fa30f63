/* A gain's interval: the doubt among members, the noise of their mean, and the model's own error.
 * docs/statistics.md gives the reasons. */
#ifndef STUDY_COMPARE_MODEL_ERROR_H
#define STUDY_COMPARE_MODEL_ERROR_H

#include "model/result/result.h"

/* The scenario's `model_error`, times the `error_factor` of its fit. */
bool model_error_read(const Scenario *scenario, double *model_error, Error *error);

/* The standard deviation of the model's error, in the logarithm of the speed-up. */
double model_error_deviation(double stake, double model_error);

/* That of the members, with their noise taken out and the noise of their mean left in. */
double members_deviation(const MemberGains *members);

/* The speed-up less 1. Its centre is the members' geometric mean, whatever the error. */
Estimate model_error_interval(const MemberGains *members, double stake, double model_error);

#endif
