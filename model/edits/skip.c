/* skip: a part of the uses of variables, locks or functions no longer happens. */
#include "base/hash.h"
#include "model/edits/edit.h"

static const char *const skipped_verbs[] = {"read", "write", "increment", "atomic",
                                            "cas",  "lock",  "call",      NULL};

typedef struct {
    const Editor *editor;
    const char *group; /* of the chances that this edit makes */
    const char *turns; /* of a merged section's body; else NULL */
} Skipping;

static bool is_meant(const Rewrite *rewrite, const Node *step)
{
    const Skipping *skipping = rewrite->context;
    return !node_get(step, "call") || edit_means_function(skipping->editor, node_get_text(step, "call"));
}

static Node *skip_step(const Editor *editor, const Rewrite *rewrite, Node *step)
{
    const Skipping *skipping = rewrite->context;
    bool is_section = node_get(step, "lock") != NULL;
    bool unlocks = is_section && word_reads(node_get(editor->edit, "body"), "unlocked");
    bool merges = is_section && skipping->turns;
    Node *branch = edit_new_step(editor, step, "chance", "");
    branch->id = hash_text(branch->id, skipping->group);
    edit_put_copy(editor, branch, "chance", node_get(editor->edit, "share"));
    /* What lies inside a use that remains has had its chance with that use. */
    if (!unlocks && !merges)
        edit_put_text(editor, branch, "group", skipping->group);
    if (unlocks)
        edit_put_copy(editor, branch, "do", node_get(step, "do"));
    if (merges) {
        Node *loop = edit_new_step(editor, step, "repeat", skipping->turns);
        node_put(editor->arena, loop, "do", node_get(step, "do"));
        edit_put_steps(editor, step, "do", loop);
    }
    edit_put_steps(editor, branch, "else", step);
    return branch;
}

static bool check_body(const Editor *editor)
{
    const Node *body = node_get(editor->edit, "body");
    bool names_a_lock = false;
    for (size_t i = 0; i < word_item_count(editor->operand); i++)
        names_a_lock |= node_get(edit_section(editor, "locks"), word_item(editor->operand, i)->text) != NULL;
    if (body && !names_a_lock)
        return error_at(editor->error, body->key_place,
                        "`body` is about a lock's sections, and this `skip` names no lock");
    const Node *share = node_get(editor->edit, "share");
    Quantity typed;
    Error ignored;
    if (word_reads(body, "merged") && share->kind == NODE_SCALAR &&
        quantity_parse(share->text, share->place, &typed, &ignored) && typed.value >= 1)
        return error_at(editor->error, share->place,
                        "with every section skipped, none is left to merge the work into; use a smaller "
                        "share, or `body: unlocked`");
    return true;
}

bool edit_skip(Editor *editor)
{
    static const char *const sections[] = {"data", "locks", "functions", NULL};
    NameMap names = {0};
    bool ok = edit_find_operands(editor, sections, "variable, lock or function", &names) &&
              check_body(editor) && edit_nest_sections(editor, &names);
    if (ok) {
        const char *label = edit_label(editor);
        Skipping skipping = {editor, label, NULL};
        if (word_reads(node_get(editor->edit, "body"), "merged"))
            skipping.turns = arena_format(editor->arena, "1 / (1 - $%s)", edit_parameter(editor, "share"));
        Rewrite rewrite = {skipped_verbs, &names, is_meant, skip_step, .context = &skipping};
        ok = edit_expect_matches(editor, edit_rewrite(editor, &rewrite, WHERE_WITHIN));
    }
    name_map_free(&names);
    return ok;
}
