/* What a scenario's `load` is made of. */
#ifndef MODEL_COMPILE_LOAD_H
#define MODEL_COMPILE_LOAD_H

#include "model/yaml/node.h"

/* Every other item of a `load` becomes one of the program's groups, in order. */
bool load_is_only_background(const Node *group);

#endif
