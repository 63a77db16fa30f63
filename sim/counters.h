/* The engine's counters, gathered into a tally. */
#ifndef SIM_COUNTERS_H
#define SIM_COUNTERS_H

#include "sim/engine.h"

Tally *tally_new(const Program *program);

/* Puts in the tally what was counted since the last call, up to Engine.now, and starts again from zero. */
void counters_collect(Engine *engine);

/* At the end of the warm-up. */
void counters_discard(Engine *engine);

#endif
