/* update: variables are updated by another kind of instruction. */
#include "model/edits/edit.h"
#include "model/schema/schema.h"

static Node *change_verb(const Editor *editor, const Rewrite *rewrite, Node *step)
{
    (void)rewrite;
    const Node *share = word_field(editor->edit, "share");
    Node *changed = node_copy(editor->arena, step);
    schema_step_word(changed)->key = node_get_text(editor->edit, "kind");
    return share ? edit_by_chance(editor, share, changed, step) : changed;
}

bool edit_update(Editor *editor)
{
    static const char *const sections[] = {"data", NULL};
    NameMap names = {0};
    Rewrite rewrite = {.verbs = update_verbs, .names = &names, .replace = change_verb};
    bool ok = edit_find_operands(editor, sections, "variable", &names) &&
              edit_expect_matches(editor, edit_rewrite(editor, &rewrite, WHERE_WITHIN));
    name_map_free(&names);
    return ok;
}
