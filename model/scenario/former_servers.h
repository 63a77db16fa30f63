/* Release 1.0 had NFS servers that were written by hand, under names that traced ones now have. A file that
 * was fitted on one, or that names what only it has, keeps it. */
#ifndef MODEL_SCENARIO_FORMER_SERVERS_H
#define MODEL_SCENARIO_FORMER_SERVERS_H

#include "model/scenario/scenario.h"

/* Makes a merged tree the scenario's root, checked and hashed. False if the tree is NULL. */
typedef bool ScenarioCompleter(Scenario *scenario, Node *merged, Error *error);

/* Merges the scenario's own tree over what it extends, with the former servers if it needs them, and
 * completes it. */
bool former_servers_assemble(Scenario *scenario, ScenarioCompleter *complete, Notes *notes, Error *error);

#endif
