/* The kinds of call, and how often each comes. */
#ifndef IMPORT_ESTIMATE_MIX_H
#define IMPORT_ESTIMATE_MIX_H

#include "import/tables/givens.h"

/* Does nothing without a table of calls, or if the draft has kinds of its own. */
void mix_put(const Givens *givens, Draft *draft);

#endif
