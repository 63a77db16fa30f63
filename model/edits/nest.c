/* Writing `acquire` and `release` as a `lock` step, for the edits that need a section in one piece. */
#include "model/edits/edit.h"

typedef struct {
    const Editor *editor;
    const NameMap *names;
} SectionNesting;

static bool is_kept(const Node *item, const void *context)
{
    return item != context;
}

/* The steps keep their ids, and so their random draws. */
static void nest(const Editor *editor, Node *steps, size_t opening, size_t closing)
{
    const Node *acquire = steps->items[opening];
    Node *section = node_new(editor->arena, NODE_MAP, acquire->place), *gap = steps->items[closing];
    section->id = acquire->id;
    for (size_t i = 0; i < acquire->count; i++) {
        const char *key = acquire->items[i]->key;
        edit_put_copy(editor, section, strcmp(key, "acquire") == 0 ? "lock" : key, acquire->items[i]);
    }
    Node *body = edit_put_steps(editor, section, "do", NULL);
    for (size_t i = opening + 1; i < closing; i++) {
        node_append(editor->arena, body, steps->items[i]);
        steps->items[i] = gap;
    }
    steps->items[opening] = section;
    node_filter(steps, is_kept, gap);
}

static void nest_below(const SectionNesting *nesting, Node *node)
{
    for (size_t i = 0; i < node->count; i++) {
        const char *lock = node->kind == NODE_LIST ? node_get_text(node->items[i], "acquire") : NULL;
        if (lock && name_map_get(nesting->names, lock) != NAME_MISSING) {
            size_t closing = i + 1;
            while (closing < node->count && !word_reads(node_get(node->items[closing], "release"), lock))
                closing++;
            if (closing < node->count)
                nest(nesting->editor, node, i, closing);
        }
        nest_below(nesting, node->items[i]);
    }
}

static void nest_owned(void *nesting, const Node *owner, Node *steps, bool is_entry)
{
    (void)owner;
    (void)is_entry;
    nest_below(nesting, steps);
}

static void note_allocators(const Editor *editor, const NameMap *names)
{
    const Node *allocators = edit_section(editor, "allocators");
    for (size_t i = 0; allocators && !editor->within && i < allocators->count; i++) {
        const char *lock = node_get_text(allocators->items[i], "lock");
        if (lock && name_map_get(names, lock) != NAME_MISSING)
            notes_add(editor->notes, editor->edit->place,
                      "`%s` leaves alone the holds that allocator \"%s\" makes itself; `set` its `batch` or "
                      "`per_item` for those",
                      editor->word, allocators->items[i]->key);
    }
}

bool edit_nest_sections(const Editor *editor, const NameMap *names)
{
    static const char *const verbs[] = {"acquire", NULL};
    edit_visit_lists(editor, nest_owned, &(SectionNesting){editor, names});
    note_allocators(editor, names);
    return edit_rewrite(editor, &(Rewrite){.verbs = verbs, .names = names}, WHERE_WITHIN) == 0 ||
           error_at(editor->error, editor->operand->place,
                    "`%s` needs each section in one piece, but one is acquired in one list of steps and "
                    "released in another; write it as a `lock:` step, or leave it out with `within`",
                    editor->word);
}
