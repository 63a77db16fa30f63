/* What must hold between any two events. Tests ask for it with RunPlan.check_invariants. */
#ifndef SIM_CORE_INVARIANTS_H
#define SIM_CORE_INVARIANTS_H

#include "sim/core/engine.h"

/* Fails the run if something does not. */
void invariants_check(Engine *engine);

#endif
