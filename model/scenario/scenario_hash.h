/* Hashes of what a tree means, beside scenario_hash(). Fitted files hold them, so the method never changes.
 */
#ifndef MODEL_SCENARIO_SCENARIO_HASH_H
#define MODEL_SCENARIO_SCENARIO_HASH_H

#include "model/yaml/node.h"

/* Of the figures that are typed: not of its name, its sources or the defaults. */
uint64_t machine_hash(const Node *machine);

#endif
