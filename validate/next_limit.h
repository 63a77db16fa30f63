/* Whether a prediction named the limit that a profile from after the patch shows. */
#ifndef VALIDATE_NEXT_LIMIT_H
#define VALIDATE_NEXT_LIMIT_H

#include "model/result/result.h"

/* `after` holds words such as "osq_lock=57.25", in per cent. Much spinning shows a lock; failing that, a
 * large function that uses a shared line of the model shows that line; and else nothing shared is the limit.
 */
bool next_limit_is_right(const Result *predicted, const char *after);

#endif
