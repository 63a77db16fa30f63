/* The interpreter of the flat program. */
#ifndef SIM_CORE_STEPS_H
#define SIM_CORE_STEPS_H

#include "sim/core/engine.h"

/* Makes the engine's steps, variables and keys from the program. */
void steps_prepare(Engine *engine);

/* Handles CPUs' events until a timer is due, `until` is reached or the engine wants an audit. */
void steps_run(Engine *engine, Picos until);

#endif
