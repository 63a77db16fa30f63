/* A YAML document as a tree that remembers where each part came from. Nodes live in an arena. */
#ifndef MODEL_YAML_NODE_H
#define MODEL_YAML_NODE_H

#include "base/memory.h"
#include "base/text.h"

typedef enum { NODE_NULL, NODE_SCALAR, NODE_LIST, NODE_MAP } NodeKind;

typedef struct Node Node;
struct Node {
    NodeKind kind;
    bool is_one_line; /* it is written so, however long */
    Place place;
    const char *text; /* of a scalar, as typed */
    Node **items;     /* of a list or map, in order */
    size_t count;
    const char *key; /* under which the parent map holds it */
    Place key_place;
    const char *comment;     /* written above or beside it; never read */
    uint64_t id;             /* a hash of its path when the scenario was loaded, which edits keep; else 0 */
    const char *unknown;     /* of a `between` or `one_of`: its name, given with the id and kept likewise */
    struct NodeIndex *index; /* of a large map */
};

/* `bytes` may be in any encoding that unicode_decode() takes. Aliases and merge keys are written out. */
Node *node_parse(Arena *arena, const char *name, const char *bytes, size_t length, Error *error);
void node_write(const Node *node, Text *yaml);
void node_write_line(const Node *node, Text *yaml); /* in flow style, with no comment and no newline */

Node *node_new(Arena *arena, NodeKind kind, Place place);
Node *node_scalar(Arena *arena, const char *text);
Node *node_list(Arena *arena);
Node *node_map(Arena *arena);
Node *node_copy(Arena *arena, const Node *node); /* deep: it borrows nothing from `node` */
bool node_equal(const Node *a, const Node *b);   /* as typed, and in the same order */

/* NULL if `map` is NULL, is no map or lacks the key. Constant time. */
Node *node_get(const Node *map, const char *key);
const char *node_get_text(const Node *map, const char *key); /* NULL unless a scalar is there */

/* These take `value` into the tree and return it. Texts and keys are copied. */
Node *node_put(Arena *arena, Node *map, const char *key, Node *value);
Node *node_append(Arena *arena, Node *list, Node *value);
void node_delete(Node *map, const char *key);
/* Drops, in one pass, the items of a list or map that are not to be kept. */
void node_filter(Node *parent, bool (*keep)(const Node *item, const void *context), const void *context);

#endif
