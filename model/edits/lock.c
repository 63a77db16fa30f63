/* lock: change the algorithm, or elide the lock. The edit's other keys go to the lock's declaration. */
#include <string.h>

#include "model/edits/edit.h"

static Node *find_lock(const Editor *editor)
{
    static const char *const sections[] = {"locks", NULL};
    return edit_find(editor, editor->operand, sections, "lock");
}

static bool read_kind(const Editor *editor, const Node *declaration, LockKind *kind)
{
    *kind = LOCK_DEFAULT;
    return word_lock_kind(word_field(declaration, "kind"), kind, editor->error);
}

static size_t rewrite_sections(const Editor *editor, Rewrite rewrite, Where where)
{
    NameMap one = {0};
    name_map_put(&one, editor->operand->text, 0);
    rewrite.verbs = section_verbs;
    rewrite.names = &one;
    size_t matches = edit_rewrite(editor, &rewrite, where);
    name_map_free(&one);
    return matches;
}

static bool is_read_section(const Rewrite *rewrite, const Node *step)
{
    (void)rewrite;
    return word_reads(node_get(step, "mode"), "read");
}

static Node *set_elision(const Editor *editor, const Rewrite *rewrite, Node *step)
{
    edit_put_text(editor, step, "elide", rewrite->context);
    return step;
}

/* Sections outside `within` go on taking the lock for themselves alone. */
static bool confine(const Editor *editor, LockKind old, LockKind kind)
{
    if (!edit_expect_matches(editor, rewrite_sections(editor, (Rewrite){0}, WHERE_WITHIN)))
        return false;
    if (rewrite_sections(editor, (Rewrite){0}, WHERE_OUTSIDE) == 0)
        return true;
    if (!lock_traits[kind].readers_share)
        return error_at(editor->error, editor->within->key_place,
                        "\"%s\" is also taken outside `within`, and all its takers must use one algorithm",
                        editor->operand->text);
    if (old == kind)
        return true;
    if (lock_traits[old].readers_share &&
        rewrite_sections(editor, (Rewrite){.accepts = is_read_section}, WHERE_OUTSIDE) > 0)
        notes_add(editor->notes, editor->within->key_place,
                  "readers of \"%s\" outside `within` now take it as writers do", editor->operand->text);
    rewrite_sections(editor, (Rewrite){.replace = set_elision, .context = "false"}, WHERE_OUTSIDE);
    return true;
}

static bool is_unelided(const Rewrite *rewrite, const Node *step)
{
    (void)rewrite;
    return node_get(step, "elide");
}

static bool is_about_the_edit(const char *key)
{
    static const char *const keys[] = {"lock", "within", "source", "origin", "name", "description"};
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (strcmp(key, keys[i]) == 0)
            return true;
    return false;
}

bool edit_lock(Editor *editor)
{
    Node *declaration = find_lock(editor);
    LockKind old, kind;
    if (!declaration || !read_kind(editor, declaration, &old))
        return false;
    kind = old;
    if (!word_lock_kind(word_field(editor->edit, "kind"), &kind, editor->error) ||
        !confine(editor, old, kind))
        return false;
    if (node_get(editor->edit, "kind"))
        rewrite_sections(editor, (Rewrite){.accepts = is_unelided, .replace = set_elision, .context = "true"},
                         WHERE_WITHIN);
    const char *base = lock_traits[old].readers_share ? lock_traits[old].for_writers : lock_traits[old].name;
    if (lock_traits[kind].has_base && base)
        edit_put_text(editor, declaration, "base", base);
    size_t changed = 0;
    for (size_t i = 0; i < editor->edit->count; i++) {
        const Node *value = editor->edit->items[i];
        if (!is_about_the_edit(value->key)) {
            edit_put_copy(editor, declaration, value->key, value);
            changed++;
        }
    }
    return changed > 0 || error_at(editor->error, editor->edit->place,
                                   "this changes nothing; give the lock's new `kind`, as in `kind: mcs`");
}

bool edit_lock_check(Editor *editor)
{
    const Node *typed = word_field(editor->edit, "kind");
    const Node *declaration = node_get(edit_section(editor, "locks"), editor->operand->text);
    LockKind kind;
    if (!typed || !word_reads(node_get(declaration, "kind"), typed->text))
        return true;
    if (!read_kind(editor, declaration, &kind))
        return false;
    /* A transaction may write, so it needs no reader. */
    if (!lock_traits[kind].readers_share || lock_traits[kind].transactional ||
        rewrite_sections(editor, (Rewrite){.accepts = is_read_section}, WHERE_WITHIN) > 0)
        return true;
    const Node *allocators = edit_section(editor, "allocators");
    size_t uses = rewrite_sections(editor, (Rewrite){0}, WHERE_ANY);
    for (size_t i = 0; allocators && i < allocators->count; i++)
        uses += word_reads(node_get(allocators->items[i], "lock"), editor->operand->text);
    if (uses > 0 && lock_traits[kind].has_base)
        return error_at(
            editor->error, typed->place,
            "\"%s\" cannot be elided with %s: it has no read sections%s, and only readers skip the lock; "
            "mark those that could run together with `mode: read`",
            editor->operand->text, typed->text, editor->within ? " within these functions" : "");
    if (uses > 0)
        notes_add(editor->notes, typed->place,
                  "\"%s\" has no read sections, so as a %s it is still exclusive", editor->operand->text,
                  typed->text);
    return true;
}
