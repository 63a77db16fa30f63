/* Finding threads that can never go on, even while others do. */
#ifndef SIM_LOCKS_DEADLOCK_H
#define SIM_LOCKS_DEADLOCK_H

#include "sim/core/engine.h"

/* Fails the run, naming the cycle, if there is one. */
void deadlock_check(Engine *engine);

#endif
