/* The manual against the tables that drive the parser. */
#include <string.h>

#include "base/file.h"
#include "model/scenario/machine.h"
#include "model/schema/schema.h"
#include "tests/support/check.h"

static Arena arena;
static Text manual;
static const Schema **visited;
static size_t visited_count;

static int read_manual(void **state)
{
    (void)state;
    Error error;
    return file_read("docs/scenario.md", LIMIT_DOCUMENT_BYTES, &manual, &error) ? 0 : -1;
}

static void assert_named(const char *word)
{
    if (!strstr(manual.bytes, arena_format(&arena, "`%s`", word)) &&
        !strstr(manual.bytes, arena_format(&arena, "`%s: ", word)))
        check_failed(__FILE__, __LINE__, "docs/scenario.md does not name `%s`", word);
}

static void visit(const Schema *schema)
{
    for (size_t i = 0; i < visited_count; i++)
        if (visited[i] == schema)
            return;
    *ARENA_PUSH(&arena, visited, visited_count) = schema;
    for (const SchemaKey *key = schema->keys; key && key->name; key++) {
        assert_named(key->name);
        visit(key->type);
    }
    for (size_t i = 0; i < schema->word_count; i++)
        assert_named(schema_word(schema, i));
    const Schema *parts[] = {schema->scalar, schema->list, schema->map,
                             schema->form == FORM_SECTION ? schema_more_keys(schema) : schema->item};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        if (parts[i])
            visit(parts[i]);
}

static void it_names_every_key_and_word(void **state)
{
    (void)state;
    visit(&schema_scenario);
    assert_true(visited_count > 50);
}

static void it_states_each_machine_default(void **state)
{
    (void)state;
    for (size_t i = 0; i < machine_parameter_count; i++) {
        const MachineParameter *figure = &machine_parameters[i];
        const char *row =
            arena_format(&arena, "| `%s` | %s |", figure->name, figure->fallback ? figure->fallback : "");
        if (figure->fallback && !strstr(manual.bytes, row))
            check_failed(__FILE__, __LINE__, "docs/scenario.md lacks the row %s", row);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_names_every_key_and_word),
        cmocka_unit_test(it_states_each_machine_default),
    };
    int failures = cmocka_run_group_tests(tests, read_manual, NULL);
    text_free(&manual);
    arena_free(&arena);
    return failures;
}
