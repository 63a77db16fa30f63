/* The threads and pools with which a server carries most. */
#ifndef STUDY_CAPACITY_TUNING_H
#define STUDY_CAPACITY_TUNING_H

#include "study/capacity/targets.h"
#include "study/runs/options.h"

/* A setting suits if its capacity is within this of the best. A coarse search can tell no less. */
#define TUNING_MARGIN 0.05

/* Sets `server.threads` and `server.pools`, but not one that has been set since the scenario was loaded. Of
 * those that suit, with typical values of the unknowns, it takes the fewest pools and then the fewest
 * threads. */
bool study_tuning(Scenario *scenario, const Targets *targets, const StudyOptions *options, Error *error);

#endif
