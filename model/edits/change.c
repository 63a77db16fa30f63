#include "model/edits/change.h"

#include <string.h>

#include "model/edits/edit.h"
#include "model/schema/schema.h"

typedef bool EditFunction(Editor *editor);

typedef struct {
    const char *word;
    EditFunction *make, *check; /* `check` may be NULL */
    bool one_by_one;            /* a list of names is the same edit made to each */
} EditKind;

static const EditKind edit_kinds[] = {
    {.word = "remove", .make = edit_remove},
    {.word = "split", .make = edit_split},
    {.word = "pad", .make = edit_pad, .one_by_one = true},
    {.word = "batch", .make = edit_batch},
    {.word = "lock", .make = edit_lock, .check = edit_lock_check, .one_by_one = true},
    {.word = "cache", .make = edit_cache, .one_by_one = true},
    {.word = "set", .make = edit_set},
    {.word = "inline", .make = edit_inline},
    {.word = "shorten", .make = edit_shorten},
    {.word = "skip", .make = edit_skip},
    {.word = "trim", .make = edit_trim},
    {.word = "add", .make = edit_add},
    {.word = "downgrade", .make = edit_downgrade, .one_by_one = true},
    {.word = "update", .make = edit_update},
    {.word = "try", .make = edit_try, .one_by_one = true},
};

static bool check_within(const Editor *editor)
{
    static const char *const sections[] = {"functions", "requests", NULL};
    if (editor->within && word_item_count(editor->within) == 0)
        return error_at(editor->error, editor->within->place, "`within` names no function");
    for (size_t i = 0; i < word_item_count(editor->within); i++)
        if (!edit_find(editor, word_item(editor->within, i), sections, "function"))
            return false;
    return true;
}

/* Each edit under `within` may double a step, and each may nest one deeper. */
static bool check_limits(Editor *editor)
{
    editor->scenario->edit_count++;
    if (++editor->made > LIMIT_EDITS)
        return error_at(editor->error, editor->edit->place, "this change is over the limit of %d edits",
                        LIMIT_EDITS);
    if (editor->arena->bytes > LIMIT_EDITED_BYTES)
        return error_at(editor->error, editor->edit->place,
                        "the edits so far make the scenario pass the limit of %d MiB for an edited one",
                        LIMIT_EDITED_BYTES >> 20);
    return true;
}

static bool run_edit(Editor *editor, const Node *edit, bool checking)
{
    const Node *operands = schema_edit_word(edit);
    const EditKind *kind = edit_kinds;
    while (strcmp(kind->word, operands->key) != 0)
        kind++;
    editor->edit = edit;
    editor->word = kind->word;
    editor->within = word_field(edit, "within");
    if (word_item_count(operands) == 0)
        return error_at(editor->error, operands->place, "`%s` names nothing", kind->word);
    if (!checking && !check_within(editor))
        return false;
    EditFunction *function = checking ? kind->check : kind->make;
    for (size_t i = 0; function && i < (kind->one_by_one ? word_item_count(operands) : 1); i++) {
        editor->operand = kind->one_by_one ? word_item(operands, i) : operands;
        if ((!checking && !check_limits(editor)) || !function(editor))
            return false;
    }
    return true;
}

static bool run_edits(Editor *editor, const Node *edits, bool checking)
{
    for (size_t i = 0; i < edits->count; i++)
        if (!run_edit(editor, edits->items[i], checking))
            return false;
    return true;
}

Scenario *change_apply_edits(const Scenario *scenario, const Node *edits, Notes *notes, Error *error)
{
    Scenario *changed = scenario_copy(scenario);
    Editor editor = {.scenario = changed, .arena = &changed->arena, .notes = notes, .error = error};
    Node *own_edits = node_copy(editor.arena, edits);
    changed->edited = true;
    if (schema_check(own_edits, &schema_edits, error) && run_edits(&editor, own_edits, false) &&
        run_edits(&editor, own_edits, true))
        return changed;
    scenario_free(changed);
    return NULL;
}

/* As typed, or else without the spaces around it. */
static const Node *change_named(const Node *changes, char *name)
{
    if (node_get(changes, name))
        return node_get(changes, name);
    for (char *end = name + strlen(name); end > name && end[-1] == ' ';)
        *--end = '\0';
    return node_get(changes, name + strspn(name, " "));
}

/* The longest run of parts that names a change, since a name may hold a + itself. */
static const Node *next_change(const Node *changes, const char **names, Arena *arena, Error *error)
{
    const char *start = *names;
    char *name = arena_text(arena, start);
    for (char *end = name + strlen(name); end; end = strrchr(name, '+')) {
        *names = start + (end - name);
        *end = '\0';
        const Node *change = change_named(changes, name);
        if (change)
            return change;
    }
    word_undeclared(&(Node){.kind = NODE_SCALAR, .text = name + strspn(name, " ")}, "change", changes, error);
    return NULL;
}

Node *change_edits(const Scenario *scenario, const char *names, Arena *arena, Error *error)
{
    Node *edits = node_list(arena);
    NameMap made = {0};
    do {
        const Node *change = next_change(node_get(scenario->root, "changes"), &names, arena, error);
        if (!change) {
            edits = NULL;
            break;
        }
        for (size_t i = 0; name_map_get(&made, change->key) == NAME_MISSING && i < word_item_count(change);
             i++)
            node_append(arena, edits, node_copy(arena, word_item(change, i)));
        name_map_put(&made, change->key, 0);
    } while (*names++ == '+');
    name_map_free(&made);
    return edits;
}

Scenario *change_apply(const Scenario *scenario, const char *names, Notes *notes, Error *error)
{
    Arena arena = {0};
    const Node *edits = change_edits(scenario, names, &arena, error);
    Scenario *changed = edits ? change_apply_edits(scenario, edits, notes, error) : NULL;
    arena_free(&arena);
    return changed;
}
