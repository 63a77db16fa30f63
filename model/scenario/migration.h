/* Files of earlier releases, brought to today's form as they are loaded. No other code knows of their keys.
 */
#ifndef MODEL_SCENARIO_MIGRATION_H
#define MODEL_SCENARIO_MIGRATION_H

#include "model/scenario/scenario.h"

/* Rewrites a tree that is merged and checked. */
bool migration_apply(Scenario *scenario, Error *error);

#endif
