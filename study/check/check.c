#include "study/check/check.h"

#include <string.h>
#include <sys/stat.h>

#include "base/file.h"
#include "model/bundled.h"
#include "model/edits/change.h"
#include "model/scenario/document.h"
#include "model/schema/schema.h"
#include "study/observed/observed.h"

enum { LARGEST_MACHINE_BYTES = 1 << 20 };

static bool has_key(const Schema *schema, const char *name)
{
    for (const SchemaKey *key = schema->keys; key && key->name; key++)
        if (strcmp(key->name, name) == 0)
            return true;
    return schema->item && has_key(schema->item, name);
}

/* By which kind of file most of its keys belong to; failing that, by whether it loads as a machine. */
static bool is_machine_tree(Arena *arena, const char *name, const Node *root)
{
    int votes = 0;
    for (size_t i = 0; root->kind == NODE_MAP && i < root->count; i++)
        votes +=
            has_key(&schema_machine, root->items[i]->key) - has_key(&schema_scenario, root->items[i]->key);
    Error ignored;
    return votes ? votes > 0 : machine_load(arena, name, &ignored) != NULL;
}

bool check_names_machine(const char *name)
{
    struct stat status;
    Arena arena = {0};
    if (stat(name, &status) != 0 || !S_ISREG(status.st_mode)) { /* a pipe can be read only once */
        bool is_known =
            bundled_find(name, BUNDLED_MACHINE) || document_names_processor(&arena, name, NO_PLACE);
        arena_free(&arena);
        return is_known;
    }
    Text content = {0};
    Error ignored;
    const Node *root = file_read(name, LARGEST_MACHINE_BYTES, &content, &ignored)
                           ? node_parse(&arena, name, text_string(&content), content.length, &ignored)
                           : NULL;
    bool is_machine = root && is_machine_tree(&arena, name, root);
    text_free(&content);
    arena_free(&arena);
    return is_machine;
}

Node *check_machine(Arena *arena, const char *name, Machine *machine, Error *error)
{
    Node *tree = machine_load(arena, name, error);
    if (!tree)
        return NULL;
    Evaluator *evaluator = evaluator_new(tree, NULL);
    bool is_sound = machine_read(tree, evaluator, machine, error);
    evaluator_free(evaluator);
    return is_sound ? tree : NULL;
}

static bool check_change(const Scenario *scenario, const Node *edits, Notes *notes, Error *error)
{
    Scenario *changed = change_apply_edits(scenario, edits, notes, error);
    if (!changed)
        return false;
    Program *program = program_compile(changed, NULL, NULL, error);
    scenario_free(changed);
    if (!program)
        return false;
    program_free(program);
    return true;
}

static bool check_changes(const Scenario *scenario, Notes *notes, Error *error)
{
    const Node *changes = node_get(scenario->root, "changes");
    for (size_t i = 0; changes && i < changes->count; i++)
        if (!check_change(scenario, changes->items[i], notes, error)) {
            error_append(error, " (in the change \"%s\")", changes->items[i]->key);
            return false;
        }
    return true;
}

/* With each unknown near one end of its range. The very ends are never drawn, and 0 is a fair one. */
static bool check_range_ends(const Scenario *scenario, const Unknown *unknowns, size_t count, Arena *arena,
                             Error *error)
{
    static const double quantiles[] = {0.01, 0.99};
    const char **names = ARENA_NEW(arena, const char *, count);
    double *values = ARENA_NEW(arena, double, count);
    for (size_t end = 0; count && end < COUNT_OF(quantiles); end++) {
        for (size_t i = 0; i < count; i++) {
            names[i] = unknowns[i].name;
            values[i] = unknown_value(&unknowns[i], quantiles[end]);
        }
        Program *program = program_compile(scenario, &(Member){names, values, count}, NULL, error);
        if (!program) {
            error_append(error, " (with the unknowns near the %s of their ranges)", end ? "top" : "bottom");
            return false;
        }
        program_free(program);
    }
    return true;
}

static bool check_unknowns(const Scenario *scenario, Error *error)
{
    Arena arena = {0};
    Unknown *unknowns;
    Member *members;
    size_t unknown_count, member_count;
    bool is_sound = scenario_unknowns(scenario, &arena, &unknowns, &unknown_count, error) &&
                    scenario_ensemble(scenario, &arena, &members, &member_count, error) &&
                    (member_count || check_range_ends(scenario, unknowns, unknown_count, &arena, error));
    arena_free(&arena);
    return is_sound;
}

Program *check_scenario(const Scenario *scenario, Notes *notes, Error *error)
{
    Program *program = program_compile(scenario, NULL, notes, error);
    if (!program || (check_unknowns(scenario, error) && observed_check(scenario, notes, error) &&
                     check_changes(scenario, notes, error)))
        return program;
    program_free(program);
    return NULL;
}
