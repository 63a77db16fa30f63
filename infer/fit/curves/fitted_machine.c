#include "infer/fit/curves/fitted_machine.h"

#include <math.h>
#include <string.h>

#include "model/scenario/machine_priors.h"

enum { FITTED_DIGITS = 3 };

/* A range reaches this far past its members, so that rounding leaves them inside. */
static const double MARGIN = 1.01;

static const MachineParameter *figure_named(const char *name)
{
    for (size_t i = 0; i < machine_parameter_count; i++)
        if (strcmp(machine_parameters[i].name, name) == 0)
            return &machine_parameters[i];
    return NULL;
}

Node *fitted_machine_priors(Arena *arena, const Node *base, Error *error)
{
    Node *machine = node_copy(arena, base), *possible = machine_part(arena, MACHINE_POSSIBLE, error);
    for (size_t i = 0; possible && i < possible->count; i++)
        if (figure_named(possible->items[i]->key) && !node_get(machine, possible->items[i]->key))
            node_put(arena, machine, possible->items[i]->key, node_copy(arena, possible->items[i]));
    node_delete(machine, "fitted");
    return possible ? machine : NULL;
}

bool fitted_machine_takes(const char *figure, bool is_told)
{
    const MachineParameter *row = figure_named(figure);
    return row && (is_told ||
                   (row->off && row->unit == UNIT_NUMBER && row->offset != offsetof(Machine, smt_slowdown)));
}

static Node *number_node(Arena *arena, double value, Unit unit)
{
    Text text = {0};
    quantity_write((Quantity){value, unit}, FITTED_DIGITS, &text);
    Node *node = node_scalar(arena, text_string(&text));
    text_free(&text);
    return node;
}

static void write_range(CurveFit *fit, const CurveParameter *figure, size_t members)
{
    Arena *arena = &fit->arena;
    const MachineParameter *row = figure_named(figure->name);
    double low = INFINITY, high = 0;
    for (size_t i = 0; i < members; i++) {
        low = fmin(low, fit->draws.values[i][figure->column]);
        high = fmax(high, fit->draws.values[i][figure->column]);
    }
    /* A chance is spread evenly, which a range says by starting at 0. */
    bool is_chance = row->offset == offsetof(Machine, near_first) && low < high / 4;
    Node *node = node_put(arena, fit->machine, figure->name, node_map(arena)),
         *ends = node_put(arena, node, "between", node_list(arena));
    node_append(arena, ends, number_node(arena, is_chance ? 0 : fmax(low / MARGIN, row->least), row->unit));
    node_append(arena, ends, number_node(arena, fmin(high * MARGIN, row->most), row->unit));
    node_put(arena, node, "origin", node_scalar(arena, "fitted"));
    node_put(arena, node, "source", node_scalar(arena, "throughput curves"));
}

void fitted_machine_write(CurveFit *fit, size_t members)
{
    Arena *arena = &fit->arena;
    Node *fitted = node_map(arena), *names = node_put(arena, fitted, "unknowns", node_list(arena)),
         *rows = node_put(arena, fitted, "members", node_list(arena));
    for (size_t i = 0; i < members; i++)
        node_append(arena, rows, node_list(arena));
    for (const CurveParameter *figure = fit->figures; figure < fit->figures + fit->figure_count; figure++) {
        if (figure->scenario)
            continue;
        write_range(fit, figure, members);
        node_append(arena, names, node_scalar(arena, figure->name));
        for (size_t i = 0; i < members; i++)
            node_append(arena, rows->items[i],
                        number_node(arena, fit->draws.values[i][figure->column], figure->quantity.unit));
    }
    if (names->count) {
        node_delete(fit->machine, "fitted");
        node_put(arena, fit->machine, "fitted", fitted);
    }
}
