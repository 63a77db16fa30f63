/* Dotted paths into a tree, such as machine.levels.system.handoff or functions."foo.isra.0".1.compute. */
#ifndef MODEL_YAML_PATH_H
#define MODEL_YAML_PATH_H

#include "model/yaml/node.h"

typedef struct {
    const char **parts;
    size_t count; /* at least 1 */
} Path;

/* A part may be in double quotes, with \" and \\, or in single quotes. The result lives in `arena`. */
bool path_parse(Arena *arena, const char *text, Place place, Path *path, Error *error);

/* Appends one part, with a dot before it and quotes around it where they are needed. */
void path_add(Text *path, const char *part);

/* The length of the path at the start of "PATH=VALUE": up to the first = outside quotes, or all of it. */
size_t path_length(const char *assignment);

/* A map's value by its key, or a list's item by its number (from 0) or its `name`. A list of one map also
 * answers for that map's keys. NULL if there is none. */
Node *path_child(const Node *parent, const char *part);
Node *path_find(const Node *root, Path path);

#endif
