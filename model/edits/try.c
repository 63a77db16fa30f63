/* try: a writer that finds a lock taken does not wait. Its section is dropped, or left to a worker on its
 * CPU.
 *
 * As with a Linux work item or an HAProxy tasklet, work that is pending already is not queued again. A cache
 * stands for the pending bits. */
#include "model/edits/edit.h"

typedef struct {
    const char *queue, *pending; /* NULL if the section is dropped */
} Deferral;

static Node *defer_section(const Editor *editor, const Deferral *deferral, const Node *step)
{
    Node *section = node_copy(editor->arena, step), *body = edit_keep_body(editor, NULL, section);
    Node *clear = edit_new_step(editor, step, "invalidate", deferral->pending);
    Node *test = edit_new_step(editor, step, "cached", deferral->pending);
    Node *defer = edit_new_step(editor, step, "defer", deferral->queue);
    if (!word_field(editor->edit, "per")) {
        edit_put_copy(editor, clear, "at", node_get(step, "at"));
        edit_put_copy(editor, test, "at", node_get(step, "at"));
    }
    node_delete(body, "name");
    node_delete(section, "name");
    node_append(editor->arena, edit_put_steps(editor, section, "do", clear), body);
    edit_put_steps(editor, defer, "do", section);
    edit_put_steps(editor, test, "do", defer);
    return test;
}

static Node *try_section(const Editor *editor, const Rewrite *rewrite, Node *step)
{
    const Deferral *deferral = rewrite->context;
    Node *branch = edit_new_step(editor, step, "if_free", editor->operand->text);
    edit_put_copy(editor, branch, "at", node_get(step, "at"));
    if (deferral->queue)
        edit_put_steps(editor, branch, "else", defer_section(editor, deferral, step));
    edit_put_steps(editor, branch, "do", step);
    return branch;
}

/* An item for each instance of the lock, unless the edit says otherwise. */
static const Node *scope_of_items(const Editor *editor, const Node *lock)
{
    if (word_field(editor->edit, "per"))
        return edit_scope(editor, node_get(editor->edit, "per"));
    const Node *per = word_field(lock, "per");
    const char *structure = node_get_text(lock, "struct");
    if (!per && structure)
        per = word_field(node_get(edit_section(editor, "structs"), structure), "per");
    return per ? per : word_field(lock, "copies");
}

static Deferral declare_deferral(const Editor *editor, const Node *lock)
{
    Node *queue = edit_declare(editor, "queues", arena_format(editor->arena, "%s (deferred)", lock->key));
    Node *pending = edit_declare(editor, "caches", arena_format(editor->arena, "%s (pending)", lock->key));
    const Node *scope = scope_of_items(editor, lock);
    edit_put_text(editor, queue, "bound", "true");
    /* The worker is another thread, on the same CPU. */
    if (word_reads(scope, "thread"))
        edit_put_text(editor, pending, "key", "cpu");
    else
        edit_put_copy(editor, pending, "key", scope);
    edit_put_text(editor, pending, "entries", arena_format(editor->arena, "%d", LIMIT_INSTANCES));
    return (Deferral){queue->key, pending->key};
}

bool edit_try(Editor *editor)
{
    static const char *const sections[] = {"locks", NULL}, *const verbs[] = {"lock", NULL};
    const Node *lock = edit_find(editor, editor->operand, sections, "lock");
    const Node *per = word_field(editor->edit, "per");
    bool drops = word_reads(node_get(editor->edit, "else"), "gone");
    if (!lock)
        return false;
    if (drops && per)
        return error_at(editor->error, per->key_place,
                        "`per` counts the items of deferred work, and with `else: gone` there are none");
    Deferral deferral = drops ? (Deferral){0} : declare_deferral(editor, lock);
    NameMap one = {0};
    name_map_put(&one, lock->key, 0);
    Rewrite rewrite = {verbs, &one, edit_is_exclusive, try_section, .context = &deferral};
    bool ok = edit_nest_sections(editor, &one) &&
              edit_expect_matches(editor, edit_rewrite(editor, &rewrite, WHERE_WITHIN));
    name_map_free(&one);
    return ok;
}
