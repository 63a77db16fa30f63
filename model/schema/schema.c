#include "model/schema/schema.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "model/schema/schema_rows.h"
#include "model/values/evaluate.h"

static const SchemaKey *find_row(const Schema *schema, const char *name)
{
    for (const SchemaKey *key = schema->keys; key->name; key++)
        if (strcmp(key->name, name) == 0)
            return key;
    return NULL;
}

const Schema *schema_more_keys(const Schema *section)
{
    return section->item ? section->item : section == &schema_annotations ? NULL : &schema_annotations;
}

const SchemaKey *schema_find_key(const Schema *section, const char *name)
{
    const SchemaKey *key = find_row(section, name);
    const Schema *more = schema_more_keys(section);
    return key || !more ? key : schema_find_key(more, name);
}

const char *schema_word(const Schema *schema, size_t index)
{
    return *(const char *const *)((const char *)schema->words + index * schema->word_stride);
}

Node *schema_chosen(const Schema *choice, const Node *map)
{
    for (size_t i = 0; map->kind == NODE_MAP && i < map->count; i++)
        if (find_row(choice, map->items[i]->key))
            return map->items[i];
    return NULL;
}

Node *schema_step_word(const Node *step)
{
    return schema_chosen(&schema_step, step);
}

Node *schema_edit_word(const Node *edit)
{
    return schema_chosen(&schema_edit, edit);
}

static const Schema *alternative(const Schema *schema, const Node *node)
{
    while (schema->form == FORM_EITHER) {
        const Schema *next = node->kind == NODE_MAP      ? schema->map
                             : node->kind == NODE_LIST   ? schema->list
                             : node->kind == NODE_SCALAR ? schema->scalar
                                                         : NULL;
        if (!next)
            break;
        schema = next;
    }
    return schema;
}

const Schema *schema_of(const Schema *schema, const Node *node)
{
    schema = alternative(schema, node);
    const Node *word = schema->form == FORM_CHOICE ? schema_chosen(schema, node) : NULL;
    return word ? find_row(schema, word->key)->type : schema;
}

const Schema *schema_child(const Schema *schema, const Node *parent, const char *key)
{
    schema = schema_of(schema, parent);
    if (schema->form == FORM_LIST || schema->form == FORM_NAMED)
        return schema->item;
    const SchemaKey *row = schema->form == FORM_SECTION && key ? schema_find_key(schema, key) : NULL;
    return row ? row->type : &schema_any;
}

bool schema_is_number_map(const Schema *schema, const Node *node)
{
    schema = alternative(schema, node);
    bool may_be = schema->form == FORM_ANY || (schema->form == FORM_CHOICE && find_row(schema, "between"));
    return may_be && schema_chosen(&schema_number_map, node);
}

static bool check(Node *node, const Schema *schema, const char *label, Error *error);

/* Always false. */
static bool show_example(const Schema *schema, Error *error)
{
    if (schema->example)
        error_append(error, ", as in %s", schema->example);
    return false;
}

static bool wrong_shape(const Node *node, const Schema *schema, const char *label, Error *error)
{
    if (node->kind == NODE_NULL)
        return error_at(error, node->key ? node->key_place : node->place,
                        "`%.200s` has no value; it takes %s", label, schema->noun);
    if (node->key)
        error_set(error, ERROR_INPUT, node->place, "`%.200s` takes %s", label, schema->noun);
    else
        error_set(error, ERROR_INPUT, node->place, "%s is needed here", schema->noun);
    if (node->kind == NODE_SCALAR)
        error_append(error, ", not \"%.80s\"", node->text);
    else
        error_append(error, ", not a %s", node->kind == NODE_MAP ? "mapping" : "list");

    const Schema *map = schema->form == FORM_EITHER && !schema->example ? schema->map : schema;
    if (node->kind == NODE_SCALAR && strchr(node->text, ':') && !strstr(node->text, ": ")) {
        error_append(error, "; put a space after the colon");
    } else if (schema->form == FORM_LIST) {
        error_append(error, "; put the items in [ ], or start each with \"- \"");
        show_example(schema, error);
    } else if (schema == &schema_number && node->kind == NODE_LIST) {
        error_append(error, "; for a range write {between: [low, high]} or {uniform: [low, high]}");
    } else if (schema == &schema_name && node->kind == NODE_LIST) {
        error_append(error, "; give one, and quote a name that starts with [");
    } else if (map && map->example) {
        error_append(error, "; write a mapping, such as %s", map->example);
    } else if (map && map->keys) {
        error_append(error, "; write a mapping, such as {%s: ...}", map->keys[0].name);
    }
    return false;
}

static bool check_word(Node *node, const Schema *schema, Error *error)
{
    Nearest nearest = {.typed = node->text};
    for (size_t i = 0; i < schema->word_count; i++)
        if (strcasecmp(schema_word(schema, i), node->text) == 0) {
            node->text = schema_word(schema, i);
            return true;
        }
    error_set(error, ERROR_INPUT, node->place, "\"%.200s\" is not %s (", node->text, schema->noun);
    for (size_t i = 0; i < schema->word_count; i++) {
        error_append(error, "%s%s", schema_word(schema, i), i + 1 < schema->word_count ? ", " : ")");
        nearest_offer(&nearest, schema_word(schema, i));
    }
    return nearest_suggest(&nearest, error);
}

static void offer_keys(Nearest *nearest, const Schema *schema)
{
    for (const SchemaKey *key = schema->keys; key->name; key++)
        nearest_offer(nearest, key->name);
}

void schema_offer_keys(const Schema *section, Nearest *nearest)
{
    for (; section; section = schema_more_keys(section))
        offer_keys(nearest, section);
}

/* For a key that is like none: the nearest alone would mislead. */
static bool list_keys(const Schema *schema, const Nearest *nearest, Error *error)
{
    const char *separator = schema->form == FORM_CHOICE ? "; it takes one of " : "; it takes ";
    for (const Schema *part = schema; part; part = part->item)
        for (const SchemaKey *key = part->keys; key->name; key++, separator = ", ")
            error_append(error, "%s%s", separator, key->name);
    show_example(schema, error);
    error_append(error, " (the nearest is \"%s\")", nearest->best);
    return false;
}

static bool suggest_key(const Node *item, const Schema *schema, const Nearest *nearest, Error *error)
{
    if (item->kind == NODE_NULL && strchr(item->key, ':'))
        error_append(error, "; put a space after the colon");
    else if (item->kind == NODE_NULL && strchr(item->key, ' '))
        error_append(error, "; inside { }, quote any text that holds a comma");
    else if (nearest_is_close(nearest) && nearest->distance <= 2)
        nearest_suggest(nearest, error);
    else
        list_keys(schema, nearest, error);
    return false;
}

static bool unknown_key(const Node *item, const Schema *section, Error *error)
{
    error_set(error, ERROR_INPUT, item->key_place, "unknown key \"%.200s\" in %s", item->key, section->noun);
    Nearest nearest = {.typed = item->key};
    schema_offer_keys(section, &nearest);
    if (section != &schema_scenario && find_row(&schema_scenario, item->key) && nearest.distance > 1)
        error_append(error, " (it is a key of the top level, so check the indentation)");
    return suggest_key(item, section, &nearest, error);
}

static bool is_not_null(const Node *item, const void *context)
{
    (void)context;
    return item->kind != NODE_NULL;
}

/* `null` says "leave this out". Nothing at all is a slip, where a single value belongs. */
static bool may_be_null(const Node *item, const SchemaKey *key)
{
    const Schema *type = key->type;
    bool single =
        type->form == FORM_TEXT || type->form == FORM_WORD || type->form == FORM_FLAG || type->scalar;
    return key->fallback && (!item->text || *item->text || !single || type == &schema_text);
}

/* Changes the map only if all of it is right. */
static bool check_section(Node *map, const Schema *section, Error *error)
{
    for (size_t i = 0; i < map->count; i++) {
        Node *item = map->items[i];
        const SchemaKey *key = schema_find_key(section, item->key);
        if (!key)
            return unknown_key(item, section, error);
        if (!(item->kind == NODE_NULL && may_be_null(item, key)) && !check(item, key->type, item->key, error))
            return false;
    }
    for (const SchemaKey *key = section->keys; key->name; key++)
        if (!key->fallback && !node_get(map, key->name)) {
            error_set(error, ERROR_INPUT, map->place, "%s needs `%s`: %c%s", section->noun, key->name,
                      tolower(key->help[0]), key->help + 1);
            return show_example(section, error);
        }
    node_filter(map, is_not_null, NULL);
    return true;
}

/* The key that is nearest to a word is taken for the mistyped one. */
static bool no_word(const Node *map, const Schema *choice, Error *error)
{
    const Node *likeliest = NULL;
    Nearest best = {0};
    for (size_t i = 0; i < map->count && i < 16; i++) {
        const char *key = map->items[i]->key;
        bool known = false;
        for (const SchemaKey *word = choice->keys; word->name; word++)
            known = known || schema_find_key(word->type, key);
        Nearest nearest = {.typed = key};
        offer_keys(&nearest, choice);
        if (!known && (!likeliest || nearest.distance < best.distance)) {
            likeliest = map->items[i];
            best = nearest;
        }
    }
    if (likeliest) {
        error_set(error, ERROR_INPUT, likeliest->key_place, "unknown key \"%.200s\" in %s", likeliest->key,
                  choice->noun);
        return suggest_key(likeliest, choice, &best, error);
    }
    error_set(error, ERROR_INPUT, map->place, "%s needs one of", choice->noun);
    for (const SchemaKey *word = choice->keys; word->name; word++)
        error_append(error, " %s%s", word->name, word[1].name ? "," : "");
    if (node_get(map, "do") || node_get(map, "else"))
        error_append(error, "; `do` and `else` go beside that word, with no \"- \" of their own");
    return false;
}

static bool check_choice(Node *map, const Schema *choice, Error *error)
{
    const Node *word = schema_chosen(choice, map);
    if (!word)
        return no_word(map, choice, error);
    for (size_t i = 0; i < map->count; i++)
        if (map->items[i] != word && find_row(choice, map->items[i]->key))
            return error_at(error, map->items[i]->key_place, "%s cannot be both `%s` and `%s`; %s",
                            choice->noun, word->key, map->items[i]->key,
                            map->key ? "keep one" : "make each an item of its own in the list");
    return check_section(map, find_row(choice, word->key)->type, error);
}

/* Among the user's names, `source` with words after it is an annotation; with anything else, a name. */
static bool is_declaration(const Node *item, const void *type)
{
    if (item->kind != NODE_SCALAR || !find_row(&schema_annotations, item->key))
        return true;
    Quantity quantity;
    Error ignored;
    return type == &schema_number &&
           (strchr(item->text, '$') || quantity_parse(item->text, NO_PLACE, &quantity, &ignored));
}

static bool check_named(Node *map, const Schema *type, Error *error)
{
    node_filter(map, is_declaration, type);
    for (size_t i = 0; i < map->count; i++) {
        Node *item = map->items[i];
        if (item->kind == NODE_NULL && (type->form == FORM_SECTION || type->form == FORM_LIST)) {
            item->kind = type->form == FORM_LIST ? NODE_LIST : NODE_MAP;
            item->text = NULL;
        }
        if (type->form == FORM_SECTION && item->kind != NODE_MAP && schema_find_key(type, item->key))
            return error_at(error, item->key_place,
                            "`%s` belongs to %s, which needs a name above it, as in {NAME: {%s: ...}}",
                            item->key, type->noun, item->key);
        if (!check(item, type, item->key, error))
            return false;
    }
    return true;
}

static bool check_list(Node *list, const Schema *schema, Error *error)
{
    const Schema *type = schema->item;
    for (size_t i = 0; i < list->count; i++) {
        const Node *item = list->items[i];
        if (item->kind == NODE_NULL || (item->kind == NODE_LIST && type == &schema_number)) {
            error_set(error, ERROR_INPUT, item->place, "this item is %s; it should be %s",
                      item->kind == NODE_NULL ? "empty" : "a list", type->noun);
            return show_example(schema, error);
        }
        if (!check(list->items[i], type, "", error))
            return false;
    }
    return true;
}

static bool check(Node *node, const Schema *schema, const char *label, Error *error)
{
    static const NodeKind kinds[] = {
        [FORM_TEXT] = NODE_SCALAR, [FORM_WORD] = NODE_SCALAR, [FORM_FLAG] = NODE_SCALAR,
        [FORM_LIST] = NODE_LIST,   [FORM_NAMED] = NODE_MAP,   [FORM_SECTION] = NODE_MAP,
        [FORM_CHOICE] = NODE_MAP};
    schema = alternative(schema, node);
    if (schema->form == FORM_EITHER || (schema->form != FORM_ANY && node->kind != kinds[schema->form]))
        return wrong_shape(node, schema, label, error);
    bool flag;
    switch (schema->form) {
    case FORM_WORD:
        return check_word(node, schema, error);
    case FORM_FLAG:
        return evaluate_flag(node, &flag, error);
    case FORM_LIST:
        return check_list(node, schema, error);
    case FORM_NAMED:
        return check_named(node, schema->item, error);
    case FORM_SECTION:
        return check_section(node, schema, error);
    case FORM_CHOICE:
        return check_choice(node, schema, error);
    default:
        return true;
    }
}

bool schema_check(Node *node, const Schema *schema, Error *error)
{
    return check(node, schema, node->key ? node->key : "this", error);
}
