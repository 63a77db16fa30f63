/* The kinds of call, and how often each comes. */
#ifndef INFER_ESTIMATE_MIX_H
#define INFER_ESTIMATE_MIX_H

#include "infer/tables/givens.h"

/* Does nothing without a table of calls, or if the draft has kinds of its own. */
void mix_put(const Givens *givens, Draft *draft);

#endif
