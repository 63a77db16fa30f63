/* A machine of any size, made from its generation's bundled one. */
#ifndef MODEL_MACHINES_GENERATION_H
#define MODEL_MACHINES_GENERATION_H

#include "model/machines/counts.h"
#include "model/yaml/node.h"

/* A short tree that `extends` a bundled file and gives its own levels; it is not yet merged. Each thing that
 * was assumed gets a sentence in `assumptions`. */
Node *generation_machine(Arena *arena, const MachineDescription *given, Notes *assumptions, Error *error);

/* The file of such a machine, for a name that may hold counts: "Xeon Gold 6252, 4 sockets". Its `source` says
 * what was assumed. */
bool generation_write_named(Arena *arena, const char *name, Text *yaml, Error *error);

#endif
