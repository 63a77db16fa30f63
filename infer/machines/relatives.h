/* What a machine borrows from the generation of its processor, when a file names that. */
#ifndef INFER_MACHINES_RELATIVES_H
#define INFER_MACHINES_RELATIVES_H

#include "evidence/readers/machines/topology.h"
#include "model/scenario/machine.h"

/* Makes `tree` extend the generation of `model`, or any machine if that is not known. `clock` is what the
 * files tell. */
bool relatives_extend(Arena *arena, Node *tree, const char *model, Sourced clock, Error *error);

/* Puts the topology in `tree`, with the hand-offs of its generation. False, and nothing changes, if the
 * processor is not known or its counts make no machine. */
bool relatives_put_topology(Arena *arena, Node *tree, Topology *topology, const char *source);

#endif
