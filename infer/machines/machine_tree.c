#include "infer/machines/machine_tree.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

#include "model/scenario/document.h"
#include "model/scenario/scenario.h"

enum { DIGITS = 4, NAME_LENGTH = 40 };

static Node *quantity_node(Arena *arena, double value, Unit unit)
{
    Text text = {0};
    quantity_write((Quantity){value, unit}, DIGITS, &text);
    Node *node = node_scalar(arena, text_string(&text));
    text_free(&text);
    return node;
}

static Node *count_node(Arena *arena, uint32_t count)
{
    return node_scalar(arena, arena_format(arena, "%u", count));
}

static Node *with_origin(Arena *arena, Node *value, Origin origin, const char *source)
{
    static const char *const names[] = {
        [ORIGIN_NONE] = "assumed", [ORIGIN_ASSUMED] = "assumed",     [ORIGIN_FITTED] = "fitted",
        [ORIGIN_TIMED] = "timed",  [ORIGIN_PUBLISHED] = "published", [ORIGIN_COUNTED] = "counted"};
    Node *figure = node_map(arena);
    node_put(arena, figure, "value", value);
    node_put(arena, figure, "origin", node_scalar(arena, names[origin]));
    node_put(arena, figure, "source", node_scalar(arena, source));
    return figure;
}

Node *machine_tree_new(Arena *arena, const char *name, const char *description)
{
    Node *tree = node_map(arena);
    node_put(arena, tree, "hotline", count_node(arena, FORMAT_VERSION));
    node_put(arena, tree, "name", node_scalar(arena, name));
    node_put(arena, tree, "description", node_scalar(arena, description));
    return tree;
}

static bool is_trade_word(const char *word, size_t length)
{
    static const char *const words[] = {"r", "tm", "cpu", "processor", "intel"};
    for (size_t i = 0; i < COUNT_OF(words); i++)
        if (strlen(words[i]) == length && strncasecmp(word, words[i], length) == 0)
            return true;
    return false;
}

const char *machine_tree_name(Arena *arena, const Topology *topology)
{
    char name[NAME_LENGTH + 1];
    size_t used = 0;
    for (const char *at = topology->model ? topology->model : ""; *at && *at != '@';) {
        size_t length = 0;
        while (isalnum((unsigned char)at[length]))
            length++;
        if (length && !is_trade_word(at, length) && used + length < NAME_LENGTH) {
            for (size_t i = 0; i < length; i++)
                name[used++] = (char)tolower((unsigned char)at[i]);
            name[used++] = '-';
        }
        at += length ? length : 1;
    }
    name[used] = '\0';
    return arena_format(arena, "%s%ucpu", used ? name : "machine-", topology->cpus);
}

const MachineParameter *machine_parameter_named(const char *name)
{
    for (size_t i = 0; i < machine_parameter_count; i++)
        if (strcmp(machine_parameters[i].name, name) == 0)
            return &machine_parameters[i];
    return NULL;
}

void machine_tree_put(Arena *arena, Node *tree, const char *name, Sourced figure)
{
    const MachineParameter *row = machine_parameter_named(name);
    if (!row || figure.origin == ORIGIN_NONE || !isfinite(figure.value))
        return;
    Node *value = quantity_node(arena, fmin(fmax(figure.value, row->least), row->most), row->unit);
    node_put(arena, tree, name, with_origin(arena, value, figure.origin, figure.source));
}

static Node *handoff_node(Arena *arena, const Tier *tier)
{
    if (!tier->matrix)
        return quantity_node(arena, tier->handoff.value, UNIT_TIME);
    Node *rows = node_list(arena);
    for (uint32_t from = 0; from < tier->side; from++) {
        Node *row = node_append(arena, rows, node_list(arena));
        for (uint32_t to = 0; to < tier->side; to++)
            node_append(arena, row, quantity_node(arena, tier->matrix[from * tier->side + to], UNIT_TIME));
    }
    return rows;
}

static Node *level_node(Arena *arena, const Tier *tier)
{
    Node *level = node_map(arena);
    node_put(arena, level, "name", node_scalar(arena, tier->name));
    node_put(arena, level, "cores", count_node(arena, tier->cores));
    node_put(arena, level, "handoff",
             with_origin(arena, handoff_node(arena, tier), tier->handoff.origin, tier->handoff.source));
    return level;
}

void machine_tree_put_topology(Arena *arena, Node *tree, const Topology *topology, const char *source)
{
    node_put(arena, tree, "source", node_scalar(arena, source));
    uint32_t line = topology->line_bytes;
    if (line >= 16 && line <= 1024 && (line & (line - 1)) == 0)
        node_put(arena, tree, "line", quantity_node(arena, line, UNIT_BYTES));
    Node *smt = count_node(arena, topology_smt(topology));
    node_put(arena, tree, "smt",
             topology->smt ? smt : with_origin(arena, smt, ORIGIN_ASSUMED, "the files do not tell"));
    node_delete(tree, "node");
    node_delete(tree, "package");
    if (topology->node_cores)
        node_put(arena, tree, "node", count_node(arena, topology->node_cores));
    if (topology->package_cores)
        node_put(arena, tree, "package", count_node(arena, topology->package_cores));
    Node *levels = node_put(arena, tree, "levels", node_list(arena));
    for (uint32_t i = 0; i < topology->tier_count; i++)
        node_append(arena, levels, level_node(arena, &topology->tiers[i]));
    machine_tree_put(arena, tree, "smt_handoff", topology->smt_handoff);
}

bool machine_tree_read(const Node *tree, Machine *machine, Error *error)
{
    Arena arena = {0};
    const Node *whole = node_get(tree, "extends") ? document_machine(&arena, tree, error) : tree;
    Evaluator *evaluator = evaluator_new(whole, NULL);
    bool read = whole && machine_read(whole, evaluator, machine, error);
    evaluator_free(evaluator);
    arena_free(&arena);
    return read;
}

static void assume(Arena *arena, Node *tree, const char *name, Node *value)
{
    if (!node_get(tree, name))
        node_put(arena, tree, name, with_origin(arena, value, ORIGIN_ASSUMED, "the default"));
}

/* What was measured or fitted on another machine is an assumption on this one. */
static Node *as_borrowed(Arena *arena, const Node *figure)
{
    Node *copy = node_copy(arena, figure);
    if (copy->kind != NODE_MAP)
        return with_origin(arena, copy, ORIGIN_ASSUMED, "as on its relatives");
    node_put(arena, copy, "origin", node_scalar(arena, "assumed"));
    return copy;
}

bool machine_tree_assume_rest(Arena *arena, Node *tree, Error *error)
{
    Machine machine;
    const Node *whole = document_machine(arena, tree, error);
    if (!whole || !machine_tree_read(whole, &machine, error))
        return false;
    assume(arena, tree, "line", quantity_node(arena, machine.line_bytes, UNIT_BYTES));
    assume(arena, tree, "package", count_node(arena, machine.package_cores));
    assume(arena, tree, "node", count_node(arena, machine.node_cores));
    for (size_t i = 0; i < machine_parameter_count; i++) {
        const MachineParameter *row = &machine_parameters[i];
        const Node *inherited = node_get(tree, row->name) ? NULL : node_get(whole, row->name);
        if (inherited)
            node_put(arena, tree, row->name, as_borrowed(arena, inherited));
        double value = *(const double *)((const char *)&machine + row->offset);
        assume(arena, tree, row->name,
               row->fallback ? node_scalar(arena, row->fallback) : quantity_node(arena, value, row->unit));
    }
    return true;
}
