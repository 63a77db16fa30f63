/* Giving the nodes of a checked tree what edits must keep: their ids, and the names of unknowns. */
#ifndef MODEL_SCENARIO_STAMP_H
#define MODEL_SCENARIO_STAMP_H

#include "model/schema/schema.h"

/* `section` is the top-level key under which the tree stands, or NULL for a whole scenario. An unknown that
 * has a name keeps it. */
void stamp_tree(Arena *arena, Node *tree, const Schema *schema, const char *section);

/* The same for one branch of a scenario, found by the items on the way to it, from the top down. */
void stamp_branch(Arena *arena, Node *root, Node *const *way, size_t length);

#endif
