/* The tree is built from libyaml's events: its own loader has no limits, and takes duplicate keys. */
#include <ctype.h>
#include <string.h>

#include "base/limits.h"
#include "base/names.h"
#include "model/yaml/node.h"
#include "model/yaml/yaml_source.h"

typedef struct {
    Arena *arena;
    const char *name;
    Error *error;
    Text source;
    yaml_parser_t yaml;
    yaml_event_t event;
    size_t previous_end; /* of the event before, in characters */
    size_t nodes, aliased_bytes;
    NameMap anchor_numbers;
    Node **anchors; /* NULL while the anchored value is still open */
    size_t anchor_count;
} Parser;

static Node *parse_value(Parser *parser, size_t depth);

static bool advance(Parser *parser)
{
    parser->previous_end = parser->event.end_mark.index;
    yaml_event_delete(&parser->event);
    return yaml_parser_parse(&parser->yaml, &parser->event) ||
           yaml_source_explain(&parser->yaml, parser->name, &parser->source, parser->error);
}

static Place here(const Parser *parser)
{
    return yaml_source_place(parser->name, parser->event.start_mark);
}

static bool count_node(Parser *parser, size_t depth)
{
    if (depth > LIMIT_NESTING)
        return error_at(parser->error, here(parser),
                        "lists and mappings nest deeper than the nesting limit of %d", LIMIT_NESTING);
    if (++parser->nodes <= LIMIT_NODES)
        return true;
    return error_at(parser->error, here(parser), "the file holds more than the %s limit of %d values",
                    parser->event.type == YAML_ALIAS_EVENT ? "alias expansion" : "size", LIMIT_NODES);
}

/* Before the copy is made, so that a bomb costs little. */
static bool count_aliased(Parser *parser, const Node *node, size_t depth)
{
    parser->aliased_bytes += (node->text ? strlen(node->text) : 0) + (node->key ? strlen(node->key) : 0);
    if (parser->aliased_bytes > LIMIT_DOCUMENT_BYTES)
        return error_at(parser->error, here(parser),
                        "aliases stand for more than the alias expansion limit of %d MiB",
                        LIMIT_DOCUMENT_BYTES >> 20);
    for (size_t i = 0; i < node->count; i++)
        if (!count_node(parser, depth + 1) || !count_aliased(parser, node->items[i], depth + 1))
            return false;
    return true;
}

static Node *parse_alias(Parser *parser, size_t depth)
{
    const char *name = (const char *)parser->event.data.alias.anchor;
    size_t number = name_map_get(&parser->anchor_numbers, name);
    if (number == NAME_MISSING)
        error_set(parser->error, ERROR_INPUT, here(parser),
                  "no anchor &%.80s comes before this alias; if it is a name, it must be quoted: \"*%.80s\"",
                  name, name);
    else if (!parser->anchors[number])
        error_set(parser->error, ERROR_INPUT, here(parser),
                  "the alias *%.80s is inside its own anchor, a cycle that would expand for ever", name);
    else if (count_aliased(parser, parser->anchors[number], depth))
        return node_copy(parser->arena, parser->anchors[number]);
    return NULL;
}

static bool spells_null(const char *text)
{
    return !*text || !strcmp(text, "~") || !strcmp(text, "null") || !strcmp(text, "Null") ||
           !strcmp(text, "NULL");
}

static bool is_plain(const yaml_event_t *event)
{
    return event->type == YAML_SCALAR_EVENT && event->data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
}

static bool parse_scalar(Parser *parser, Node *node)
{
    const yaml_event_t *event = &parser->event;
    node->text = arena_text(parser->arena, (const char *)event->data.scalar.value);
    node->kind =
        is_plain(event) && !event->data.scalar.tag && spells_null(node->text) ? NODE_NULL : NODE_SCALAR;
    if (strlen(node->text) != event->data.scalar.length)
        return error_at(parser->error, node->place, "text may not hold a NUL character");
    if (event->data.scalar.anchor && is_plain(event) && !*node->text)
        return error_at(parser->error, node->place,
                        "a name that starts with & must be quoted in YAML; write \"&%.80s\"",
                        event->data.scalar.anchor);
    return true;
}

static bool parse_list(Parser *parser, Node *list, size_t depth)
{
    list->kind = NODE_LIST;
    while (advance(parser)) {
        if (parser->event.type == YAML_SEQUENCE_END_EVENT)
            return true;
        Node *item = parse_value(parser, depth + 1);
        if (!item)
            return false;
        node_append(parser->arena, list, item);
    }
    return false;
}

static bool check_key(Parser *parser, const Node *map, const Node *key)
{
    if (!key->text)
        return error_at(parser->error, key->place,
                        "a key must be text; a name that starts with [ or { must be quoted");
    const Node *earlier = node_get(map, key->text);
    if (earlier)
        return error_at(parser->error, key->place, "duplicate key \"%.200s\"; it was first given on line %u",
                        key->text, earlier->key_place.line);
    return true;
}

/* In {compute: 1,5us}, YAML sees a second key, "5us", with no value. */
static bool check_comma(Parser *parser, const Node *map, const Node *key, const Node *value)
{
    const char *before = map->count ? map->items[map->count - 1]->text : NULL;
    if (!before || !*before || !isdigit((unsigned char)before[strlen(before) - 1]) ||
        !isdigit((unsigned char)key->text[0]) || value->kind != NODE_NULL)
        return true;
    return error_at(parser->error, map->items[map->count - 1]->place,
                    "\"%.40s,%.40s\" has a comma in a number; write a decimal point, or _ between thousands",
                    before, key->text);
}

/* Keys of the map itself win, and then those of earlier sources. */
static bool merge_keys(Parser *parser, Node *map, Node *sources)
{
    bool several = sources->kind == NODE_LIST;
    for (size_t i = 0; i < (several ? sources->count : 1); i++) {
        const Node *source = several ? sources->items[i] : sources;
        if (source->kind != NODE_MAP)
            return error_at(parser->error, source->place,
                            "the merge key << takes a mapping or a list of them");
        for (size_t j = 0; j < source->count; j++) {
            if (!count_node(parser, 0))
                return false;
            if (!node_get(map, source->items[j]->key))
                node_put(parser->arena, map, source->items[j]->key, source->items[j]);
        }
    }
    return true;
}

static bool parse_map(Parser *parser, Node *map, size_t depth)
{
    map->kind = NODE_MAP;
    Node *sources = NULL;
    while (advance(parser)) {
        if (parser->event.type == YAML_MAPPING_END_EVENT)
            return !sources || merge_keys(parser, map, sources);
        bool plain = is_plain(&parser->event),
             touches = parser->event.start_mark.index == parser->previous_end + 1;
        Node *key = parse_value(parser, depth + 1);
        Node *value =
            key && check_key(parser, map, key) && advance(parser) ? parse_value(parser, depth + 1) : NULL;
        if (!value || (plain && touches && key->place.column > 1 && !check_comma(parser, map, key, value)))
            return false;
        value->key_place = key->place;
        if (!plain || strcmp(key->text, "<<") != 0)
            node_put(parser->arena, map, key->text, value);
        else if (sources)
            return error_at(parser->error, key->place,
                            "duplicate key <<; to merge several, write <<: [*a, *b]");
        else
            sources = value;
    }
    return false;
}

static Node *parse_value(Parser *parser, size_t depth)
{
    const yaml_event_t *event = &parser->event;
    if (!count_node(parser, depth))
        return NULL;
    if (event->type == YAML_ALIAS_EVENT)
        return parse_alias(parser, depth);

    /* The three kinds of event start with the same two members. */
    const char *anchor = (const char *)event->data.scalar.anchor, *tag = (const char *)event->data.scalar.tag;
    if (tag && strncmp(tag, "tag:yaml.org,", strlen("tag:yaml.org,")) != 0) {
        error_set(parser->error, ERROR_INPUT, here(parser),
                  "the YAML tag %.80s means nothing here; a name that starts with ! must be quoted", tag);
        return NULL;
    }
    size_t number = parser->anchor_count;
    if (anchor) {
        ARENA_PUSH(parser->arena, parser->anchors, parser->anchor_count)[0] = NULL;
        name_map_put(&parser->anchor_numbers, arena_text(parser->arena, anchor), number);
    }
    Node *node = node_new(parser->arena, NODE_NULL, here(parser));
    bool done = event->type == YAML_SCALAR_EVENT           ? parse_scalar(parser, node)
                : event->type == YAML_SEQUENCE_START_EVENT ? parse_list(parser, node, depth)
                                                           : parse_map(parser, node, depth);
    if (anchor)
        parser->anchors[number] = node;
    return done ? node : NULL;
}

static Node *parse_stream(Parser *parser)
{
    Node *root = node_new(parser->arena, NODE_NULL, (Place){.file = parser->name});
    root->text = "";
    while (advance(parser)) {
        if (parser->event.type == YAML_STREAM_END_EVENT)
            return root;
        if (parser->event.type != YAML_DOCUMENT_START_EVENT)
            continue;
        Node *document = advance(parser) ? parse_value(parser, 0) : NULL;
        if (!document)
            return NULL;
        if (root->kind == NODE_NULL) {
            root = document;
        } else if (document->kind != NODE_NULL) {
            error_set(parser->error, ERROR_INPUT, document->place,
                      "a second YAML document starts here; a file holds one, so remove the --- above");
            return NULL;
        }
    }
    return NULL;
}

Node *node_parse(Arena *arena, const char *name, const char *bytes, size_t length, Error *error)
{
    Parser parser = {.arena = arena, .name = name ? arena_text(arena, name) : NULL, .error = error};
    if (!yaml_source_prepare(name, bytes, length, &parser.source, error))
        return NULL;
    if (!yaml_parser_initialize(&parser.yaml))
        memory_exhausted();
    yaml_parser_set_input_string(&parser.yaml, (const unsigned char *)parser.source.bytes,
                                 parser.source.length);
    yaml_parser_set_encoding(&parser.yaml, YAML_UTF8_ENCODING);
    Node *root = parse_stream(&parser);
    yaml_event_delete(&parser.event);
    yaml_parser_delete(&parser.yaml);
    name_map_free(&parser.anchor_numbers);
    text_free(&parser.source);
    return root;
}
