#include "model/yaml/node.h"

#include <string.h>

#include "base/hash.h"

enum { INDEXED_FROM = 16 };

/* Open addressing over a map's items. It lives in the arena, which a NameMap cannot. */
struct NodeIndex {
    size_t capacity;
    size_t positions[]; /* in `items`, plus 1 */
};

static size_t *index_slot(const Node *map, const char *key)
{
    struct NodeIndex *index = map->index;
    size_t at = hash_text(0, key) & (index->capacity - 1);
    while (index->positions[at] && strcmp(map->items[index->positions[at] - 1]->key, key) != 0)
        at = (at + 1) & (index->capacity - 1);
    return &index->positions[at];
}

static void index_fill(Node *map)
{
    memset(map->index->positions, 0, map->index->capacity * sizeof(size_t));
    for (size_t i = 0; i < map->count; i++)
        *index_slot(map, map->items[i]->key) = i + 1;
}

static void index_add_last(Arena *arena, Node *map)
{
    if (map->index && 2 * map->count <= map->index->capacity) {
        *index_slot(map, map->items[map->count - 1]->key) = map->count;
    } else if (map->index || map->count >= INDEXED_FROM) {
        size_t capacity = INDEXED_FROM;
        while (capacity < 3 * map->count)
            capacity *= 2;
        map->index = arena_new(arena, 1, sizeof *map->index + capacity * sizeof(size_t));
        map->index->capacity = capacity;
        index_fill(map);
    }
}

static Node **find_item(const Node *map, const char *key)
{
    if (!map || map->kind != NODE_MAP)
        return NULL;
    if (map->index) {
        size_t position = *index_slot(map, key);
        return position ? &map->items[position - 1] : NULL;
    }
    for (size_t i = 0; i < map->count; i++)
        if (strcmp(map->items[i]->key, key) == 0)
            return &map->items[i];
    return NULL;
}

Node *node_new(Arena *arena, NodeKind kind, Place place)
{
    Node *node = ARENA_NEW(arena, Node, 1);
    node->kind = kind;
    node->place = place;
    return node;
}

Node *node_scalar(Arena *arena, const char *text)
{
    Node *node = node_new(arena, NODE_SCALAR, NO_PLACE);
    node->text = arena_text(arena, text);
    return node;
}

Node *node_list(Arena *arena)
{
    return node_new(arena, NODE_LIST, NO_PLACE);
}

Node *node_map(Arena *arena)
{
    return node_new(arena, NODE_MAP, NO_PLACE);
}

typedef struct {
    Arena *arena;
    const char *file, *file_copy; /* neighbours come from one file, and share the copy of its name */
} Copier;

static const char *copy_text(Copier *copier, const char *text)
{
    return text ? arena_text(copier->arena, text) : NULL;
}

static const char *copy_file_name(Copier *copier, const char *file)
{
    if (file && file != copier->file) {
        copier->file = file;
        copier->file_copy = copy_text(copier, file);
    }
    return file ? copier->file_copy : NULL;
}

static Node *copy_tree(Copier *copier, const Node *node)
{
    Node *copy = node_new(copier->arena, node->kind, node->place);
    copy->place.file = copy_file_name(copier, node->place.file);
    copy->text = copy_text(copier, node->text);
    copy->key = copy_text(copier, node->key);
    copy->key_place = node->key_place;
    copy->key_place.file = copy_file_name(copier, node->key_place.file);
    copy->comment = copy_text(copier, node->comment);
    copy->id = node->id;
    copy->unknown = copy_text(copier, node->unknown);
    for (size_t i = 0; i < node->count; i++) {
        Node *item = copy_tree(copier, node->items[i]);
        *ARENA_PUSH(copier->arena, copy->items, copy->count) = item;
    }
    if (copy->kind == NODE_MAP)
        index_add_last(copier->arena, copy);
    return copy;
}

Node *node_copy(Arena *arena, const Node *node)
{
    return node ? copy_tree(&(Copier){.arena = arena}, node) : NULL;
}

bool node_equal(const Node *a, const Node *b)
{
    if (!a || !b)
        return a == b;
    if (a->kind != b->kind || a->count != b->count ||
        (a->kind == NODE_SCALAR && strcmp(a->text, b->text) != 0))
        return false;
    for (size_t i = 0; i < a->count; i++)
        if ((a->kind == NODE_MAP && strcmp(a->items[i]->key, b->items[i]->key) != 0) ||
            !node_equal(a->items[i], b->items[i]))
            return false;
    return true;
}

Node *node_get(const Node *map, const char *key)
{
    Node **item = find_item(map, key);
    return item ? *item : NULL;
}

const char *node_get_text(const Node *map, const char *key)
{
    const Node *node = node_get(map, key);
    return node && node->kind == NODE_SCALAR ? node->text : NULL;
}

Node *node_put(Arena *arena, Node *map, const char *key, Node *value)
{
    Node **item = find_item(map, key);
    value->key = item ? (*item)->key : arena_text(arena, key);
    if (!value->key_place.file)
        value->key_place = value->place;
    if (item)
        return *item = value;
    *ARENA_PUSH(arena, map->items, map->count) = value;
    index_add_last(arena, map);
    return value;
}

Node *node_append(Arena *arena, Node *list, Node *value)
{
    value->key = NULL;
    return *ARENA_PUSH(arena, list->items, list->count) = value;
}

void node_filter(Node *parent, bool (*keep)(const Node *item, const void *context), const void *context)
{
    size_t kept = 0;
    for (size_t i = 0; i < parent->count; i++)
        if (keep(parent->items[i], context))
            parent->items[kept++] = parent->items[i];
    bool shrunk = kept < parent->count;
    parent->count = kept;
    if (shrunk && parent->index)
        index_fill(parent);
}

static bool is_another(const Node *item, const void *unwanted)
{
    return item != unwanted;
}

void node_delete(Node *map, const char *key)
{
    const Node *item = node_get(map, key);
    if (item)
        node_filter(map, is_another, item);
}
