#include "infer/emit/values.h"

#include <string.h>

enum { DIGITS = 3, SHARE_DIGITS = 4, WHOLE_DIGITS = 9 };

const char *emit_name(const char *name)
{
    return name && strcmp(name, "source") == 0 ? "source()" : name;
}

Node *emit_map(Arena *arena, Node *parent, const char *key)
{
    Node *map = node_get(parent, key);
    return map ? map : node_put(arena, parent, key, node_map(arena));
}

Node *emit_text(Arena *arena, Node *map, const char *key, const char *text)
{
    return text ? node_put(arena, map, key, node_scalar(arena, text)) : NULL;
}

static void write_constant(double value, Unit unit, bool is_share, Text *text)
{
    if (is_share)
        text_format(text, "%.*g%%", SHARE_DIGITS, 100 * value);
    else if (unit == UNIT_NUMBER)
        text_format(text, value >= 999.5 && value < 1e15 ? "%.0f" : "%.3g", value);
    else
        quantity_write((Quantity){value, unit}, unit == UNIT_BYTES ? WHOLE_DIGITS : DIGITS, text);
}

static int binding(const Term *term)
{
    static const int strengths[] = {[TERM_CONSTANT] = 3,   [TERM_PARAMETER] = 3, [TERM_SUM] = 1,
                                    [TERM_DIFFERENCE] = 1, [TERM_PRODUCT] = 2,   [TERM_QUOTIENT] = 2};
    return strengths[term->kind];
}

/* In brackets, if it binds less than `least`. */
static void write_term(const Term *term, int least, Text *text)
{
    static const char signs[] = {
        [TERM_SUM] = '+', [TERM_DIFFERENCE] = '-', [TERM_PRODUCT] = '*', [TERM_QUOTIENT] = '/'};
    if (term->kind == TERM_CONSTANT) {
        write_constant(term->middle, term->unit, term->is_share, text);
    } else if (term->kind == TERM_PARAMETER) {
        text_format(text, "$%s", term->name);
    } else {
        int own = binding(term);
        text_add(text, own < least ? "(" : "");
        write_term(term->left, own, text);
        text_format(text, " %c ", signs[term->kind]);
        write_term(term->right, own + (term->kind == TERM_DIFFERENCE || term->kind == TERM_QUOTIENT), text);
        text_add(text, own < least ? ")" : "");
    }
}

static Node *term_node(Arena *arena, const Term *term)
{
    Text text = {0};
    write_term(term, 0, &text);
    Node *node = node_scalar(arena, text_string(&text));
    text_free(&text);
    return node;
}

Node *emit_term(Arena *arena, Node *map, const char *key, const Term *term)
{
    if (!term)
        return NULL;
    Node *node = node_put(arena, map, key, term_node(arena, term));
    node->comment = term->note;
    return node;
}

Node *emit_pair(Arena *arena, const char *word, const Term *low, const Term *high)
{
    Node *map = node_map(arena), *ends = node_put(arena, map, word, node_list(arena));
    node_append(arena, ends, term_node(arena, low));
    node_append(arena, ends, term_node(arena, high));
    return map;
}

Node *emit_inference(Arena *arena, Inference inference)
{
    Term low = {.middle = inference.range.low, .unit = inference.unit, .is_share = inference.is_share},
         high = low;
    high.middle = inference.range.high;
    Node *node = term_node(arena, &low);
    if (strcmp(node->text, term_node(arena, &high)->text) == 0) {
        node->comment = draft_explain(arena, inference);
        return node;
    }
    if (inference.choices) {
        node = node_map(arena);
        Node *list = node_put(arena, node, "one_of", node_list(arena));
        for (size_t i = 0; i < inference.choice_count; i++) {
            low.middle = inference.choices[i];
            node_append(arena, list, term_node(arena, &low));
        }
    } else {
        node = emit_pair(arena, "between", &low, &high);
    }
    emit_text(arena, node, "source", draft_explain(arena, inference));
    return node;
}

static Node *amount_node(Arena *arena, const DraftStep *step)
{
    if (step->variation == VARIES_NOT)
        return term_node(arena, step->amount);
    Node *map = node_map(arena);
    node_put(arena, map, step->variation == VARIES_EXPONENTIALLY ? "exponential" : "lognormal",
             term_node(arena, step->amount));
    if (step->sigma)
        node_put(arena, map, "sigma", term_node(arena, step->sigma));
    return map;
}

Node *emit_steps(Arena *arena, Node *list, const DraftSteps *steps)
{
    static const char *const words[] = {
        [DRAFT_COMPUTE] = "compute", [DRAFT_SLEEP] = "sleep",         [DRAFT_READ] = "read",
        [DRAFT_WRITE] = "write",     [DRAFT_INCREMENT] = "increment", [DRAFT_ATOMIC] = "atomic",
        [DRAFT_CAS] = "cas",         [DRAFT_SECTION] = "lock",        [DRAFT_CALL] = "call",
        [DRAFT_REPEAT] = "repeat",   [DRAFT_CHANCE] = "chance",       [DRAFT_EVERY] = "every",
        [DRAFT_IF_FREE] = "if_free"};
    for (const DraftStep *step = steps->first; step; step = step->next) {
        Node *map = node_append(arena, list, node_map(arena));
        node_put(arena, map, words[step->verb],
                 step->amount ? amount_node(arena, step) : node_scalar(arena, emit_name(step->name)));
        emit_text(arena, map, "mode", step->is_shared ? "read" : NULL);
        emit_text(arena, map, "at", step->at);
        if (step->body.first || step->verb == DRAFT_SECTION || step->verb == DRAFT_REPEAT ||
            step->verb == DRAFT_IF_FREE)
            emit_steps(arena, node_put(arena, map, "do", node_list(arena)), &step->body);
        if (step->otherwise.first)
            emit_steps(arena, node_put(arena, map, "else", node_list(arena)), &step->otherwise);
    }
    return list;
}

static void add_level(Arena *arena, Node *levels, const char *name, uint32_t cores, Inference handoff)
{
    Node *level = node_append(arena, levels, node_map(arena));
    emit_text(arena, level, "name", name);
    emit_term(arena, level, "cores", term_number(arena, cores));
    node_put(arena, level, "handoff", emit_inference(arena, handoff));
}

Node *emit_plain_machine(Arena *arena, uint32_t cores, uint32_t packages, Inference near, Inference far)
{
    Node *tree = node_map(arena);
    emit_text(arena, tree, "name", "assumed");
    Node *levels = node_put(arena, tree, "levels", node_list(arena));
    add_level(arena, levels, "package", cores, near);
    add_level(arena, levels, "system", cores * packages, far);
    return tree;
}
