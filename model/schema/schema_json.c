/* The tables of model/schema/schema.h as a JSON Schema (draft 7). */
#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "model/schema/schema_rows.h"

/* Each type is written once under `definitions`, since steps and numbers hold their own kind. */
typedef struct {
    const Schema **types;
    size_t count;
} Definitions;

static json_t *checked(json_t *json)
{
    if (!json)
        memory_exhausted();
    return json;
}

#define PACK(...) checked(json_pack(__VA_ARGS__))

static json_t *reference(Definitions *definitions, const Schema *type)
{
    size_t number = 0;
    while (number < definitions->count && definitions->types[number] != type)
        number++;
    if (number == definitions->count)
        *ARRAY_PUSH(definitions->types, definitions->count) = type;
    return PACK("{s:o}", "$ref", json_sprintf("#/definitions/type%zu", number));
}

/* A null deletes what a base declared. */
static json_t *or_null(Definitions *definitions, const Schema *type)
{
    return PACK("{s:[o,{s:s}]}", "anyOf", reference(definitions, type), "type", "null");
}

static json_t *describe_key(Definitions *definitions, const SchemaKey *key)
{
    json_t *property = or_null(definitions, key->type);
    json_object_set_new(property, "description",
                        key->fallback ? json_sprintf("%s. Default: %s.", key->help, key->fallback)
                                      : json_sprintf("%s. Required, here or in a base.", key->help));
    return property;
}

/* No key is marked as required, since a base may supply it. */
static json_t *describe_section(Definitions *definitions, const Schema *section)
{
    json_t *properties = checked(json_object());
    for (const Schema *keys = section; keys; keys = schema_more_keys(keys))
        for (const SchemaKey *key = keys->keys; key->name; key++)
            json_object_set_new(properties, key->name, describe_key(definitions, key));
    return PACK("{s:s,s:o,s:b}", "type", "object", "properties", properties, "additionalProperties", false);
}

static json_t *describe_choice(Definitions *definitions, const Schema *choice)
{
    json_t *options = checked(json_array());
    for (const SchemaKey *word = choice->keys; word->name; word++) {
        json_t *option = describe_section(definitions, word->type);
        json_object_set_new(option, "required", PACK("[s]", word->name));
        json_array_append_new(options, option);
    }
    return PACK("{s:o}", "anyOf", options);
}

static json_t *describe_either(Definitions *definitions, const Schema *either)
{
    const Schema *types[] = {either->scalar, either->list, either->map};
    json_t *options = checked(json_array());
    for (size_t i = 0; i < COUNT_OF(types); i++)
        if (types[i])
            json_array_append_new(options, types[i] == &schema_any ? PACK("{s:s}", "type", "object")
                                                                   : reference(definitions, types[i]));
    return PACK("{s:o}", "anyOf", options);
}

static json_t *describe_named(Definitions *definitions, const Schema *named)
{
    json_t *annotations = checked(json_object());
    for (const SchemaKey *key = schema_annotations.keys; key->name; key++)
        json_object_set_new(
            annotations, key->name,
            PACK("{s:[o,o]}", "anyOf", reference(definitions, key->type), or_null(definitions, named->item)));
    return PACK("{s:s,s:o,s:o}", "type", "object", "properties", annotations, "additionalProperties",
                or_null(definitions, named->item));
}

static json_t *describe_words(const Schema *schema)
{
    json_t *words = checked(json_array());
    for (size_t i = 0; i < schema->word_count; i++)
        json_array_append_new(words, json_string(schema_word(schema, i)));
    return PACK("{s:o}", "enum", words);
}

static json_t *describe(Definitions *definitions, const Schema *type)
{
    switch (type->form) {
    case FORM_TEXT:
        return PACK("{s:[s,s,s]}", "type", "string", "number", "boolean");
    case FORM_WORD:
        return describe_words(type);
    case FORM_FLAG:
        return PACK("{s:[b,b,s,s,s,s,i,i]}", "enum", true, false, "yes", "no", "on", "off", 1, 0);
    case FORM_LIST:
        return PACK("{s:s,s:o}", "type", "array", "items", reference(definitions, type->item));
    case FORM_NAMED:
        return describe_named(definitions, type);
    case FORM_SECTION:
        return describe_section(definitions, type);
    case FORM_CHOICE:
        return describe_choice(definitions, type);
    case FORM_EITHER:
        return describe_either(definitions, type);
    default:
        return checked(json_object());
    }
}

void schema_write_json(const Schema *schema, Text *json)
{
    Definitions definitions = {0};
    json_t *root = PACK("{s:s,s:o}", "$schema", "http://json-schema.org/draft-07/schema#", "title",
                        json_sprintf("hotline: %s", schema->noun));
    json_object_update_new(root, describe(&definitions, schema));
    json_t *written = checked(json_object());
    for (size_t i = 0; i < definitions.count; i++) { /* which grows on the way */
        char name[32];
        snprintf(name, sizeof name, "type%zu", i);
        json_object_set_new(written, name, describe(&definitions, definitions.types[i]));
    }
    json_object_set_new(root, "definitions", written);
    char *text = json_dumps(root, JSON_INDENT(1));
    if (!text)
        memory_exhausted();
    text_format(json, "%s\n", text);
    free(text);
    json_decref(root);
    free(definitions.types);
}
