/* remove: drop every access to a variable, a lock but not its sections' bodies, or the calls to a function.
 * The declarations stay, so that nothing else moves. */
#include "model/edits/edit.h"

static bool refuse_table_entries(const Editor *editor, const NameMap *names)
{
    const Node *tables = edit_section(editor, "tables");
    for (size_t i = 0; tables && i < tables->count; i++) {
        const char *entry = node_get_text(tables->items[i], "entry");
        if (entry && name_map_get(names, entry) != NAME_MISSING)
            return error_at(
                editor->error, editor->operand->place,
                "\"%s\" cannot be removed: it is the entry of table \"%s\", which each lookup reads; "
                "`cache` the lookup instead",
                entry, tables->items[i]->key);
    }
    return true;
}

static void unlock_allocators(const Editor *editor, const NameMap *names)
{
    const Node *allocators = edit_section(editor, "allocators");
    for (size_t i = 0; allocators && i < allocators->count; i++) {
        const char *lock = node_get_text(allocators->items[i], "lock");
        if (lock && name_map_get(names, lock) != NAME_MISSING)
            node_delete(allocators->items[i], "lock");
    }
}

static bool calls_only_a_function(const Rewrite *rewrite, const Node *step)
{
    return edit_means_function(rewrite->context, node_get_text(step, "call"));
}

static Node *drop_call(const Editor *editor, const Rewrite *rewrite, Node *step)
{
    node_delete(step, "do");
    return edit_keep_body(editor, rewrite, step);
}

bool edit_remove(Editor *editor)
{
    static const char *const sections[] = {"data", "locks", "functions", NULL};
    static const char *const call_verbs[] = {"call", NULL};
    NameMap names = {0};
    bool ok = edit_find_operands(editor, sections, "variable, lock or function", &names) &&
              refuse_table_entries(editor, &names);
    if (ok) {
        const Rewrite rewrites[] = {
            {.verbs = access_verbs, .names = &names, .replace = edit_keep_body},
            {.verbs = lock_verbs, .names = &names, .replace = edit_keep_body},
            {call_verbs, &names, calls_only_a_function, drop_call, .context = editor},
        };
        size_t matches = 0;
        for (size_t i = 0; i < COUNT_OF(rewrites); i++)
            matches += edit_rewrite(editor, &rewrites[i], WHERE_WITHIN);
        if (!editor->within)
            unlock_allocators(editor, &names);
        ok = edit_expect_matches(editor, matches);
    }
    name_map_free(&names);
    return ok;
}
