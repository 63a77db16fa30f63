/* Putting a value at a dotted path: in the merged tree, and in the one that is written back. */
#include <string.h>

#include "base/names.h"
#include "model/scenario/document.h"
#include "model/scenario/migration.h"
#include "model/scenario/move.h"
#include "model/scenario/stamp.h"
#include "model/yaml/path.h"

/* The way down from the root, as far as the tree goes. */
typedef struct {
    Scenario *scenario;
    Place place;
    Path rest;                    /* the parts that are left: those under `parent` */
    Node *way[LIMIT_NESTING + 1]; /* the items passed; in the end, the new one too */
    size_t length;
    Node *parent;
    const Schema *schema; /* the parent's */
    Error *error;
} Descent;

static void step_into(Descent *descent, Node *item)
{
    descent->schema = schema_child(descent->schema, descent->parent, item->key);
    descent->parent = descent->way[descent->length++] = item;
}

static void drop_part(Descent *descent)
{
    descent->rest.parts++;
    descent->rest.count--;
}

/* Not a key of the list's only item, which path_child() also finds. */
static Node *direct_child(const Node *parent, const char *part)
{
    Node *child = path_child(parent, part);
    return parent->kind == NODE_LIST && parent->count == 1 && child != parent->items[0] ? NULL : child;
}

/* A single group may be written with or without its list, and one path serves both. */
static void descend(Descent *descent)
{
    while (descent->length < LIMIT_NESTING) {
        Node *parent = descent->parent;
        const char *part = descent->rest.parts[0];
        Node *child = direct_child(parent, part);
        bool more = descent->rest.count > 1,
             could_be_list = descent->schema->list && parent->kind == NODE_MAP;
        const char *name = node_get_text(parent, "name");
        if (child && more && (child->kind == NODE_MAP || child->kind == NODE_LIST)) {
            step_into(descent, child);
            drop_part(descent);
        } else if (!child && more && could_be_list &&
                   (strcmp(part, "0") == 0 || (name && strcmp(part, name) == 0))) {
            drop_part(descent);
        } else if (!child && parent->kind == NODE_LIST && parent->count == 1 &&
                   parent->items[0]->kind == NODE_MAP && part[strspn(part, "0123456789")]) {
            step_into(descent, parent->items[0]);
        } else {
            return;
        }
    }
}

static bool no_such_part(const Descent *descent, const Node *parent, const Schema *schema, const char *part)
{
    Nearest nearest = {.typed = part};
    for (size_t i = 0; i < parent->count; i++) {
        const char *name =
            parent->kind == NODE_MAP ? parent->items[i]->key : node_get_text(parent->items[i], "name");
        if (name)
            nearest_offer(&nearest, name);
    }
    if (schema->form == FORM_SECTION)
        schema_offer_keys(schema, &nearest);
    const Node *parameters = schema == &schema_scenario ? node_get(parent, "parameters") : NULL;
    for (size_t i = 0; parameters && i < parameters->count; i++)
        nearest_offer(&nearest, parameters->items[i]->key);

    Error *error = descent->error;
    error_set(error, ERROR_INPUT, descent->place, "cannot be set: ");
    if (schema == &schema_scenario)
        error_append(error, "no key or parameter is named \"%.200s\"", part);
    else if (parent->key)
        error_append(error, "`%.200s` has no \"%.200s\"", parent->key, part);
    else
        error_append(error, "%s has no \"%.200s\"", schema->noun, part);
    if (parent->kind == NODE_LIST)
        error_append(error, "; it is a list of %zu, so give an item's number, from 0, or its name",
                     parent->count);
    else if (nearest.best && strchr(nearest.best, '.'))
        error_append(error, "; quote a part that holds a dot");
    else if (schema->form == FORM_NAMED)
        error_append(error, " (+%.80s would declare it)", part);
    return nearest_suggest(&nearest, error);
}

/* The key that `part` adds to a map, or NULL. A mistyped name must not become a new declaration, so that
 * takes a +. */
static const char *new_key(const Schema *schema, const Node *map, const char *part)
{
    if (schema->form == FORM_NAMED) {
        bool refers = schema->item == &schema_number && strcmp(map->key, "parameters") != 0;
        return part[0] == '+' && part[1] ? part + 1 : refers || schema->item == &schema_any ? part : NULL;
    }
    return schema->form == FORM_ANY || (schema->form == FORM_SECTION && schema_find_key(schema, part)) ? part
                                                                                                       : NULL;
}

/* `value`, inside a new map for each part that is missing, with its key set. */
static Node *wrap(const Descent *descent, const Node *parent, const Schema *schema, Path rest, Node *value)
{
    Arena *arena = &descent->scenario->arena;
    const Schema *own = schema_of(schema, parent);
    const Node *old = direct_child(parent, rest.parts[0]);
    const char *key = old ? old->key : parent->kind == NODE_MAP ? new_key(own, parent, rest.parts[0]) : NULL;
    if (!old && !key) {
        no_such_part(descent, parent, own, rest.parts[0]);
        return NULL;
    }
    if (rest.count == 1) {
        value->key = key;
        return value;
    }
    if (old) {
        error_set(descent->error, ERROR_INPUT, descent->place,
                  "cannot be set: `%.200s` is a single value, with no \"%.200s\" in it", rest.parts[0],
                  rest.parts[1]);
        return NULL;
    }
    Node *map = node_new(arena, NODE_MAP, descent->place);
    map->key = key;
    Node *inner =
        wrap(descent, map, schema_child(own, parent, key), (Path){rest.parts + 1, rest.count - 1}, value);
    if (inner)
        node_put(arena, map, inner->key, inner);
    return inner ? map : NULL;
}

static size_t height(const Node *node)
{
    size_t tallest = 0;
    for (size_t i = 0; i < node->count; i++) {
        size_t below = 1 + height(node->items[i]);
        tallest = below > tallest ? below : tallest;
    }
    return tallest;
}

static bool is_another(const Node *item, const void *unwanted)
{
    return item != unwanted;
}

/* A section is checked whole, for what its keys require of one another; it is small. */
static bool check_with(const Descent *descent, const Node *old, Node *item)
{
    const Node *parent = descent->parent;
    const Schema *own = schema_of(descent->schema, parent);
    if (own->form != FORM_SECTION)
        return item->kind == NODE_NULL ||
               schema_check(item, schema_child(own, parent, item->key), descent->error);
    Arena *arena = &descent->scenario->arena;
    Node *trial = node_new(arena, NODE_MAP, descent->place);
    for (size_t i = 0; own != &schema_scenario && i < parent->count; i++)
        if (parent->items[i] != old)
            node_put(arena, trial, parent->items[i]->key, parent->items[i]);
    node_put(arena, trial, item->key, item);
    return schema_check(trial, descent->schema, descent->error);
}

static void replace_item(Arena *arena, Node *parent, const Node *old, Node *item)
{
    if (item->kind == NODE_NULL)
        node_filter(parent, is_another, old);
    else if (parent->kind == NODE_MAP)
        node_put(arena, parent, item->key, item);
    else
        for (size_t i = 0; i < parent->count; i++)
            parent->items[i] = parent->items[i] == old ? item : parent->items[i];
}

/* The file gains as little as will give the same merged tree. Where merging over its bases would bring back
 * what the set took away, it stops extending them. The two trees share what was set. */
static void mirror(const Descent *descent, const Node *old)
{
    Scenario *scenario = descent->scenario;
    const Node *item = descent->way[descent->length - 1];
    Node *own = scenario->own;
    for (size_t i = 0; i < descent->length; i++) {
        Node *passed = descent->way[i];
        bool whole = i == 0 && document_replaces_whole(passed->key);
        if (passed != item && passed->kind == NODE_MAP && !whole) {
            Node *next = node_get(own, passed->key);
            own = next && next->kind == NODE_MAP
                      ? next
                      : node_put(&scenario->arena, own, passed->key, node_map(&scenario->arena));
            continue;
        }
        bool takes_away =
            passed == item && old && (item->kind == NODE_NULL || (!whole && item->kind == NODE_MAP));
        if (takes_away && node_get(scenario->own, "extends"))
            scenario->own = node_copy(&scenario->arena, scenario->root);
        else if (passed->kind == NODE_NULL)
            node_delete(own, passed->key);
        else
            node_put(&scenario->arena, own, passed->key, passed);
        return;
    }
}

static bool is_settled_by_loading(const Descent *descent, const Node *item)
{
    const Schema *section = schema_of(descent->schema, descent->parent);
    return (section == &schema_scenario || section == &schema_machine) &&
           (strcmp(item->key, "extends") == 0 || strcmp(item->key, "hotline") == 0);
}

static bool set_below(Descent *descent, Node *value)
{
    Scenario *scenario = descent->scenario;
    descend(descent);
    if (descent->length + descent->rest.count + height(value) > LIMIT_NESTING)
        return error_at(descent->error, descent->place,
                        "cannot be set: it would pass the nesting limit of %d", LIMIT_NESTING);
    Node *parent = descent->parent, *item = wrap(descent, parent, descent->schema, descent->rest, value);
    if (!item)
        return false;
    const Node *old =
        parent->kind == NODE_MAP ? node_get(parent, item->key) : direct_child(parent, descent->rest.parts[0]);
    if (is_settled_by_loading(descent, item))
        return error_at(descent->error, descent->place,
                        "`%s` cannot be set, since it says how the file is read; write it there", item->key);
    if (!old && value->kind == NODE_NULL)
        return true;
    if (!check_with(descent, old, item))
        return false;
    replace_item(&scenario->arena, parent, old, item);
    descent->way[descent->length++] = item;
    stamp_branch(&scenario->arena, scenario->root, descent->way, descent->length);
    mirror(descent, old);
    document_anchor_platform(&scenario->arena, scenario->root);
    scenario->scaled = scenario->scaled && strcmp(descent->way[0]->key, "work_scale") != 0;
    return true;
}

static bool set_machine(Scenario *scenario, Node *reference, Notes *notes, Error *error)
{
    Node *machine = document_machine(&scenario->arena, reference, error);
    if (!machine || !move_to_machine(scenario, machine, notes, error))
        return false;
    stamp_branch(&scenario->arena, scenario->root, &machine, 1);
    node_put(&scenario->arena, scenario->own, "machine", reference);
    return true;
}

/* A delay or a platform is a kind of network, so setting one replaces a network of another kind. */
static Node *widen_to_network(Descent *descent, Node *value)
{
    const char *const *parts = descent->rest.parts;
    if (descent->rest.count != 2 || strcmp(parts[0], "network") != 0 || value->kind == NODE_NULL ||
        (strcmp(parts[1], "delay") != 0 && strcmp(parts[1], "platform") != 0) ||
        path_find(descent->parent, descent->rest))
        return value;
    Node *network = node_new(&descent->scenario->arena, NODE_MAP, descent->place);
    node_put(&descent->scenario->arena, network, parts[1], value);
    descent->rest.count = 1;
    return network;
}

/* `value` is in the scenario's arena. */
static bool set(Scenario *scenario, const char *path, Node *value, Notes *notes, Error *error)
{
    Descent descent = {.scenario = scenario,
                       .place = value->key_place.file ? value->key_place : value->place,
                       .parent = scenario->root,
                       .schema = &schema_scenario,
                       .error = error};
    if (!descent.place.file)
        descent.place.file = arena_text(&scenario->arena, path);
    if (!path_parse(&scenario->arena, path, descent.place, &descent.rest, error))
        return false;
    const char *first = descent.rest.parts[0];
    migration_warn_of_set(first, descent.place, notes);
    Node *parameters = node_get(scenario->root, "parameters");
    if (node_get(parameters, first) && !schema_find_key(&schema_scenario, first))
        step_into(&descent, parameters);
    bool done = strcmp(first, "machine") == 0 && descent.rest.count == 1
                    ? set_machine(scenario, value, notes, error)
                    : set_below(&descent, widen_to_network(&descent, value));
    if (done)
        *ARENA_PUSH(&scenario->arena, scenario->set_paths, scenario->set_count) =
            arena_text(&scenario->arena, path);
    return done;
}

bool scenario_set_node(Scenario *scenario, const char *path, const Node *value, Notes *notes, Error *error)
{
    return set(scenario, path, node_copy(&scenario->arena, value), notes, error);
}

/* Text that is in no file has no line, and its paths start from the current folder. */
static void forget_lines(Node *node)
{
    node->place.line = node->key_place.line = 0;
    for (size_t i = 0; i < node->count; i++)
        forget_lines(node->items[i]);
}

bool scenario_set(Scenario *scenario, const char *path, const char *value, Notes *notes, Error *error)
{
    Arena *arena = &scenario->arena;
    const char *origin = arena_format(arena, "%.200s=%.100s", path, value);
    if (!value[strspn(value, " ")])
        return error_at(error, (Place){.file = origin},
                        "the value is missing; write PATH=VALUE, or PATH=null to delete");
    bool is_file_name =
        value[0] != '{' && (strcmp(path, "machine") == 0 || strcmp(path, "network.platform") == 0);
    bool is_kernel_name = value[0] == '&' || value[0] == '*'; /* one value has no use for anchors */
    Node *node = is_file_name || is_kernel_name ? node_scalar(arena, value)
                                                : node_parse(arena, origin, value, strlen(value), error);
    if (!node)
        return false;
    forget_lines(node);
    return set(scenario, path, node, notes, error);
}
