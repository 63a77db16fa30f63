/* A scenario's unknowns, and the values that `fit` found for them. */
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/names.h"
#include "model/scenario/machine.h"
#include "model/scenario/machine_priors.h"
#include "model/scenario/move.h"

enum { STORED_DIGITS = 6, EXACT_DIGITS = 15 };

/* Stored values are rounded, so they may lie just outside their prior. */
static const double rounding = 1e-5;

typedef struct {
    Arena *arena;
    Evaluator *evaluator;
    NameMap numbers;
    Unknown *unknowns;
    size_t count;
} Census;

/* Edits may have copied an unknown; all its copies take one value. */
static bool collect(Census *census, const Node *node, const char *source, Error *error)
{
    source = node_get_text(node, "source") ? node_get_text(node, "source") : source;
    if (node->unknown && name_map_get(&census->numbers, node->unknown) == NAME_MISSING) {
        name_map_put(&census->numbers, node->unknown, census->count);
        Unknown *unknown = ARENA_PUSH(census->arena, census->unknowns, census->count);
        if (!evaluate_unknown(census->evaluator, node, census->arena, unknown, error))
            return false;
        unknown->name = arena_text(census->arena, unknown->name);
        unknown->source = source ? arena_text(census->arena, source) : NULL;
    }
    for (size_t i = 0; i < node->count; i++) {
        const Node *item = node->items[i];
        if (!collect(census, item, item == node_get(node, "value") ? source : NULL, error))
            return false;
    }
    return true;
}

static bool take_census(const Scenario *scenario, Census *census, Error *error)
{
    census->evaluator = evaluator_new(scenario->root, NULL);
    const Node *node = node_get(scenario->root, "machine");
    Machine machine;
    bool done = (!node || machine_read(node, census->evaluator, &machine, error)) &&
                collect(census, scenario->root, NULL, error);
    evaluator_free(census->evaluator);
    return done;
}

bool scenario_unknowns(const Scenario *scenario, Arena *arena, Unknown **unknowns, size_t *count,
                       Error *error)
{
    Census census = {.arena = arena};
    bool done = take_census(scenario, &census, error);
    name_map_free(&census.numbers);
    *unknowns = census.unknowns;
    *count = census.count;
    return done;
}

static bool prior_allows(const Unknown *unknown, Quantity stored)
{
    bool plain = stored.unit == UNIT_NUMBER || unknown->unit == UNIT_NUMBER;
    bool bytes = stored.unit == UNIT_BYTES || unknown->unit == UNIT_BYTES;
    double nearest = unknown_value(unknown, unknown_quantile(unknown, stored.value));
    return (stored.unit == unknown->unit || (plain && bytes)) &&
           fabs(stored.value - nearest) <= rounding * nearest;
}

typedef struct {
    const Node *rows;
    const char **names;
    double *values; /* a row of `width` for each member */
    size_t width, kept;
} FittedBlock;

/* The column is kept if `unknown` is not NULL and allows all of its values. */
static bool read_column(FittedBlock *ensemble, size_t column, const Unknown *unknown, Error *error)
{
    for (size_t row = 0; row < ensemble->rows->count; row++) {
        const Node *cell = ensemble->rows->items[row]->items[column];
        Quantity stored;
        if (!quantity_parse(cell->text, cell->place, &stored, error))
            return false;
        unknown = unknown && prior_allows(unknown, stored) ? unknown : NULL;
        if (unknown)
            ensemble->values[row * ensemble->width + ensemble->kept] =
                fmin(fmax(stored.value, unknown->low), unknown->high);
    }
    if (unknown)
        ensemble->names[ensemble->kept++] = unknown->name;
    return true;
}

static bool read_columns(const Scenario *scenario, const Node *names, bool of_machine, Arena *arena,
                         FittedBlock *ensemble, Error *error)
{
    Census census = {.arena = arena};
    bool done = take_census(scenario, &census, error);
    for (size_t column = 0; done && column < names->count; column++) {
        const char *name = names->items[column]->text;
        size_t number =
            name_map_get(&census.numbers, of_machine ? arena_format(arena, "machine.%s", name) : name);
        bool left_behind =
            of_machine ? !machine_parameter_is_fitted(node_get(node_get(scenario->root, "machine"), name))
                       : scenario->moved_from && strncmp(name, "machine.", strlen("machine.")) == 0;
        done = read_column(ensemble, column,
                           number == NAME_MISSING || left_behind ? NULL : &census.unknowns[number], error);
    }
    name_map_free(&census.numbers);
    return done;
}

static bool read_ensemble(const Scenario *scenario, bool of_machine, Arena *arena, Member **members,
                          size_t *count, Error *error)
{
    *members = NULL;
    *count = 0;
    const Node *fitted =
        node_get(of_machine ? node_get(scenario->root, "machine") : scenario->root, "fitted");
    if (!fitted)
        return true;
    const Node *names = node_get(fitted, "unknowns"), *rows = node_get(fitted, "members");
    for (size_t row = 0; row < rows->count; row++)
        if (rows->items[row]->count != names->count)
            return error_at(
                error, rows->items[row]->place,
                "this member has %zu values for %zu unknowns; delete `fitted` and run `hotline fit` again",
                rows->items[row]->count, names->count);
    FittedBlock ensemble = {rows, ARENA_NEW(arena, const char *, names->count),
                            ARENA_NEW(arena, double, rows->count * names->count), names->count, 0};
    if (!read_columns(scenario, names, of_machine, arena, &ensemble, error))
        return false;
    *members = ARENA_NEW(arena, Member, rows->count);
    *count = rows->count;
    for (size_t row = 0; row < rows->count; row++)
        (*members)[row] = (Member){ensemble.names, ensemble.values + row * ensemble.width, ensemble.kept};
    return true;
}

bool scenario_ensemble(const Scenario *scenario, Arena *arena, Member **members, size_t *count, Error *error)
{
    return read_ensemble(scenario, false, arena, members, count, error);
}

bool scenario_machine_ensemble(const Scenario *scenario, Arena *arena, Member **members, size_t *count,
                               Error *error)
{
    return read_ensemble(scenario, true, arena, members, count, error);
}

static Node *quantity_node(Arena *arena, Quantity quantity, int digits)
{
    Text text = {0};
    quantity_write(quantity, digits, &text);
    Node *node = node_scalar(arena, text.bytes);
    text_free(&text);
    return node;
}

static double member_value(const Member *member, size_t likely, const Unknown *unknown)
{
    for (size_t i = 0; i < member->count; i++)
        if (strcmp(member->names[(likely + i) % member->count], unknown->name) == 0)
            return member->values[(likely + i) % member->count];
    return unknown_value(unknown, 0.5);
}

static void describe_model(Scenario *scenario, Node *fitted)
{
    Arena *arena = &scenario->arena;
    const Node *machine = node_get(scenario->root, "machine");
    node_put(arena, fitted, "version", node_scalar(arena, HOTLINE_VERSION));
    node_put(arena, fitted, "model",
             node_scalar(arena, arena_format(arena, "%016" PRIx64, scenario_hash(scenario))));
    node_put(arena, fitted, "machine", node_scalar(arena, move_machine_name(machine)));
    double work_rate;
    Error ignored;
    if (!move_work_rate(scenario->root, machine, &work_rate, &ignored))
        return;
    Node *rate = quantity_node(arena, (Quantity){work_rate, UNIT_FREQUENCY}, STORED_DIGITS);
    node_put(arena, fitted, "work_rate", rate);
    node_put(arena, fitted, "reference_rate", node_copy(arena, rate));
}

void scenario_set_ensemble(Scenario *scenario, const Unknown *unknowns, size_t unknown_count,
                           const Member *members, size_t count)
{
    Arena *arena = &scenario->arena;
    if (scenario->scaled) /* the new fit rests on it */
        node_put(arena, scenario->own, "work_scale",
                 node_copy(arena, node_get(scenario->root, "work_scale")));
    scenario->scaled = false;
    scenario->moved_from = NULL;

    Node *fitted = node_map(arena);
    describe_model(scenario, fitted);
    Node *names = node_put(arena, fitted, "unknowns", node_list(arena));
    for (size_t i = 0; i < unknown_count; i++)
        node_append(arena, names, node_scalar(arena, unknowns[i].name));
    Node *rows = node_put(arena, fitted, "members", node_list(arena));
    for (size_t member = 0; member < count; member++) {
        Node *row = node_append(arena, rows, node_list(arena));
        for (size_t i = 0; i < unknown_count; i++)
            node_append(
                arena, row,
                quantity_node(arena,
                              (Quantity){member_value(&members[member], i, &unknowns[i]), unknowns[i].unit},
                              unknowns[i].choices ? EXACT_DIGITS : STORED_DIGITS));
    }
    node_put(arena, scenario->root, "fitted", fitted);
    node_put(arena, scenario->own, "fitted", fitted); /* one node, so that what a caller adds is in both */
}

void scenario_scale_unknown(Scenario *scenario, const char *name, double factor)
{
    const Node *fitted = node_get(scenario->root, "fitted");
    const Node *names = node_get(fitted, "unknowns"), *rows = node_get(fitted, "members");
    for (size_t i = 0; names && i < names->count; i++)
        for (size_t row = 0; strcmp(names->items[i]->text, name) == 0 && row < rows->count; row++) {
            Node *value = rows->items[row]->items[i];
            Quantity scaled = {factor * strtod(value->text, NULL), UNIT_NUMBER};
            value->text = quantity_node(&scenario->arena, scaled, STORED_DIGITS)->text;
        }
}
