/* shorten and trim: a part of all that a lock's sections do is done after the lock is released, or not at
 * all. */
#include "model/edits/edit.h"

static Node *take_part(const Editor *editor, const Rewrite *rewrite, Node *step)
{
    const char *key = rewrite->context;
    const Node *earlier = node_get(step, key);
    if (!earlier) {
        edit_put_copy(editor, step, key, node_get(editor->edit, "by"));
        return step;
    }
    Node *parts = node_copy(editor->arena, earlier);
    if (parts->kind != NODE_LIST)
        parts = edit_put_steps(editor, step, key, parts);
    else
        node_put(editor->arena, step, key, parts);
    node_append(editor->arena, parts, node_copy(editor->arena, node_get(editor->edit, "by")));
    return step;
}

/* `key` is that of the `lock` step which says what becomes of the part. */
static bool cut_holds(const Editor *editor, const char *key)
{
    static const char *const sections[] = {"locks", NULL}, *const verbs[] = {"lock", NULL};
    NameMap names = {0};
    Rewrite rewrite = {.verbs = verbs, .names = &names, .replace = take_part, .context = key};
    bool ok = edit_find_operands(editor, sections, "lock", &names) && edit_nest_sections(editor, &names) &&
              edit_expect_matches(editor, edit_rewrite(editor, &rewrite, WHERE_WITHIN));
    name_map_free(&names);
    return ok;
}

bool edit_shorten(Editor *editor)
{
    return cut_holds(editor, "outside");
}

bool edit_trim(Editor *editor)
{
    return cut_holds(editor, "dropped");
}
