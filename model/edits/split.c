/* split: one copy for each CPU, node or value of a key, each on its own line.
 *
 * A read then sums the copies, unless it runs under a lock that is split the same way. The compiler decides
 * that for each call path, so the lock may be split before the data, after it, or again. */
#include "model/edits/edit.h"

static Node *choose_copies(const Editor *editor, const Rewrite *rewrite, Node *step)
{
    const Node *stated = node_get(step, "copies");
    if (!stated || word_reads(stated, "first"))
        edit_put_text(editor, step, "copies", node_get(step, "read") ? "needed" : rewrite->context);
    return step;
}

static bool is_not_yet_split(const Rewrite *rewrite, const Node *step)
{
    (void)rewrite;
    return !node_get(step, "copies");
}

static bool refuse_partial_lock(const Editor *editor, const NameMap *names)
{
    Rewrite sections = {.verbs = section_verbs, .names = names};
    return edit_rewrite(editor, &sections, WHERE_OUTSIDE) == 0 ||
           error_at(
               editor->error, editor->within->place,
               "a lock cannot be split for some of its takers only, since they would no longer exclude the "
               "others; name them all under `within`, or leave it out");
}

/* Moving a lock moves its data. */
static void split_guarded(const Editor *editor, const NameMap *locks, const Node *scope)
{
    const Node *data = node_get(editor->scenario->root, "data");
    NameMap guarded = {0};
    for (size_t i = 0; data && i < data->count; i++) {
        const char *guard = node_get_text(data->items[i], "guarded_by");
        if (guard && name_map_get(locks, guard) != NAME_MISSING) {
            name_map_put(&guarded, data->items[i]->key, i);
            edit_put_copy(editor, data->items[i], "copies", scope);
        }
    }
    edit_rewrite(
        editor,
        &(Rewrite){.verbs = access_verbs, .names = &guarded, .replace = choose_copies, .context = "own"},
        WHERE_ANY);
    name_map_free(&guarded);
}

static bool split(const Editor *editor, const NameMap *names, const char *const *sections)
{
    if (!refuse_partial_lock(editor, names))
        return false;
    /* Updates outside `within` go on using one copy, and every reader must now look at them all. */
    Rewrite rest = {access_verbs, names, is_not_yet_split, choose_copies, .context = "first"};
    Rewrite accesses = {.verbs = access_verbs, .names = names, .replace = choose_copies, .context = "own"};
    Rewrite locks = {.verbs = section_verbs, .names = names};
    size_t matches =
        edit_rewrite(editor, &accesses, WHERE_WITHIN) + edit_rewrite(editor, &locks, WHERE_WITHIN);
    edit_rewrite(editor, &rest, WHERE_ANY);
    const Node *scope = edit_scope(editor, node_get(editor->edit, "per"));
    for (size_t i = 0; i < word_item_count(editor->operand); i++)
        edit_put_copy(editor, edit_find(editor, word_item(editor->operand, i), sections, "object"), "copies",
                      scope);
    split_guarded(editor, names, scope);
    return edit_expect_matches(editor, matches);
}

bool edit_split(Editor *editor)
{
    static const char *const sections[] = {"data", "locks", NULL};
    NameMap names = {0};
    bool ok =
        edit_find_operands(editor, sections, "variable or lock", &names) && split(editor, &names, sections);
    name_map_free(&names);
    return ok;
}
