/* Building a machine's YAML tree, with an origin on every figure. */
#ifndef INFER_MACHINES_MACHINE_TREE_H
#define INFER_MACHINES_MACHINE_TREE_H

#include "evidence/readers/machines/topology.h"
#include "model/scenario/machine.h"

Node *machine_tree_new(Arena *arena, const char *name, const char *description);

/* A name for a file or a machine, from a processor's: "xeon-platinum-8176-448cpu". */
const char *machine_tree_name(Arena *arena, const Topology *topology);

/* `name` is one of machine_parameters[]. A figure that is not known changes nothing; one that is out of the
 * figure's range is brought into it. */
void machine_tree_put(Arena *arena, Node *tree, const char *name, Sourced figure);

/* Every tier must have a hand-off. `source` says what told the topology. */
void machine_tree_put_topology(Arena *arena, Node *tree, const Topology *topology, const char *source);

/* Writes out each figure that the tree leaves to what it extends or to its default, as assumed. Also checks
 * the tree. */
bool machine_tree_assume_rest(Arena *arena, Node *tree, Error *error);

/* With what it extends, and every unknown at the middle of its range. */
bool machine_tree_read(const Node *tree, Machine *machine, Error *error);

const MachineParameter *machine_parameter_named(const char *name);

#endif
