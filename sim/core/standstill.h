/* At the end of a run: what has stopped, though no cycle of waits explains it and other work goes on. */
#ifndef SIM_CORE_STANDSTILL_H
#define SIM_CORE_STANDSTILL_H

#include "sim/core/engine.h"

/* Fills in Tally.standstill and Tally.longest_unanswered. Before the counters are collected. */
void standstill_survey(Engine *engine);

#endif
