#include "model/scenario/word.h"

#include <string.h>

#include "base/names.h"

Node *word_field(const Node *map, const char *key)
{
    Node *value = node_get(map, key);
    return value && value->kind != NODE_NULL ? value : NULL;
}

const Node *word_item(const Node *names, size_t index)
{
    return names->kind == NODE_LIST ? names->items[index] : names;
}

bool word_expect(const Node *name, const char *noun, Error *error)
{
    return name->kind == NODE_SCALAR ||
           error_at(error, name->place, "expected the name of one %s here", noun);
}

bool word_undeclared(const Node *name, const char *noun, const Node *declarations, Error *error)
{
    error_set(error, ERROR_INPUT, name->place, "no %s is named \"%s\"", noun, name->text);
    if (!declarations || declarations->kind != NODE_MAP || declarations->count == 0) {
        error_append(error, "; the scenario declares none");
        return false;
    }
    Nearest nearest = {.typed = name->text};
    for (size_t i = 0; i < declarations->count; i++)
        nearest_offer(&nearest, declarations->items[i]->key);
    return nearest_suggest(&nearest, error);
}

bool word_choose(const Node *node, const char *noun, const char *const *choices, size_t count, size_t *chosen,
                 Error *error)
{
    if (!node)
        return true;
    if (!word_expect(node, noun, error))
        return false;
    for (size_t i = 0; i < count; i++)
        if (word_reads(node, choices[i])) {
            *chosen = i;
            return true;
        }
    Nearest nearest = {.typed = node->text};
    error_set(error, ERROR_INPUT, node->place, "no %s is named \"%s\" (there are", noun, node->text);
    for (size_t i = 0; i < count; i++) {
        nearest_offer(&nearest, choices[i]);
        error_append(error, " %s%s", choices[i], i + 1 < count ? "," : ")");
    }
    return nearest_suggest(&nearest, error);
}

bool word_lock_kind(const Node *node, LockKind *kind, Error *error)
{
    const char *names[LOCK_KIND_COUNT];
    for (size_t i = 0; i < LOCK_KIND_COUNT; i++)
        names[i] = lock_traits[i].name;
    size_t chosen = *kind;
    if (!word_choose(node, "lock kind", names, LOCK_KIND_COUNT, &chosen, error))
        return false;
    *kind = (LockKind)chosen;
    return true;
}

bool word_same_scope(const Node *a, const Node *b)
{
    if (a && b && a->kind == NODE_MAP && b->kind == NODE_MAP) {
        a = node_get(a, "cpus");
        b = node_get(b, "cpus");
    }
    return a && b ? a->kind == NODE_SCALAR && word_reads(b, a->text) : a == b;
}
