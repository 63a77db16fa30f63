/* A model from a profile and perhaps a sketch, where there is no lock table. */
#ifndef INFER_ESTIMATE_SKETCHED_SKETCHED_H
#define INFER_ESTIMATE_SKETCHED_SKETCHED_H

#include "infer/tables/givens.h"

/* `givens->profile` is not NULL, and the draft is empty and extends no server. The caller adds the sketch's
 * changes, the mix of calls, the layout from pahole or symbols, and an empty function for any that a change
 * names and the draft lacks. */
bool sketched_draft(const Givens *givens, Draft *draft, Error *error);

#endif
