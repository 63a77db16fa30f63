/* A YAML document as a tree that remembers where each part came from. Nodes live in an arena. */
#ifndef MODEL_NODE_H
#define MODEL_NODE_H

#include "base/memory.h"
#include "base/text.h"

typedef enum { NODE_NULL, NODE_SCALAR, NODE_LIST, NODE_MAP } NodeKind;

typedef struct Node Node;
struct Node {
    NodeKind kind;
    Place place;
    const char *text; /* of a scalar, as typed */
    Node **items;     /* of a list or map, in order */
    size_t count;
    const char *key; /* under which the parent map holds it */
    Place key_place;
    const char *comment;     /* written above or beside it; never read */
    uint64_t id;             /* a hash of its path when the scenario was loaded, which edits keep; else 0 */
    struct NodeIndex *index; /* of a large map */
};

Node *node_parse(Arena *arena, const char *name, const char *bytes, size_t length, Error *error);
void node_write(const Node *node, Text *yaml);

Node *node_scalar(Arena *arena, const char *text);
Node *node_list(Arena *arena);
Node *node_map(Arena *arena);
Node *node_copy(Arena *arena, const Node *node); /* deep */

/* NULL if `map` is NULL, is no map or lacks the key. Constant time. */
Node *node_get(const Node *map, const char *key);
const char *node_get_text(const Node *map, const char *key); /* NULL unless a scalar is there */

/* These take `value` into the tree and return it. */
Node *node_put(Arena *arena, Node *map, const char *key, Node *value);
Node *node_append(Arena *arena, Node *list, Node *value);
void node_delete(Node *map, const char *key);

#endif
