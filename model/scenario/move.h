/* What happens to a fit when its scenario is given another machine, or changed in some other way. */
#ifndef MODEL_SCENARIO_MOVE_H
#define MODEL_SCENARIO_MOVE_H

#include "model/scenario/scenario.h"

/* Puts a checked machine in the scenario. If that was fitted on another, its private work is scaled. */
bool move_to_machine(Scenario *scenario, Node *machine, Notes *notes, Error *error);

/* Whether it has a fit, and was loaded with the very model that was fitted. */
bool move_fit_is_fresh(const Scenario *scenario);

/* For a scenario just loaded: warns if its model is not the one that was fitted, and scales its private work
 * if the file now names another machine. */
bool move_check_fit(Scenario *scenario, Notes *notes, Error *error);

/* The machine's clock times its work per cycle, at the middle of any priors. */
bool move_work_rate(const Node *root, const Node *machine, double *hertz, Error *error);
const char *move_machine_name(const Node *machine);

#endif
