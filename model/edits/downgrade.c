/* downgrade: exclusive holds become shared ones, under the like kind of lock that has readers. */
#include "model/edits/edit.h"

/* Only a section that does not change the lock's data can be shared. */
static void stop_writing(const Editor *editor, Node *node)
{
    static const char *const stores[] = {"write", "increment"};
    for (size_t i = 0; i < COUNT_OF(stores); i++) {
        const char *name = node_get_text(node, stores[i]);
        const Node *variable = name ? node_get(edit_section(editor, "data"), name) : NULL;
        if (word_reads(node_get(variable, "guarded_by"), editor->operand->text))
            node_get(node, stores[i])->key = "read";
    }
    for (size_t i = 0; i < node->count; i++)
        stop_writing(editor, node->items[i]);
}

static Node *share_section(const Editor *editor, const Rewrite *rewrite, Node *step)
{
    (void)rewrite;
    const Node *share = word_field(editor->edit, "share");
    Node *shared = node_copy(editor->arena, step);
    edit_put_text(editor, shared, "mode", "read");
    node_delete(shared, "elide");
    stop_writing(editor, shared);
    return share ? edit_by_chance(editor, share, shared, step) : shared;
}

bool edit_downgrade(Editor *editor)
{
    static const char *const sections[] = {"locks", NULL}, *const verbs[] = {"lock", NULL};
    Node *declaration = edit_find(editor, editor->operand, sections, "lock");
    LockKind kind = LOCK_DEFAULT;
    if (!declaration || !word_lock_kind(word_field(declaration, "kind"), &kind, editor->error))
        return false;
    const LockTraits *traits = &lock_traits[kind];
    if (!traits->readers_share)
        edit_put_text(editor, declaration, "kind",
                      traits->for_readers ? traits->for_readers : lock_traits[LOCK_RWLOCK].name);
    NameMap one = {0};
    name_map_put(&one, editor->operand->text, 0);
    Rewrite rewrite = {.verbs = verbs, .names = &one, .accepts = edit_is_exclusive, .replace = share_section};
    bool ok = edit_nest_sections(editor, &one) &&
              edit_expect_matches(editor, edit_rewrite(editor, &rewrite, WHERE_WITHIN));
    name_map_free(&one);
    return ok;
}
