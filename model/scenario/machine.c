#include "model/scenario/machine.h"

#include <math.h>
#include <string.h>

#include "base/unicode.h"
#include "model/scenario/machine_parameters.h"

enum { DEFAULT_LINE = 64, SMALLEST_LINE = 8, LARGEST_LINE = 4096, MOST_SIBLINGS = 16 };

static const double usual_smt_handoff = 8e-9, longest_handoff = 1;

#define FIGURE_ROW(name, unit, fallback, least, most, off, help)                                             \
    {#name, unit, offsetof(Machine, name), fallback, least, most, off, help},
const MachineParameter machine_parameters[] = {MACHINE_PARAMETERS(FIGURE_ROW)};
const size_t machine_parameter_count = COUNT_OF(machine_parameters);

static bool out_of_range(const Node *node, Quantity value, double least, double most, Error *error)
{
    Text words = {0};
    quantity_write(value, 6, &words);
    text_add(&words, ", and must be from ");
    quantity_write((Quantity){least, value.unit}, 6, &words);
    text_add(&words, " to ");
    quantity_write((Quantity){most, value.unit}, 6, &words);
    error_set(error, ERROR_INPUT, node->place, "%s is %s", node->key ? node->key : "a hand-off", words.bytes);
    text_free(&words);
    return false;
}

static const Node *unwrap(const Node *node)
{
    while (node_get(node, "value"))
        node = node_get(node, "value");
    return node;
}

/* The ends of a range are checked too, so that no draw from it can fail later. */
static bool read_within(Evaluator *evaluator, const Node *node, Unit unit, double least, double most,
                        double *value, Error *error)
{
    if (!evaluate(evaluator, node, unit, value, error))
        return false;
    const Node *ends = node_get(unwrap(node), "between");
    ends = ends ? ends : node_get(unwrap(node), "one_of");
    size_t count = ends ? ends->count : 0;
    for (size_t i = 0; i <= count; i++) {
        double tried = *value;
        if (i < count && !evaluate(evaluator, ends->items[i], unit, &tried, error))
            return false;
        if (tried < least || tried > most)
            return out_of_range(node, (Quantity){tried, unit}, least, most, error);
    }
    return true;
}

static bool read_figure(const Node *node, const MachineParameter *figure, Evaluator *evaluator,
                        Machine *machine, Error *error)
{
    Node fallback = {.kind = NODE_SCALAR, .text = figure->fallback, .key = figure->name};
    const Node *typed = node_get(node, figure->name);
    double *value = (double *)((char *)machine + figure->offset);
    return (!typed && !figure->fallback) || read_within(evaluator, typed ? typed : &fallback, figure->unit,
                                                        figure->least, figure->most, value, error);
}

static bool read_matrix(const Node *rows, uint32_t side, Evaluator *evaluator, Machine *machine, Level *level,
                        Error *error)
{
    if (rows->count != side || side < 2)
        return error_at(error, rows->place,
                        "the matrix has %zu rows, but \"%s\" holds %u of the level below; it needs a row and "
                        "a column for each, and two or more",
                        rows->count, level->name, side);
    for (const Level *below = machine->levels; below < level; below++)
        level->first_cell += below->side * below->side;
    if (side > MACHINE_MATRIX_SIDE || level->first_cell + side * side > MACHINE_MATRIX_CELLS)
        return error_at(error, rows->place,
                        "the matrix is beyond the limit of %d rows, or of %d cells in all; add a level",
                        MACHINE_MATRIX_SIDE, MACHINE_MATRIX_CELLS);
    level->side = side;
    double sum = 0;
    for (uint32_t from = 0; from < side; from++) {
        const Node *row = rows->items[from];
        if (row->kind != NODE_LIST || row->count != side)
            return error_at(error, row->place, "each row of this matrix needs %u hand-offs", side);
        for (uint32_t to = 0; to < side; to++) {
            double *cell = &machine->matrix[level->first_cell + from * side + to];
            const Node *typed = row->items[to];
            bool is_blank = from == to && typed->kind == NODE_SCALAR && strcmp(typed->text, "-") == 0;
            if (!is_blank && !read_within(evaluator, typed, UNIT_TIME, 0, longest_handoff, cell, error))
                return false;
            sum += from == to ? 0 : *cell;
        }
    }
    level->handoff = sum / (side * (side - 1));
    return true;
}

static const Level *find_level(const Machine *machine, const char *name)
{
    for (uint32_t i = 0; i < machine->level_count; i++)
        if (strcmp(machine->levels[i].name, name) == 0)
            return &machine->levels[i];
    return NULL;
}

static bool read_level_name(const Node *name, const Machine *machine, Level *level, Error *error)
{
    static const char *const scopes[] = {"cpu", "thread", "pool", "connection", "client", "global"};
    for (size_t i = 0; i < COUNT_OF(scopes); i++)
        if (strcmp(name->text, scopes[i]) == 0)
            return error_at(error, name->place, "\"%s\" is already a scope; give the level another name",
                            name->text);
    if (find_level(machine, name->text))
        return error_at(error, name->place, "two levels are named \"%s\"; rename one", name->text);
    size_t length = strlen(name->text);
    if (length == 0 || length >= sizeof level->name)
        return error_at(error, name->place, "a level's name must be 1 to %zu bytes long",
                        sizeof level->name - 1);
    memcpy(level->name, name->text, length);
    return true;
}

static bool read_level(const Node *node, Evaluator *evaluator, Machine *machine, Error *error)
{
    Level *level = &machine->levels[machine->level_count];
    const Node *cores = node_get(node, "cores"), *handoff = node_get(node, "handoff");
    if (!node_get_text(node, "name") || !cores || !handoff)
        return error_at(error, node->place, "a level needs `name`, `cores` and `handoff`");
    if (!read_level_name(node_get(node, "name"), machine, level, error) ||
        !evaluate_count(evaluator, cores, 1, UINT32_MAX, &level->cores, error))
        return false;
    if ((uint64_t)level->cores * machine->smt > LIMIT_CPUS)
        return error_at(error, cores->place, "%u cores with smt %u are above the limit of %d CPUs",
                        level->cores, machine->smt, LIMIT_CPUS);
    uint32_t below = machine->level_count ? level[-1].cores : 1;
    if (level->cores % below)
        return error_at(error, cores->place,
                        "the levels do not nest: %u cores are no multiple of the %u in \"%s\"; list levels "
                        "innermost first, each with all the cores of one group",
                        level->cores, below, level[-1].name);
    machine->level_count++;
    if (node_get(node, "interval") && !read_within(evaluator, node_get(node, "interval"), UNIT_TIME, 0,
                                                   longest_handoff, &level->interval, error))
        return false;
    if (unwrap(handoff)->kind == NODE_LIST)
        return read_matrix(unwrap(handoff), level->cores / below, evaluator, machine, level, error);
    return read_within(evaluator, handoff, UNIT_TIME, 0, longest_handoff, &level->handoff, error);
}

static bool read_levels(const Node *node, Evaluator *evaluator, Machine *machine, Error *error)
{
    const Node *levels = node_get(node, "levels");
    if (!levels || levels->kind != NODE_LIST || levels->count == 0)
        return error_at(error, (levels ? levels : node)->place,
                        "a machine needs `levels`, such as [{name: package, cores: 8, handoff: 50ns}]");
    if (levels->count > LIMIT_LEVELS)
        return error_at(error, levels->place, "%zu levels are above the limit of %d", levels->count,
                        LIMIT_LEVELS);
    for (size_t i = 0; i < levels->count; i++)
        if (!read_level(levels->items[i], evaluator, machine, error))
            return false;
    return true;
}

/* Leaves 0 if the machine does not say. */
static bool read_scope(const Node *node, const char *scope, Evaluator *evaluator, const Machine *machine,
                       uint32_t *cores, Error *error)
{
    const Level *level = find_level(machine, scope);
    const Node *typed = node_get(node, scope);
    uint32_t all = machine->levels[machine->level_count - 1].cores;
    *cores = level ? level->cores : 0;
    if (!evaluate_count(evaluator, typed, 1, LIMIT_CPUS, cores, error))
        return false;
    if (typed && level && *cores != level->cores)
        return error_at(error, typed->place,
                        "`%s` says %u cores, but the level of that name has %u; remove it", scope, *cores,
                        level->cores);
    return !typed || all % *cores == 0 ||
           error_at(error, typed->place, "`%s` is the cores in each, and %u does not divide the machine's %u",
                    scope, *cores, all);
}

static bool read_scopes(const Node *node, Evaluator *evaluator, Machine *machine, Error *error)
{
    uint32_t in_node, in_package, first = machine->levels[0].cores;
    if (!read_scope(node, "node", evaluator, machine, &in_node, error) ||
        !read_scope(node, "package", evaluator, machine, &in_package, error))
        return false;
    machine->node_cores = in_node ? in_node : in_package ? in_package : first;
    machine->package_cores = in_package ? in_package : machine->node_cores;
    return true;
}

static bool read_line_size(const Node *typed, Evaluator *evaluator, Machine *machine, Error *error)
{
    double bytes = DEFAULT_LINE;
    if (typed && !read_within(evaluator, typed, UNIT_BYTES, SMALLEST_LINE, LARGEST_LINE, &bytes, error))
        return false;
    machine->line_bytes = (uint32_t)bytes;
    return !typed || exp2(round(log2(bytes))) == bytes ||
           error_at(error, typed->place, "a line must be a power of two, such as 64B or 128B, not %g bytes",
                    bytes);
}

bool machine_read(const Node *node, Evaluator *evaluator, Machine *machine, Error *error)
{
    memset(machine, 0, sizeof *machine); /* padding too: machines are hashed and sent to workers */
    if (!node)
        return error_input(
            error,
            "the scenario names no machine; add `machine: NAME` or use --machine (see `hotline list`)");
    const char *name = node_get_text(node, "name");
    name = name ? name : MACHINE_UNNAMED;
    memcpy(machine->name, name, unicode_whole_length(name, sizeof machine->name - 1));
    machine->smt = 1;

    /* The clock comes first, since the others may be in cycles. */
    if (!read_figure(node, &machine_parameters[0], evaluator, machine, error))
        return false;
    evaluator_set_clock(evaluator, machine->clock);
    if (!evaluate_count(evaluator, node_get(node, "smt"), 1, MOST_SIBLINGS, &machine->smt, error) ||
        !read_line_size(node_get(node, "line"), evaluator, machine, error) ||
        !read_levels(node, evaluator, machine, error) || !read_scopes(node, evaluator, machine, error))
        return false;
    machine->memory = machine->levels[0].handoff / 2;
    machine->smt_handoff = fmin(usual_smt_handoff, machine->levels[0].handoff);
    for (size_t i = 1; i < machine_parameter_count; i++)
        if (!read_figure(node, &machine_parameters[i], evaluator, machine, error))
            return false;
    evaluator_set_work_rate(evaluator, machine->clock * machine->work_per_cycle);
    if (!node_get(node, "near_interval"))
        machine->near_interval = machine->writer_interval;
    return true;
}

const char *machine_words(const char *name)
{
    if (strcmp(name, MACHINE_UNNAMED) == 0)
        return "an unnamed machine";
    return strcmp(name, MACHINE_ASSUMED) == 0 ? "an assumed machine" : name;
}
