/* Changes: lists of edits that rewrite a scenario before it is compiled. */
#ifndef MODEL_EDITS_CHANGE_H
#define MODEL_EDITS_CHANGE_H

#include "model/scenario/scenario.h"

/* A changed copy. `names` is a change under `changes`, or several joined by +. */
Scenario *change_apply(const Scenario *scenario, const char *names, Notes *notes, Error *error);

/* The same for a list of edits that is not in the scenario. */
Scenario *change_apply_edits(const Scenario *scenario, const Node *edits, Notes *notes, Error *error);

/* The edits that `names` stands for, as one list in `arena`. */
Node *change_edits(const Scenario *scenario, const char *names, Arena *arena, Error *error);

/* Whether it is an `add` of a share, and not of steps or a duration. `root` has the parameters. */
bool change_adds_share(const Node *root, const Node *edit);

#endif
