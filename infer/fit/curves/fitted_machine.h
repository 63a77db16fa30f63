/* A machine's tree before and after it is fitted to curves. */
#ifndef INFER_FIT_CURVES_FITTED_MACHINE_H
#define INFER_FIT_CURVES_FITTED_MACHINE_H

#include "infer/fit/curves/curve_fit.h"

/* `base`, with the physically possible range of each figure that it leaves out. */
Node *fitted_machine_priors(Arena *arena, const Node *base, Error *error);

/* Whether a figure goes into the ensemble. Those that say how lines pass trade against one another, so they
 * do even if the curves tell little of each. */
bool fitted_machine_takes(const char *figure, bool is_told);

/* Puts the machine's figures, from the first `members` draws, in fit->machine. */
void fitted_machine_write(CurveFit *fit, size_t members);

#endif
