/* The order in which fixes are offered. */
#ifndef STUDY_ADVISE_RANKING_H
#define STUDY_ADVISE_RANKING_H

#include "model/result/result.h"

/* The place of the fix to offer first: the safest of those that gain as much as the best. `count` is above 0.
 */
size_t ranking_first(const ChangeResult *const *changes, size_t count);

#endif
