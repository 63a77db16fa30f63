#include "model/evaluate.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "model/value.h"

enum { SHORT_EXPRESSION = 32 };

static const Value dimensions[] = {
    [UNIT_NUMBER] = {.time = 0},
    [UNIT_TIME] = {.time = 1},
    [UNIT_CYCLES] = {.cycles = 1},
    [UNIT_BYTES] = {.bytes = 1},
    [UNIT_BANDWIDTH] = {.time = -1, .bytes = 1},
    [UNIT_FREQUENCY] = {.time = -1},
};

Evaluator *evaluator_new(const Node *root, const Member *member)
{
    Evaluator *evaluator = NEW(Evaluator, 1);
    const Node *parameters = node_get(root, "parameters");
    evaluator->parameter_count = parameters && parameters->kind == NODE_MAP ? parameters->count : 0;
    evaluator->parameters = ARENA_NEW(&evaluator->arena, Parameter, evaluator->parameter_count);
    for (size_t i = 0; parameters && i < evaluator->parameter_count; i++) {
        evaluator->parameters[i].node = parameters->items[i];
        name_map_put(&evaluator->parameter_numbers, parameters->items[i]->key, i);
    }
    evaluator->member_values = member ? memory_copy(member->values, member->count, sizeof(double)) : NULL;
    for (size_t i = 0; member && i < member->count; i++)
        name_map_put(&evaluator->member_numbers, member->names[i], i);
    return evaluator;
}

void evaluator_free(Evaluator *evaluator)
{
    if (!evaluator)
        return;
    name_map_free(&evaluator->parameter_numbers);
    name_map_free(&evaluator->member_numbers);
    name_map_free(&evaluator->remembered_numbers);
    free(evaluator->member_values);
    arena_free(&evaluator->arena);
    free(evaluator);
}

void evaluator_set_clock(Evaluator *evaluator, double hertz)
{
    evaluator->clock = hertz;
    for (size_t i = 0; i < evaluator->parameter_count; i++)
        evaluator->parameters[i].state = PARAMETER_NEW;
    name_map_free(&evaluator->remembered_numbers);
}

bool evaluator_used(const Evaluator *evaluator, const char *parameter)
{
    size_t number = name_map_get(&evaluator->parameter_numbers, parameter);
    return number != NAME_MISSING && evaluator->parameters[number].used;
}

Value value_from(Quantity quantity)
{
    Value value = dimensions[quantity.unit];
    value.number = quantity.value;
    return value;
}

static bool same_unit(const Value *a, const Value *b)
{
    return a->time == b->time && a->bytes == b->bytes && a->cycles == b->cycles;
}

static void cycles_to_time(const Evaluator *evaluator, Value *value)
{
    if (evaluator->clock > 0 && value->cycles) {
        value->number /= pow(evaluator->clock, value->cycles);
        value->time += value->cycles;
        value->cycles = 0;
    }
}

static void adopt_unit(Value *plain, const Value *other)
{
    if (same_unit(plain, &dimensions[UNIT_NUMBER]) &&
        (plain->number == 0 || same_unit(other, &dimensions[UNIT_BYTES]))) {
        plain->time = other->time;
        plain->bytes = other->bytes;
        plain->cycles = other->cycles;
    }
}

bool value_unify(const Evaluator *evaluator, Value *a, Value *b)
{
    adopt_unit(a, b);
    adopt_unit(b, a);
    if (!same_unit(a, b)) {
        cycles_to_time(evaluator, a);
        cycles_to_time(evaluator, b);
    }
    return same_unit(a, b);
}

/* What to call a node in a message. */
static const char *as_typed(Evaluator *evaluator, const Node *node)
{
    if (node->text)
        return node->text;
    Text line = {0};
    node_write_line(node, &line);
    const char *typed = arena_text(&evaluator->arena, line.bytes);
    text_free(&line);
    return typed;
}

static bool to_quantity(Evaluator *evaluator, const Node *node, Value value, Quantity *quantity, Error *error)
{
    for (int pass = 0; pass < 2; pass++, cycles_to_time(evaluator, &value))
        for (size_t unit = 0; unit < COUNT_OF(dimensions); unit++)
            if (same_unit(&value, &dimensions[unit])) {
                *quantity = (Quantity){value.number, (Unit)unit};
                return true;
            }
    return error_at(error, node->place, "\"%.200s\" multiplies units into one that means nothing",
                    as_typed(evaluator, node));
}

Value *value_of_list(Evaluator *evaluator, const Node *list, Error *error)
{
    if (list->kind != NODE_LIST || list->count == 0) {
        error_set(error, ERROR_INPUT, list->place, "`%s` needs a list of values, and is empty or no list",
                  list->key);
        return NULL;
    }
    Value *values = ARENA_NEW(&evaluator->arena, Value, list->count), common = {0};
    for (size_t i = 0; i < list->count; i++) {
        const Node *item = list->items[i];
        if (!value_of_node(evaluator, item, &values[i], error))
            return NULL;
        common = i == 0 ? values[0] : common;
        const char *fault =
            values[i].spread       ? "is a distribution, which cannot stand here"
            : values[i].number < 0 ? "is negative"
            : !value_unify(evaluator, &common, &values[i])
                ? "differs in its unit from the values before it; give each a unit of one kind"
                : NULL;
        if (fault) {
            error_set(error, ERROR_INPUT, item->place, "\"%.200s\" %s", as_typed(evaluator, item), fault);
            return NULL;
        }
        common.number = fmax(common.number, values[i].number);
    }
    for (size_t i = 0; i < list->count; i++)
        value_unify(evaluator, &common, &values[i]);
    return values;
}

Value *value_of_range(Evaluator *evaluator, const Node *list, Error *error)
{
    if (list->kind != NODE_LIST || list->count != 2) {
        error_set(error, ERROR_INPUT, list->place, "`%s` takes two values, [low, high]", list->key);
        return NULL;
    }
    Value *ends = value_of_list(evaluator, list, error);
    if (!ends || ends[0].number <= ends[1].number)
        return ends;
    error_set(error, ERROR_INPUT, list->place, "the range is upside down; write [%.80s, %.80s]",
              as_typed(evaluator, list->items[1]), as_typed(evaluator, list->items[0]));
    return NULL;
}

bool evaluate_unknown(Evaluator *evaluator, const Node *node, Arena *arena, Unknown *unknown, Error *error)
{
    const Node *range = node_get(node, "between"), *list = range ? range : node_get(node, "one_of");
    const Value *values = (range ? value_of_range : value_of_list)(evaluator, list, error);
    if (!values)
        return false;
    double *choices = range ? NULL : ARENA_NEW(arena, double, list->count);
    *unknown = (Unknown){.name = node->unknown,
                         .source = node_get_text(node, "source"),
                         .low = INFINITY,
                         .choices = choices,
                         .choice_count = choices ? list->count : 0};
    for (size_t i = 0; i < list->count; i++) {
        Quantity quantity;
        if (values[i].unknown)
            return error_at(error, list->items[i]->place,
                            "one unknown cannot bound another; make their ratio the unknown, and multiply");
        if (!to_quantity(evaluator, list->items[i], values[i], &quantity, error))
            return false;
        unknown->unit = quantity.unit;
        unknown->low = fmin(unknown->low, quantity.value);
        unknown->high = fmax(unknown->high, quantity.value);
        if (choices)
            choices[i] = quantity.value;
    }
    return true;
}

static bool value_of_unknown(Evaluator *evaluator, const Node *node, Value *value, Error *error)
{
    Unknown unknown;
    if (!evaluate_unknown(evaluator, node, &evaluator->arena, &unknown, error))
        return false;
    size_t number = unknown.name ? name_map_get(&evaluator->member_numbers, unknown.name) : NAME_MISSING;
    double drawn = number == NAME_MISSING ? unknown_value(&unknown, 0.5) : evaluator->member_values[number];
    *value = value_from((Quantity){drawn, unknown.unit});
    value->unknown = value->derived = true;
    return true;
}

static bool value_of_map(Evaluator *evaluator, const Node *map, Value *value, Error *error)
{
    static const char *const shapes[] = {"exponential", "uniform", "lognormal", "empirical"};
    if (node_get(map, "value"))
        return value_of_node(evaluator, node_get(map, "value"), value, error);
    if (node_get(map, "between") || node_get(map, "one_of"))
        return value_of_unknown(evaluator, map, value, error);
    for (size_t i = 0; i < COUNT_OF(shapes); i++)
        if (node_get(map, shapes[i]))
            return value_of_distribution(evaluator, map, node_get(map, shapes[i]), value, error);
    return error_at(error, map->place, "a number is needed here, not \"%.80s\"", as_typed(evaluator, map));
}

static bool work_out(Evaluator *evaluator, const Node *node, Value *value, Error *error)
{
    if (!value_descend(evaluator, node->place, error))
        return false;
    bool done =
        (node->kind == NODE_SCALAR ? value_of_expression : value_of_map)(evaluator, node, value, error);
    evaluator->depth--;
    return done;
}

/* A node with no id is from outside the scenario: it may be freed, and its address used again. */
bool value_of_node(Evaluator *evaluator, const Node *node, Value *value, Error *error)
{
    if (!node->id || (node->text && strnlen(node->text, SHORT_EXPRESSION) < SHORT_EXPRESSION))
        return work_out(evaluator, node, value, error);
    char address[48];
    snprintf(address, sizeof address, "%p %" PRIx64, (const void *)node, node->id);
    size_t number = name_map_get(&evaluator->remembered_numbers, address);
    if (number != NAME_MISSING) {
        *value = evaluator->remembered[number];
        return true;
    }
    if (!work_out(evaluator, node, value, error))
        return false;
    name_map_put(&evaluator->remembered_numbers, arena_text(&evaluator->arena, address),
                 evaluator->remembered_count);
    *ARENA_PUSH(&evaluator->arena, evaluator->remembered, evaluator->remembered_count) = *value;
    return true;
}

static bool fixed_value(Evaluator *evaluator, const Node *node, Value *value, Error *error)
{
    if (!value_of_node(evaluator, node, value, error))
        return false;
    return !value->spread || error_at(error, node->place, "a fixed value is needed here, not a distribution");
}

bool evaluate_quantity(Evaluator *evaluator, const Node *node, Quantity *quantity, Error *error)
{
    Value value;
    return value_of_node(evaluator, node, &value, error) &&
           to_quantity(evaluator, node, value, quantity, error);
}

static bool in_unit(Evaluator *evaluator, const Node *node, Value value, Unit unit, double *number,
                    Error *error)
{
    if (unit != UNIT_CYCLES)
        cycles_to_time(evaluator, &value);
    Quantity quantity;
    if (!to_quantity(evaluator, node, value, &quantity, error))
        return false;
    bool is_rate =
        unit == UNIT_NUMBER && quantity.unit == UNIT_FREQUENCY && node->key && !strcmp(node->key, "rate");
    quantity.unit = is_rate ? UNIT_NUMBER : quantity.unit;
    /* The node is spelled out only for a message, since that is slow. */
    if (!quantity_expect(quantity, unit, "", node->place, error) &&
        !quantity_expect(quantity, unit, as_typed(evaluator, node), node->place, error))
        return false;
    *number = quantity.value;
    return true;
}

bool evaluate(Evaluator *evaluator, const Node *node, Unit unit, double *value, Error *error)
{
    Value found;
    return !node || (fixed_value(evaluator, node, &found, error) &&
                     in_unit(evaluator, node, found, unit, value, error));
}

bool evaluate_chance(Evaluator *evaluator, const Node *node, double *chance, Error *error)
{
    if (!evaluate(evaluator, node, UNIT_NUMBER, chance, error))
        return false;
    return !node || *chance <= 1 ||
           error_at(error, node->place,
                    "a chance of %g is above 1; write a fraction or a percentage, such as 0.05 or 5%%",
                    *chance);
}

bool evaluate_count(Evaluator *evaluator, const Node *node, uint32_t least, uint32_t most, uint32_t *count,
                    Error *error)
{
    if (!node)
        return true;
    Value value;
    double number;
    if (!fixed_value(evaluator, node, &value, error) ||
        !in_unit(evaluator, node, value, UNIT_NUMBER, &number, error))
        return false;
    const char *what = node->key ? node->key : "this";
    if (!value.derived && number != floor(number))
        return error_at(error, node->place, "%.80s must be a whole number, not %.15g", what, number);
    number = round(number);
    if (number < least)
        return error_at(error, node->place, "%.80s must be at least %u, not %.15g", what, least, number);
    if (number > most)
        return error_at(error, node->place, "%.80s is %.15g, above the limit of %u", what, number, most);
    *count = (uint32_t)number;
    return true;
}

bool evaluate_flag(const Node *node, bool *flag, Error *error)
{
    static const char *const words[] = {"false", "true", "no", "yes", "off", "on", "0", "1"};
    for (size_t i = 0; node && node->kind == NODE_SCALAR && i < COUNT_OF(words); i++)
        if (strcasecmp(node->text, words[i]) == 0) {
            *flag = i % 2;
            return true;
        }
    return !node ||
           error_at(error, node->place, "%.80s must be true or false", node->key ? node->key : "this");
}

/* Steps that share a table of outcomes push it once. */
static void push_outcomes(Spread *spread, Outcomes *outcomes)
{
    uint32_t first = spread->distribution.first_outcome, count = spread->distribution.outcome_count;
    if (first + count <= outcomes->count &&
        memcmp(outcomes->items + first, spread->outcomes, count * sizeof(Outcome)) == 0)
        return;
    spread->distribution.first_outcome = outcomes->count;
    for (uint32_t i = 0; i < count; i++)
        *ARRAY_PUSH(outcomes->items, outcomes->count) = spread->outcomes[i];
}

bool evaluate_distribution(Evaluator *evaluator, const Node *node, Unit unit, Distribution *distribution,
                           Outcomes *outcomes, Error *error)
{
    if (!node)
        return true;
    Value value;
    double mean;
    if (!value_of_node(evaluator, node, &value, error) ||
        !in_unit(evaluator, node, value, unit, &mean, error))
        return false;
    Spread *spread = mean > 0 ? value.spread : NULL;
    if (spread && spread->outcomes)
        push_outcomes(spread, outcomes);
    *distribution = spread ? spread->distribution : (Distribution){.shape = SHAPE_FIXED};
    distribution->mean = mean;
    distribution->in_cycles = value.cycles == 1;
    return true;
}
