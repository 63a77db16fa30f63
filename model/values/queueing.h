/* What queueing theory says of one lock. */
#ifndef MODEL_VALUES_QUEUEING_H
#define MODEL_VALUES_QUEUEING_H

#include <math.h>

/* How much of the time a lock with steady holds is in use, if so many wait for it: the Pollaczek-Khinchine
 * formula, inverted. */
static inline double use_for_waiters(double waiters)
{
    return waiters > 0 ? 2 / (1 + sqrt(1 + 2 / waiters)) : 0;
}

#endif
