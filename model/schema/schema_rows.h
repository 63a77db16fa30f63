/* Shorthand for the tables of model/schema/schema.h, and the types that they share. */
#ifndef MODEL_SCHEMA_SCHEMA_ROWS_H
#define MODEL_SCHEMA_SCHEMA_ROWS_H

#include "model/schema/schema.h"

#define REQUIRED NULL
#define NOTHING "none"

/* clang-format off */
#define KEYS(...) .keys = (const SchemaKey[]){__VA_ARGS__, {0}}
#define SECTION(what, ...) {.form = FORM_SECTION, .noun = what, KEYS(__VA_ARGS__)}
#define SECTION_LIKE(what, typed, ...) {.form = FORM_SECTION, .noun = what, .example = (typed), KEYS(__VA_ARGS__)}
#define LIST_LIKE(what, typed, type) {.form = FORM_LIST, .noun = (what), .example = (typed), .item = (type)}
#define NAMED_LIKE(what, typed, type) {.form = FORM_NAMED, .noun = (what), .example = (typed), .item = (type)}
#define LIST_OF(what, type) {.form = FORM_LIST, .noun = (what), .item = (type)}
#define NAMED(what, type) {.form = FORM_NAMED, .noun = (what), .item = (type)}
#define WORDS_OF(what, rows, count) \
    {.form = FORM_WORD, .noun = (what), .words = (rows), .word_count = (count), .word_stride = sizeof((rows)[0])}
/* A type that is used once, written in place. */
#define TYPE(...) (&(const Schema)__VA_ARGS__)

/* One word of a FORM_CHOICE: what follows it, its help, and its own keys beside those of `shared`. */
#define CHOICE(word, what, shared, type, help, ...) \
    {word, TYPE({.form = FORM_SECTION, .noun = what, .item = shared, \
                 KEYS({word, type, REQUIRED, help}, ##__VA_ARGS__)}), REQUIRED, help}
/* clang-format on */

extern const Schema schema_text, schema_name, schema_names, schema_flag, schema_scope;
extern const Schema schema_annotations, schema_number_map, schema_step, schema_edit, schema_lock_behaviour;
extern const Schema schema_lock_kind, schema_direction, schema_machine_reference;
extern const Schema schema_variable, schema_lock, schema_update_kind;

#endif
