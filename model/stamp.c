#include "model/stamp.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/hash.h"
#include "base/names.h"
#include "base/utf8.h"
#include "model/path.h"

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
    return arena_format(stamper->arena, "%.*s~%016" PRIx64, (int)utf8_valid_length(path->bytes, LONGEST_NAME),
                        path->bytes, node->id);
}

/* An item goes by its name if a path would find it so, and else by its number. */
static void add_item_part(Text *path, const Node *item, size_t index, NameMap *taken)
{
    const char *name = node_get_text(item, "name");
    char number[24];
    snprintf(number, sizeof number, "%zu", index);
    bool usable = name && name[strspn(name, "0123456789")] && name_map_get(taken, name) == NAME_MISSING;
    if (usable)
        name_map_put(taken, name, index);
    path_add(path, usable ? name : number);
}

/* Only along `way`, while it lasts. `parameter` is the parameter that the node is the whole value of. */
static void stamp(Stamper *stamper, Node *node, const Schema *schema, const char *parameter, Node *const *way,
                  size_t length)
{
    bool number = schema && schema_is_number_map(schema, node);
    if (number && !node->unknown && (node_get(node, "between") || node_get(node, "one_of")))
        node->unknown = unknown_name(stamper, node, parameter);
    bool parameters =
        stamper->path.length == strlen("parameters") && strcmp(stamper->path.bytes, "parameters") == 0;
    size_t mark = stamper->path.length;
    NameMap taken = {0};
    for (size_t i = 0; i < node->count; i++) {
        Node *item = node->items[i];
        const char *key = node->kind == NODE_MAP ? item->key : NULL;
        if (length && key && item != way[0])
            continue;
        bool wrapped = number && key && strcmp(key, "value") == 0;
        if (!key)
            add_item_part(&stamper->path, item, i, &taken);
        else if (!wrapped)
            path_add(&stamper->path, key);
        if (!length || item == way[0]) {
            bool open = schema && (mark || !key || may_hold_unknowns(key));
            item->id = (key ? hash_text(node->id, key) : hash_mix(node->id, i)) | 1;
            stamp(stamper, item, open ? schema_child(schema, node, key) : NULL,
                  parameters ? key
                  : wrapped  ? parameter
                             : NULL,
                  length ? way + 1 : NULL, length ? length - 1 : 0);
        }
        stamper->path.bytes[stamper->path.length = mark] = '\0';
    }
    name_map_free(&taken);
}

void stamp_tree(Arena *arena, Node *tree, const Schema *schema, const char *section)
{
    Stamper stamper = {.arena = arena};
    text_add(&stamper.path, section ? section : "");
    tree->id = 1;
    stamp(&stamper, tree, schema, NULL, NULL, 0);
    text_free(&stamper.path);
}

void stamp_branch(Arena *arena, Node *root, Node *const *way, size_t length)
{
    Stamper stamper = {.arena = arena};
    text_add(&stamper.path, "");
    stamp(&stamper, root, &schema_scenario, NULL, way, length);
    text_free(&stamper.path);
}
