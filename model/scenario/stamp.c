#include "model/scenario/stamp.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/hash.h"
#include "base/names.h"
#include "base/unicode.h"
#include "model/yaml/path.h"

enum { LONGEST_NAME = 400 };

typedef struct {
    Arena *arena;
    Text path;
} Stamper;

static bool may_hold_unknowns(const char *section)
{
    return strcmp(section, "observed") != 0 && strcmp(section, "published") != 0 &&
           strcmp(section, "study") != 0;
}

/* A parameter goes by its bare name, unless that could be taken for a top-level key. */
static const char *unknown_name(const Stamper *stamper, const Node *node, const char *parameter)
{
    const Text *path = &stamper->path;
    if (parameter && !schema_find_key(&schema_scenario, parameter) && !strchr(parameter, '.') &&
        path->length <= LONGEST_NAME)
        return parameter;
    if (path->length <= LONGEST_NAME)
        return arena_text(stamper->arena, path->bytes);
    return arena_format(stamper->arena, "%.*s~%016" PRIx64,
                        (int)unicode_whole_length(path->bytes, LONGEST_NAME), path->bytes, node->id);
}

/* Where in the tree a node is. */
typedef struct {
    Node *node;
    const Schema *schema;  /* NULL where no unknown may stand */
    const char *parameter; /* that the node is the whole value of */
} Position;

/* An item of a list goes by its name if a path would find it so, and else by its number. */
static const char *name_of(const Node *list, const Node *item)
{
    const char *name = list->kind == NODE_LIST ? node_get_text(item, "name") : NULL;
    return name && name[strspn(name, "0123456789")] ? name : NULL;
}

/* Gives the item its id, and adds it to the path. `name` is for an item of a list, and may be NULL. */
static Position enter(Stamper *stamper, Position parent, size_t index, const char *name)
{
    Node *item = parent.node->items[index];
    const char *key = parent.node->kind == NODE_MAP ? item->key : NULL;
    item->id = (key ? hash_text(parent.node->id, key) : hash_mix(parent.node->id, index)) | 1;
    bool open = parent.schema && (stamper->path.length || !key || may_hold_unknowns(key));
    Position position = {item, open ? schema_child(parent.schema, parent.node, key) : NULL, NULL};
    if (open && key && strcmp(key, "value") == 0 && schema_is_number_map(parent.schema, parent.node)) {
        position.parameter = parent.parameter;
        return position;
    }
    if (strcmp(stamper->path.bytes, "parameters") == 0)
        position.parameter = key;
    char number[24];
    if (!key && !name)
        snprintf(number, sizeof number, "%zu", index);
    path_add(&stamper->path, key ? key : name ? name : number);
    return position;
}

static void stamp(Stamper *stamper, Position position)
{
    Node *node = position.node;
    if (position.schema && !node->unknown && (node_get(node, "between") || node_get(node, "one_of")) &&
        schema_is_number_map(position.schema, node))
        node->unknown = unknown_name(stamper, node, position.parameter);
    size_t mark = stamper->path.length;
    NameMap taken = {0};
    for (size_t i = 0; i < node->count; i++) {
        const char *name = name_of(node, node->items[i]);
        name = name && name_map_get(&taken, name) == NAME_MISSING ? name : NULL;
        if (name)
            name_map_put(&taken, name, i);
        stamp(stamper, enter(stamper, position, i, name));
        stamper->path.bytes[stamper->path.length = mark] = '\0';
    }
    name_map_free(&taken);
}

void stamp_tree(Arena *arena, Node *tree, const Schema *schema, const char *section)
{
    Stamper stamper = {.arena = arena};
    text_add(&stamper.path, section ? section : "");
    tree->id = 1;
    stamp(&stamper, (Position){tree, schema, NULL});
    text_free(&stamper.path);
}

void stamp_branch(Arena *arena, Node *root, Node *const *way, size_t length)
{
    Stamper stamper = {.arena = arena};
    text_add(&stamper.path, "");
    Position position = {root, &schema_scenario, NULL};
    for (size_t i = 0; i < length; i++) {
        const Node *parent = position.node;
        size_t index = 0;
        while (index < parent->count && parent->items[index] != way[i])
            index++;
        if (index == parent->count) /* it has been deleted */
            break;
        const char *name = name_of(parent, way[i]);
        position = enter(&stamper, position, index, name && path_child(parent, name) == way[i] ? name : NULL);
        if (i + 1 == length)
            stamp(&stamper, position);
    }
    text_free(&stamper.path);
}
