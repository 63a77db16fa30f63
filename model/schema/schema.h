/* The shape of scenario and machine files, as tables that drive checking, "did you mean", the JSON Schema
 * and the test of the manual.
 *
 * A checked tree has only known keys, every required key, lists and maps where they belong, and one word in
 * each step and edit. It holds no null outside the values of a `set` edit and `study`. Names and the values
 * of numbers are left for the compiler to check. */
#ifndef MODEL_SCHEMA_SCHEMA_H
#define MODEL_SCHEMA_SCHEMA_H

#include "base/names.h"
#include "model/yaml/node.h"

typedef enum {
    FORM_ANY,
    FORM_TEXT,
    FORM_WORD, /* one of `words` */
    FORM_FLAG,
    FORM_LIST,    /* of `item` */
    FORM_NAMED,   /* a map from the user's names to `item` */
    FORM_SECTION, /* a map of `keys`, and of the keys of `item` if there is one; `source` and `origin` too */
    FORM_CHOICE,  /* a map with exactly one of `keys`, whose type is the section that the map then is */
    FORM_EITHER,  /* `scalar`, `list` or `map`, by what stands there */
} Form;

typedef struct Schema Schema;

typedef struct {
    const char *name;
    const Schema *type;
    const char *fallback; /* the default, in words or as typed; NULL if the key is required */
    const char *help;
} SchemaKey;

struct Schema {
    Form form;
    const char *noun;      /* with its article: "a lock" */
    const char *example;   /* as typed, for messages; may be NULL */
    const SchemaKey *keys; /* up to one with no name */
    const Schema *item;
    const Schema *scalar, *list, *map;
    const void *words; /* rows that each start with a name */
    size_t word_count, word_stride;
};

extern const Schema schema_scenario, schema_machine, schema_steps, schema_edits, schema_number, schema_any;

/* What `node` is an instance of, once the alternatives of `schema` are settled as far as they can be. */
const Schema *schema_of(const Schema *schema, const Node *node);
/* The schema of what `parent` holds or might hold under `key`; schema_any if there is none. */
const Schema *schema_child(const Schema *schema, const Node *parent, const char *key);
const SchemaKey *schema_find_key(const Schema *section, const char *name);
/* A section's keys are its own, then those that it shares, then the annotations. NULL after the last. */
const Schema *schema_more_keys(const Schema *section);
void schema_offer_keys(const Schema *section, Nearest *nearest);
const char *schema_word(const Schema *schema, size_t index);
/* The first entry of `map` whose key is one of a FORM_CHOICE's, or NULL. */
Node *schema_chosen(const Schema *choice, const Node *map);
/* Whether `node` is a number written as a map: a value with its source, an unknown or a distribution. */
bool schema_is_number_map(const Schema *schema, const Node *node);

/* Also tidies the tree: words become lower case, an empty declaration becomes an empty map or list, other
 * nulls go, and so does a `source` among the user's names. */
bool schema_check(Node *node, const Schema *schema, Error *error);

/* The entry of a checked step or edit that says what it is; its `key` is the word, such as "lock". */
Node *schema_step_word(const Node *step);
Node *schema_edit_word(const Node *edit);

/* A JSON Schema (draft 7) for editors, of schema_scenario or schema_machine. */
void schema_write_json(const Schema *schema, Text *json);

#endif
