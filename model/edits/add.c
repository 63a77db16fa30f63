/* add: new steps or work, in each request, function or hold, or after each use of something. A share adds
 * that much more of what is there. */
#include "base/hash.h"
#include "model/edits/change.h"
#include "model/edits/edit.h"

static const char *const call_verbs[] = {"call", NULL}, *const hold_verbs[] = {"lock", NULL};
static const char *const use_verbs[] = {"read", "write", "increment", "atomic", "cas", "lock", NULL};

typedef struct {
    const Editor *editor;
    const char *turns;    /* of what is there, if a share is added; else NULL */
    const NameMap *names; /* under `to`; or NULL, for every request */
    size_t matches;
} Addition;

bool change_adds_share(const Node *root, const Node *edit)
{
    const Node *added = node_get(edit, "add");
    Evaluator *evaluator = evaluator_new(root, NULL);
    Quantity typed;
    Error ignored;
    bool is_share = added && added->kind != NODE_LIST &&
                    evaluate_quantity(evaluator, added, &typed, &ignored) && typed.unit == UNIT_NUMBER;
    evaluator_free(evaluator);
    return is_share;
}

/* So that each place makes draws of its own. */
static void renumber(Node *node, uint64_t salt)
{
    node->id = hash_mix(salt, node->id);
    for (size_t i = 0; i < node->count; i++)
        renumber(node->items[i], hash_mix(salt, i));
}

static Node *repeated(const Editor *editor, const Node *place, const Node *times, Node *steps)
{
    Node *loop = edit_new_step(editor, place, "repeat", "1");
    edit_put_copy(editor, loop, "repeat", times);
    node_put(editor->arena, loop, "do", steps);
    return loop;
}

static Node *list_of(const Editor *editor, Node *step)
{
    Node *list = node_new(editor->arena, NODE_LIST, step->place);
    node_append(editor->arena, list, step);
    return list;
}

static Node *new_steps(const Editor *editor, const Node *place)
{
    Node *steps = node_copy(editor->arena, editor->operand);
    if (steps->kind != NODE_LIST) {
        Node *work = edit_new_step(editor, editor->edit, "compute", "");
        edit_put_copy(editor, work, "compute", editor->operand);
        steps = list_of(editor, work);
    }
    Node *added = repeated(editor, editor->edit, word_field(editor->edit, "times"), steps);
    renumber(added, hash_text(place->id, edit_label(editor)));
    return added;
}

static Node *more_of(const Addition *addition, const Node *place, Node *steps)
{
    const Editor *editor = addition->editor;
    Node *loop = repeated(editor, place, node_scalar(editor->arena, addition->turns), steps);
    loop->id = hash_text(loop->id, edit_label(editor));
    return loop;
}

static Node *add_after(const Editor *editor, const Rewrite *rewrite, Node *step)
{
    const Addition *addition = rewrite->context;
    Node *steps = list_of(editor, step);
    if (addition->turns)
        return more_of(addition, step, steps);
    node_append(editor->arena, steps, new_steps(editor, step));
    return repeated(editor, step, NULL, steps);
}

/* To the `do` of a hold or a call. */
static Node *add_inside(const Editor *editor, const Rewrite *rewrite, Node *step)
{
    const Addition *addition = rewrite->context;
    if (addition->turns && node_get(step, "call"))
        return add_after(editor, rewrite, step);
    Node *body = node_get(step, "do");
    if (!body || body->kind != NODE_LIST)
        body = edit_put_steps(editor, step, "do", NULL);
    if (addition->turns)
        edit_put_steps(editor, step, "do", more_of(addition, step, body));
    else
        node_append(editor->arena, body, new_steps(editor, step));
    return step;
}

/* A simulated request may stand for more or less than one real call. */
static void add_to_request(void *context, const Node *owner, Node *steps, bool is_entry)
{
    Addition *addition = context;
    const Editor *editor = addition->editor;
    if (!is_entry || !owner->key || node_get(edit_section(editor, "requests"), owner->key) != owner ||
        steps->kind != NODE_LIST ||
        (addition->names && name_map_get(addition->names, owner->key) == NAME_MISSING))
        return;
    addition->matches++;
    if (addition->turns) {
        Node *loop = more_of(addition, steps, node_copy(editor->arena, steps));
        steps->count = 0;
        node_append(editor->arena, steps, loop);
        return;
    }
    Node *added = list_of(editor, new_steps(editor, steps));
    node_append(editor->arena, steps, repeated(editor, steps, edit_section(editor, "counts_as"), added));
}

static bool calls_a_function(const Rewrite *rewrite, const Node *step)
{
    const Addition *addition = rewrite->context;
    return edit_means_function(addition->editor, node_get_text(step, "call"));
}

/* `editor` has the names as its operand. */
static bool add_at(const Editor *editor, Addition *addition, bool is_after)
{
    static const char *const holders[] = {"locks", "functions", "requests", NULL};
    static const char *const objects[] = {"data", "locks", NULL};
    const Editor *adding = addition->editor;
    NameMap names = {0};
    bool ok = edit_find_operands(editor, is_after ? objects : holders,
                                 is_after ? "variable or lock" : "lock, function or request", &names) &&
              edit_nest_sections(editor, &names);
    /* What is inside something that is repeated is repeated with it. */
    bool whole = addition->turns != NULL;
    addition->names = &names;
    if (ok && is_after) {
        addition->matches += edit_rewrite(
            adding, &(Rewrite){use_verbs, &names, NULL, add_after, addition, whole}, WHERE_WITHIN);
    } else if (ok) {
        const Rewrite rewrites[] = {{hold_verbs, &names, NULL, add_inside, addition, whole},
                                    {call_verbs, &names, calls_a_function, add_inside, addition, whole}};
        for (size_t i = 0; i < COUNT_OF(rewrites); i++)
            addition->matches += edit_rewrite(adding, &rewrites[i], WHERE_WITHIN);
        edit_visit_lists(adding, add_to_request, addition);
    }
    addition->names = NULL;
    name_map_free(&names);
    return ok;
}

static bool declare_new(const Editor *editor, const char *section)
{
    const Node *declarations = word_field(editor->edit, section);
    for (size_t i = 0; declarations && i < declarations->count; i++) {
        const Node *declared = declarations->items[i];
        if (!edit_means_function(editor, declared->key))
            return error_at(editor->error, declared->key_place,
                            "\"%s\" is declared already; the added steps can use it as it is", declared->key);
        Node *declaration = edit_declare(editor, section, declared->key);
        for (size_t k = 0; k < declared->count; k++)
            edit_put_copy(editor, declaration, declared->items[k]->key, declared->items[k]);
    }
    return true;
}

bool edit_add(Editor *editor)
{
    const Node *to = word_field(editor->edit, "to"), *after = word_field(editor->edit, "after");
    const Node *times = word_field(editor->edit, "times");
    if (to && after)
        return error_at(editor->error, after->key_place, "give `to` or `after`; for both, write two edits");
    if (editor->within && !to && !after)
        return error_at(editor->error, editor->within->key_place,
                        "`within` confines `to` or `after`; to add to these functions, name them under `to`");
    Addition addition = {.editor = editor};
    if (change_adds_share(editor->scenario->root, editor->edit)) {
        if (times)
            return error_at(editor->error, times->key_place,
                            "`times` is for steps or a duration, and this adds a share");
        addition.turns = arena_format(editor->arena, "1 + $%s", edit_parameter(editor, "add"));
    }
    Editor placing = *editor;
    placing.operand = to ? to : after;
    if (!placing.operand)
        edit_visit_lists(editor, add_to_request, &addition);
    else if (word_item_count(placing.operand) == 0)
        return error_at(editor->error, placing.operand->place, "`%s` names nothing", placing.operand->key);
    else if (!add_at(&placing, &addition, after != NULL))
        return false;
    return declare_new(editor, "data") && declare_new(editor, "locks") &&
           edit_expect_matches(editor, addition.matches);
}
