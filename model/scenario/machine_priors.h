/* Figures that nobody measured on a machine are ranges, as wide as the fitted machines differ. */
#ifndef MODEL_SCENARIO_MACHINE_PRIORS_H
#define MODEL_SCENARIO_MACHINE_PRIORS_H

#include "model/yaml/node.h"

/* The bundled ranges of a figure for a machine of which nothing is known, and those that are physically
 * possible. */
#define MACHINE_ANY "any-machine"
#define MACHINE_POSSIBLE "possible-machine"

/* Gives ranges to the figures that a merged machine leaves out, or has borrowed from a fitted one. */
bool machine_add_priors(Arena *arena, Node *machine, Error *error);

/* The figures of a bundled part, as they stand in its own file. */
Node *machine_part(Arena *arena, const char *name, Error *error);

bool machine_parameter_is_fitted(const Node *figure);

#endif
