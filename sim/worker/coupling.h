/* Two clocks: the engine's and SimGrid's.
 *
 * Cargo that SimGrid finishes at time s reaches the engine at s + L, where L, the lookahead, is the network's
 * latency. So with SimGrid at s the engine may run to s + L, and then SimGrid may follow it there with all
 * that was sent meanwhile. Neither ever has to go back (Chandy and Misra, IEEE TSE 1979). */
#ifndef SIM_WORKER_COUPLING_H
#define SIM_WORKER_COUPLING_H

#include "sim/worker/platform.h"

/* `tally` is NULL if the run failed. Ends the process. */
typedef void RunEnded(void *context, const Tally *tally, const Error *error);

/* Returns only if SimGrid stopped before the run did. */
void coupling_run(Platform *platform, const Program *program, const RunPlan *plan, RunEnded *ended,
                  void *context);

#endif
