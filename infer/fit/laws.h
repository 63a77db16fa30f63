/* Operational laws: by what factor a solved unknown is off, given what a run made of the observed metrics. */
#ifndef INFER_FIT_LAWS_H
#define INFER_FIT_LAWS_H

#include "study/observed/observed.h"

/* `observed` is as one member has it. Gives the logarithm of the factor by which to multiply the unknown that
 * `observation`, one of them, solves for. */
double law_correction(const Observed *observed, const Observation *observation, const Result *result);

#endif
