/* cache: remember what a function or a table's lookup found, for each connection, package, node or CPU. */
#include <ctype.h>
#include <string.h>

#include "model/edits/edit.h"

static const char *const function_verbs[] = {"call", NULL}, *const table_verbs[] = {"lookup", NULL};

static Node *try_cache_first(const Editor *editor, const Rewrite *rewrite, Node *step)
{
    const Node *on_hit = word_field(editor->edit, "on_hit");
    Node *cached = edit_new_step(editor, step, "cached", rewrite->context);
    edit_put_copy(editor, cached, "at", node_get(step, "at"));
    edit_put_steps(editor, cached, "do", step);
    if (on_hit && on_hit->kind != NODE_LIST) {
        Node *work = edit_new_step(editor, step, "compute", "");
        edit_put_copy(editor, work, "compute", on_hit);
        edit_put_steps(editor, cached, "on_hit", work);
    } else {
        edit_put_copy(editor, cached, "on_hit", on_hit);
    }
    return cached;
}

static Node *invalidate_after(const Editor *editor, const Rewrite *rewrite, Node *step)
{
    Node *block = edit_new_step(editor, step, "repeat", "1");
    node_append(editor->arena, edit_put_steps(editor, block, "do", step),
                edit_new_step(editor, step, "invalidate", rewrite->context));
    return block;
}

typedef struct {
    const Editor *editor;
    const char *cache;
    Nearest nearest;
    bool found;
} Invalidator;

static void invalidate_at_end(void *context, const Node *owner, Node *steps, bool is_entry)
{
    Invalidator *invalidator = context;
    const char *name = owner->key ? owner->key : node_get_text(owner, "name");
    bool is_hook = owner != steps && node_get(owner, "do") != steps;
    (void)is_entry;
    if (!name || is_hook)
        return;
    nearest_offer(&invalidator->nearest, name);
    if (strcmp(name, invalidator->nearest.typed) == 0) {
        node_append(invalidator->editor->arena, steps,
                    edit_new_step(invalidator->editor, steps, "invalidate", invalidator->cache));
        invalidator->found = true;
    }
}

static bool add_invalidator(const Editor *editor, const Node *name, const char *cache)
{
    if (!word_expect(name, "function, request or variable", editor->error))
        return false;
    Invalidator invalidator = {editor, cache, {.typed = name->text}, false};
    edit_visit_lists(editor, invalidate_at_end, &invalidator);
    if (invalidator.found)
        return true;
    if (!node_get(edit_section(editor, "data"), name->text)) {
        error_set(editor->error, ERROR_INPUT, name->place,
                  "no function, request, background work or variable is named \"%s\"", name->text);
        return nearest_suggest(&invalidator.nearest, editor->error);
    }
    NameMap one = {0};
    name_map_put(&one, name->text, 0);
    Rewrite updates = {.verbs = update_verbs, .names = &one, .replace = invalidate_after, .context = cache};
    edit_rewrite(editor, &updates, WHERE_ANY);
    name_map_free(&one);
    return true;
}

static bool is_lifetime(const Editor *editor, const Node *node)
{
    if (node->kind != NODE_SCALAR)
        return node->kind == NODE_MAP;
    if (node_get(edit_section(editor, "functions"), node->text) ||
        node_get(edit_section(editor, "requests"), node->text))
        return false;
    return isdigit((unsigned char)node->text[0]) || (node->text[0] && strchr("$(.-", node->text[0]));
}

static bool add_invalidation(const Editor *editor, Node *cache)
{
    const Node *causes = word_field(editor->edit, "invalidate");
    for (size_t i = 0; i < word_item_count(causes); i++) {
        const Node *cause = word_item(causes, i);
        if (is_lifetime(editor, cause))
            edit_put_copy(editor, cache, "lifetime", cause);
        else if (!add_invalidator(editor, cause, cache->key))
            return false;
    }
    return true;
}

bool edit_cache(Editor *editor)
{
    static const char *const sections[] = {"functions", "tables", NULL};
    const Node *lookup = edit_find(editor, editor->operand, sections, "function or table");
    if (!lookup)
        return false;
    bool is_table = lookup != node_get(edit_section(editor, "functions"), lookup->key);
    Node *cache = edit_declare(editor, "caches", arena_format(editor->arena, "%s (cache)", lookup->key));
    const Node *key = word_field(editor->edit, "key");
    edit_put_copy(editor, cache, "per", node_get(editor->edit, "per"));
    edit_put_copy(editor, cache, "key", key || !is_table ? key : node_get(lookup, "key"));
    edit_put_copy(editor, cache, "entries", word_field(editor->edit, "entries"));
    if (!node_get(cache, "key") && node_get(cache, "entries"))
        notes_add(
            editor->notes, node_get(editor->edit, "entries")->key_place,
            "`entries` does nothing without `key`: the cache remembers one answer, which suits every call");

    NameMap one = {0};
    name_map_put(&one, lookup->key, 0);
    Rewrite uses = {is_table ? table_verbs : function_verbs, &one, NULL, try_cache_first, cache->key, false};
    size_t matches = edit_rewrite(editor, &uses, WHERE_WITHIN);
    name_map_free(&one);
    if (matches == 0 && !editor->within)
        notes_add(editor->notes, editor->operand->place, "nothing uses \"%s\", so its cache does nothing",
                  lookup->key);
    return edit_expect_matches(editor, matches) && add_invalidation(editor, cache);
}
