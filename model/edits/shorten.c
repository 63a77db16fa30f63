/* shorten: a part of all that a lock's sections do is done after the lock is released. */
#include "model/edits/edit.h"

static Node *move_out(const Editor *editor, const Rewrite *rewrite, Node *step)
{
    (void)rewrite;
    const Node *earlier = node_get(step, "outside");
    if (!earlier) {
        edit_put_copy(editor, step, "outside", node_get(editor->edit, "by"));
        return step;
    }
    Node *parts = node_copy(editor->arena, earlier);
    if (parts->kind != NODE_LIST)
        parts = edit_put_steps(editor, step, "outside", parts);
    else
        node_put(editor->arena, step, "outside", parts);
    node_append(editor->arena, parts, node_copy(editor->arena, node_get(editor->edit, "by")));
    return step;
}

bool edit_shorten(Editor *editor)
{
    static const char *const sections[] = {"locks", NULL}, *const verbs[] = {"lock", NULL};
    NameMap names = {0};
    Rewrite rewrite = {.verbs = verbs, .names = &names, .replace = move_out};
    bool ok = edit_find_operands(editor, sections, "lock", &names) && edit_nest_sections(editor, &names) &&
              edit_expect_matches(editor, edit_rewrite(editor, &rewrite, WHERE_WITHIN));
    name_map_free(&names);
    return ok;
}
