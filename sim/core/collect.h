/* The engine's counters, gathered into a tally. */
#ifndef SIM_CORE_COLLECT_H
#define SIM_CORE_COLLECT_H

#include "sim/core/engine.h"

Tally *tally_new(const Program *program);

/* Puts in the tally what was counted since the last call, up to Engine.now, and starts again from zero. */
void counters_collect(Engine *engine);

/* At the end of the warm-up. */
void counters_discard(Engine *engine);

#endif
