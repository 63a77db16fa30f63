/* Files of earlier releases, brought to today's form as they are loaded. No other code knows of their keys.
 */
#ifndef MODEL_SCENARIO_MIGRATION_H
#define MODEL_SCENARIO_MIGRATION_H

#include "model/scenario/scenario.h"

/* Rewrites a tree that is merged and checked, and not yet stamped. */
bool migration_apply(Scenario *scenario, Error *error);

/* Warns if the top-level `key` that is being set is one that only loading reads. */
void migration_warn_of_set(const char *key, Place place, Notes *notes);

#endif
