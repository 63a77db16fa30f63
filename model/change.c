#include "model/change.h"

#include <string.h>

#include "model/edits/edit.h"
#include "model/schema.h"

typedef bool EditFunction(Editor *editor);

static const struct {
    const char *word;
    EditFunction *make, *check; /* `check` may be NULL */
} edits_table[] = {
    {"remove", edit_remove, NULL}, {"split", edit_split, NULL},          {"pad", edit_pad, NULL},
    {"batch", edit_batch, NULL},   {"lock", edit_lock, edit_lock_check}, {"cache", edit_cache, NULL},
    {"set", edit_set, NULL},       {"inline", edit_inline, NULL},
};

static bool check_within(const Editor *editor)
{
    static const char *const sections[] = {"functions", "requests", NULL};
    if (editor->within && word_count(editor->within) == 0)
        return error_at(editor->error, editor->within->place, "`within` names no function");
    for (size_t i = 0; i < word_count(editor->within); i++)
        if (!edit_find(editor, word_item(editor->within, i), sections, "function"))
            return false;
    return true;
}

static bool run_edits(Editor *editor, const Node *edits, bool checking)
{
    for (size_t i = 0; i < edits->count; i++) {
        editor->edit = edits->items[i];
        editor->operand = schema_edit_word(editor->edit);
        editor->within = word_field(editor->edit, "within");
        size_t row = 0;
        while (strcmp(edits_table[row].word, editor->operand->key) != 0)
            row++;
        EditFunction *function = checking ? edits_table[row].check : edits_table[row].make;
        if ((!checking && !check_within(editor)) || (function && !function(editor)))
            return false;
    }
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

/* The longest run of parts that names a change, since a name may hold a + itself. */
static const Node *next_change(const Node *changes, const char **names, Arena *arena, Error *error)
{
    const char *start = *names + strspn(*names, " ");
    char *name = arena_text(arena, start);
    for (char *end = name + strlen(name); end; end = strrchr(name, '+')) {
        *names = start + (end - name);
        while (end > name && end[-1] == ' ')
            end--;
        *end = '\0';
        if (node_get(changes, name))
            return node_get(changes, name);
    }
    word_undeclared(&(Node){.kind = NODE_SCALAR, .text = name}, "change", changes, error);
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
        for (size_t i = 0; name_map_get(&made, change->key) == NAME_MISSING && i < word_count(change); i++)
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
