/* batch: keep updates on the CPU and publish them now and then, as Linux's percpu_counter does.
 *
 * Naming a lock batches its whole sections, so that it too is only taken to publish. */
#include "model/edits/edit.h"
#include "model/schema/schema.h"

/* Works on the CPU's own tally, whose name the ticker shares so that all sites count together. */
static Node *publish_rarely(const Editor *editor, const Rewrite *rewrite, Node *step)
{
    const NameMap *tallies = rewrite->names;
    const char *name = schema_step_word(step)->text;
    const char *local = edit_section(editor, "data")->items[name_map_get(tallies, name)]->key;
    const Node *body = node_get(step, "do");
    Node *branch = edit_new_step(editor, step, "every", "");
    edit_put_copy(editor, branch, "every", node_get(editor->edit, "every"));
    edit_put_text(editor, branch, "ticker", local);
    edit_put_steps(editor, branch, "do", step);
    Node *otherwise = edit_put_steps(editor, branch, "else", edit_new_step(editor, step, "increment", local));
    for (size_t i = 0; body && i < body->count; i++)
        if (node_get(body->items[i], "compute"))
            node_append(editor->arena, otherwise, node_copy(editor->arena, body->items[i]));
    return branch;
}

static bool is_one_of(const Node *step, const char *const *verbs)
{
    while (*verbs && !node_get(step, *verbs))
        verbs++;
    return *verbs != NULL;
}

static bool can_be_batched(const Rewrite *rewrite, const Node *step)
{
    (void)rewrite;
    if (!node_get(step, "lock"))
        return true;
    const Node *body = node_get(step, "do");
    bool updates = false;
    for (size_t i = 0; body && i < body->count; i++) {
        if (!node_get(body->items[i], "compute") && !is_one_of(body->items[i], access_verbs))
            return false;
        updates = updates || is_one_of(body->items[i], update_verbs);
    }
    return updates;
}

static const char *const batched_verbs[] = {"lock", "write", "increment", "atomic", "cas", NULL};

static Node *note_name(const Editor *editor, const Rewrite *rewrite, Node *step)
{
    (void)editor;
    name_map_put((NameMap *)rewrite->context, schema_step_word(step)->text, 0);
    return step;
}

static bool check_updated(const Editor *editor, const NameMap *names)
{
    NameMap updated = {0}, used = {0};
    const Rewrite surveys[] = {{batched_verbs, names, can_be_batched, note_name, .context = &updated},
                               {access_verbs, names, NULL, note_name, .context = &used},
                               {section_verbs, names, NULL, note_name, .context = &used}};
    for (size_t i = 0; i < COUNT_OF(surveys); i++)
        edit_rewrite(editor, &surveys[i], WHERE_ANY);
    bool ok = true;
    for (size_t i = 0; ok && i < word_item_count(editor->operand); i++) {
        const Node *name = word_item(editor->operand, i);
        /* What an earlier edit has removed is no fault of this one. */
        if (name_map_get(&updated, name->text) == NAME_MISSING &&
            name_map_get(&used, name->text) != NAME_MISSING)
            ok = error_at(editor->error, name->place, "\"%s\" cannot be batched: %s", name->text,
                          node_get(edit_section(editor, "locks"), name->text)
                              ? "none of its `lock:` sections is just updates and private work"
                              : "nothing updates it");
    }
    name_map_free(&updated);
    name_map_free(&used);
    return ok;
}

static bool batch(const Editor *editor, NameMap *tallies)
{
    for (size_t i = 0; i < word_item_count(editor->operand); i++) {
        const Node *name = word_item(editor->operand, i);
        Node *tally = edit_declare(editor, "data", arena_format(editor->arena, "%s (local)", name->text));
        edit_put_text(editor, tally, "per", "cpu");
        name_map_put(tallies, name->text, edit_section(editor, "data")->count - 1);
    }
    /* An update in a batched section is published with that section, and not once in so many of those. */
    Rewrite rewrite = {batched_verbs, tallies, can_be_batched, publish_rarely, .whole = true};
    return edit_expect_matches(editor, edit_rewrite(editor, &rewrite, WHERE_WITHIN));
}

bool edit_batch(Editor *editor)
{
    static const char *const sections[] = {"data", "locks", NULL};
    NameMap tallies = {0};
    bool ok = edit_find_operands(editor, sections, "variable or lock", &tallies) &&
              check_updated(editor, &tallies) && batch(editor, &tallies);
    name_map_free(&tallies);
    return ok;
}
