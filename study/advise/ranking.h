/* The order in which fixes are offered. */
#ifndef STUDY_ADVISE_RANKING_H
#define STUDY_ADVISE_RANKING_H

#include "model/result/result.h"

/* Two gains are the same within their noise, or this part of the larger. */
#define SAME_GAIN 0.03

/* The place of the fix to offer first: the safest of those that gain as much as the best. `count` is above 0.
 */
size_t ranking_first(const ChangeResult *const *changes, size_t count);

/* Whether the edits leave what the code does as it is: padding, a setting, or another lock of the same
 * meaning. */
bool ranking_is_drop_in(const Node *edits);

#endif
