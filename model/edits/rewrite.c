/* Replacing the steps that an edit is about, wherever `within` lets it.
 *
 * A function that is called both from within and from outside keeps both forms of a step, under `inside`. */
#include <stdlib.h>

#include "base/hash.h"
#include "model/edits/edit.h"

const char *const access_verbs[] = {"read", "write", "increment", "atomic", "cas", NULL};
const char *const update_verbs[] = {"write", "increment", "atomic", "cas", NULL};
const char *const section_verbs[] = {"lock", "acquire", NULL};
const char *const lock_verbs[] = {"lock", "acquire", "release", "if_free", NULL};

static const char *const block_keys[] = {"do", "else", "on_hit"};
static const char *const hook_keys[] = {"on_refill",  "on_drain",   "on_queue", "on_work",
                                        "on_arrival", "on_dequeue", "on_reply", "on_idle"};

static void visit_owner(const Node *owner, bool is_entry, ListVisitor *visit, void *context)
{
    if (node_get(owner, "do"))
        visit(context, owner, node_get(owner, "do"), is_entry);
    for (size_t i = 0; i < COUNT_OF(hook_keys); i++)
        if (node_get(owner, hook_keys[i]))
            visit(context, owner, node_get(owner, hook_keys[i]), is_entry);
}

static void visit_owners(const Node *owners, bool is_entry, ListVisitor *visit, void *context)
{
    for (size_t i = 0; owners && i < owners->count; i++)
        if (owners->items[i]->kind == NODE_LIST)
            visit(context, owners->items[i], owners->items[i], is_entry);
        else
            visit_owner(owners->items[i], is_entry, visit, context);
}

void edit_visit_lists(const Editor *editor, ListVisitor *visit, void *context)
{
    const Node *load = edit_section(editor, "load");
    visit_owners(edit_section(editor, "functions"), false, visit, context);
    visit_owners(edit_section(editor, "allocators"), false, visit, context);
    visit_owners(edit_section(editor, "queues"), false, visit, context);
    visit_owners(edit_section(editor, "requests"), true, visit, context);
    visit_owners(edit_section(editor, "background"), true, visit, context);
    visit_owner(edit_section(editor, "server"), true, visit, context);
    for (size_t i = 0; i < word_item_count(load); i++)
        visit_owners(node_get(word_item(load, i), "background"), true, visit, context);
}

/* The owners of steps that can be reached from some others. */
typedef struct {
    const Editor *editor;
    Arena arena;
    NameMap seen; /* by address */
    const Node **owners;
    size_t count;
    const NameMap *barrier; /* owners that are not entered; may be NULL */
} Reach;

static const char *label_of(Arena *arena, const Node *owner)
{
    return arena_format(arena, "%p", (const void *)owner);
}

static bool reaches(Reach *reach, const NameMap *owners, const Node *owner)
{
    return owners && name_map_get(owners, label_of(&reach->arena, owner)) != NAME_MISSING;
}

static void reach_add(Reach *reach, const Node *owner)
{
    if (!owner || reaches(reach, &reach->seen, owner) || reaches(reach, reach->barrier, owner))
        return;
    name_map_put(&reach->seen, label_of(&reach->arena, owner), 0);
    reach->owners = array_grow(&reach->arena, reach->owners, reach->count, sizeof(const Node *));
    reach->owners[reach->count++] = owner;
}

/* Whether a step calls a function that `within` names, and brings steps of its own. */
static bool enters_within(const Editor *editor, const Node *step)
{
    const Node *function = node_get(step, "do") ? node_get(step, "call") : NULL;
    for (size_t i = 0; function && i < word_item_count(editor->within); i++)
        if (word_reads(function, word_item(editor->within, i)->text))
            return true;
    return false;
}

static void reach_callees(Reach *reach, const Node *node)
{
    if (reach->barrier && enters_within(reach->editor, node))
        return;
    static const char *const edges[][2] = {
        {"call", "functions"}, {"allocate", "allocators"}, {"free", "allocators"}, {"defer", "queues"}};
    for (size_t i = 0; node->kind == NODE_MAP && i < COUNT_OF(edges); i++) {
        const char *name = node_get_text(node, edges[i][0]);
        if (name)
            reach_add(reach, node_get(edit_section(reach->editor, edges[i][1]), name));
    }
    for (size_t i = 0; i < node->count; i++)
        reach_callees(reach, node->items[i]);
}

static void reach_close(Reach *reach)
{
    for (size_t i = 0; i < reach->count; i++)
        reach_callees(reach, reach->owners[i]);
}

static void reach_entry(void *reach, const Node *owner, Node *steps, bool is_entry)
{
    (void)steps;
    if (is_entry)
        reach_add(reach, owner);
}

static void reach_free(Reach *reach)
{
    name_map_free(&reach->seen);
    arena_free(&reach->arena);
}

typedef struct {
    const Editor *editor;
    const Rewrite *rewrite;
    Where where;
    Reach inside, outside;
    bool is_inside, is_outside; /* from which sides the steps being visited are reached */
    size_t matches;
} StepWalk;

static bool matches(const Rewrite *rewrite, const Node *step)
{
    for (size_t i = 0; rewrite->verbs[i]; i++) {
        const char *name = node_get_text(step, rewrite->verbs[i]);
        if (name && name_map_get(rewrite->names, name) != NAME_MISSING)
            return !rewrite->accepts || rewrite->accepts(rewrite, step);
    }
    return false;
}

static Node *replace(StepWalk *walk, Node *step)
{
    const Editor *editor = walk->editor;
    walk->matches++;
    if (!walk->rewrite->replace)
        return step;
    if (walk->where == WHERE_ANY || !(walk->is_inside && walk->is_outside))
        return walk->rewrite->replace(editor, walk->rewrite, step);
    Node *changed = walk->rewrite->replace(editor, walk->rewrite, node_copy(editor->arena, step));
    Node *branch = edit_new_step(editor, step, "inside", "");
    edit_put_copy(editor, branch, "inside", editor->within);
    edit_put_steps(editor, branch, "do", walk->where == WHERE_WITHIN ? changed : step);
    edit_put_steps(editor, branch, "else", walk->where == WHERE_WITHIN ? step : changed);
    return branch;
}

static void rewrite_list(StepWalk *walk, Node *steps)
{
    for (size_t i = 0; steps && steps->kind == NODE_LIST && i < steps->count; i++) {
        Node *step = steps->items[i];
        bool was_inside = walk->is_inside, was_outside = walk->is_outside;
        bool is_meant = walk->where == WHERE_ANY || (walk->where == WHERE_WITHIN ? was_inside : was_outside);
        bool match = is_meant && matches(walk->rewrite, step);
        if (enters_within(walk->editor, step)) {
            walk->is_inside = true;
            walk->is_outside = false;
        }
        for (size_t key = 0; !(match && walk->rewrite->whole) && key < COUNT_OF(block_keys); key++)
            rewrite_list(walk, node_get(step, block_keys[key]));
        walk->is_inside = was_inside;
        walk->is_outside = was_outside;
        if (match)
            steps->items[i] = replace(walk, step);
    }
}

static void rewrite_owned(void *context, const Node *owner, Node *steps, bool is_entry)
{
    (void)is_entry;
    StepWalk *walk = context;
    if (walk->where != WHERE_ANY) {
        walk->is_inside = reaches(&walk->inside, &walk->inside.seen, owner);
        walk->is_outside = reaches(&walk->outside, &walk->outside.seen, owner);
    }
    rewrite_list(walk, steps);
}

static void reach_named(Reach *reach)
{
    const Editor *editor = reach->editor;
    for (size_t i = 0; i < word_item_count(editor->within); i++) {
        const char *name = word_item(editor->within, i)->text;
        reach_add(reach, node_get(edit_section(editor, "functions"), name));
        reach_add(reach, node_get(edit_section(editor, "requests"), name));
    }
}

static void reach_brought_steps(Reach *reach, const Node *node)
{
    if (enters_within(reach->editor, node))
        reach_callees(reach, node);
    else
        for (size_t i = 0; i < node->count; i++)
            reach_brought_steps(reach, node->items[i]);
}

size_t edit_rewrite(const Editor *editor, const Rewrite *rewrite, Where where)
{
    if (!editor->within && where == WHERE_OUTSIDE)
        return 0;
    Reach named = {.editor = editor};
    StepWalk walk = {.editor = editor,
                     .rewrite = rewrite,
                     .where = editor->within ? where : WHERE_ANY,
                     .inside = {.editor = editor},
                     .outside = {.editor = editor, .barrier = &named.seen}};
    if (walk.where != WHERE_ANY) {
        reach_named(&named);
        reach_named(&walk.inside);
        reach_brought_steps(&walk.inside, editor->scenario->root);
        reach_close(&walk.inside);
        edit_visit_lists(editor, reach_entry, &walk.outside);
        reach_close(&walk.outside);
    }
    edit_visit_lists(editor, rewrite_owned, &walk);
    reach_free(&named);
    reach_free(&walk.inside);
    reach_free(&walk.outside);
    return walk.matches;
}

bool edit_expect_matches(const Editor *editor, size_t matches)
{
    if (matches > 0 || !editor->within)
        return true;
    return error_at(editor->error, editor->within->place,
                    "this `%s` would do nothing: no step that it applies to runs within \"%s\"%s",
                    editor->word, word_item(editor->within, 0)->text,
                    word_item_count(editor->within) > 1 ? " or the others" : "");
}

Node *edit_new_step(const Editor *editor, const Node *old, const char *word, const char *text)
{
    Node *step = node_new(editor->arena, NODE_MAP, old->place);
    step->id = hash_text(old->id, word);
    edit_put_text(editor, step, word, text);
    return step;
}

Node *edit_put_steps(const Editor *editor, Node *map, const char *key, Node *step)
{
    Node *list = node_put(editor->arena, map, key, node_new(editor->arena, NODE_LIST, map->place));
    if (step)
        node_append(editor->arena, list, step);
    return list;
}

Node *edit_keep_body(const Editor *editor, const Rewrite *rewrite, Node *step)
{
    (void)rewrite;
    Node *block = edit_new_step(editor, step, "repeat", "1");
    edit_put_copy(editor, block, "name", node_get(step, "name"));
    if (node_get(step, "do"))
        node_put(editor->arena, block, "do", node_get(step, "do"));
    else
        edit_put_steps(editor, block, "do", NULL);
    return block;
}

Node *edit_by_chance(const Editor *editor, const Node *chance, Node *changed, Node *old)
{
    Node *branch = edit_new_step(editor, old, "chance", "");
    branch->id = hash_text(branch->id, edit_label(editor));
    edit_put_copy(editor, branch, "chance", chance);
    edit_put_steps(editor, branch, "do", changed);
    edit_put_steps(editor, branch, "else", old);
    return branch;
}

bool edit_is_exclusive(const Rewrite *rewrite, const Node *step)
{
    (void)rewrite;
    return !word_reads(node_get(step, "mode"), "read");
}
