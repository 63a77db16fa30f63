/* Gives a change the gain that its scenario's `allowances` make of the simulated one, and says why it is so
 * wide. With no allowance for it, it warns where the model is known to gain too little. */
#ifndef STUDY_COMPARE_WIDENING_H
#define STUDY_COMPARE_WIDENING_H

#include "study/compare/allowances.h"
#include "study/statistics/statistics.h"

/* `gains` are those of the members of `ensemble`. The change's savings are already worked out. */
void widening_apply(const Allowances *allowances, const Ensemble *ensemble, Replicates gains,
                    const Result *baseline, ChangeResult *change, Arena *arena);

#endif
