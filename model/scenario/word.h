/* Reading the words of a scenario, for the compiler and for the edits: optional keys, names and choices. */
#ifndef MODEL_SCENARIO_WORD_H
#define MODEL_SCENARIO_WORD_H

#include <string.h>

#include "model/program/program.h"

/* As node_get(), but a key with no value counts as absent. */
Node *word_field(const Node *map, const char *key);

static inline bool word_reads(const Node *node, const char *text)
{
    return node && node->kind == NODE_SCALAR && strcmp(node->text, text) == 0;
}

/* One name may stand for a list of one. */
static inline size_t word_item_count(const Node *names)
{
    if (!names)
        return 0;
    return names->kind == NODE_LIST ? names->count : 1;
}

const Node *word_item(const Node *names, size_t index);

/* Fails unless `name` is a scalar. `noun` says what it should have named. */
bool word_expect(const Node *name, const char *noun, Error *error);

/* Always false: says that `declarations`, which may be NULL, lacks `name`, and offers the nearest. */
bool word_undeclared(const Node *name, const char *noun, const Node *declarations, Error *error);

/* Which of `choices` it is. These leave the result as it is when `node` is NULL. */
bool word_choose(const Node *node, const char *noun, const char *const *choices, size_t count, size_t *chosen,
                 Error *error);
bool word_lock_kind(const Node *node, LockKind *kind, Error *error);

/* Whether two scopes, either of which may be NULL, are written alike. */
bool word_same_scope(const Node *a, const Node *b);

#endif
