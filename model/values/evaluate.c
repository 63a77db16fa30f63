#include "model/values/evaluate.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/hash.h"
#include "model/values/value.h"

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

static void forget_values(Evaluator *evaluator)
{
    for (size_t i = 0; i < evaluator->parameter_count; i++)
        evaluator->parameters[i].state = PARAMETER_NEW;
    name_map_free(&evaluator->remembered_numbers);
}

void evaluator_set_clock(Evaluator *evaluator, double hertz)
{
    evaluator->clock = hertz;
    forget_values(evaluator);
}

void evaluator_set_work_rate(Evaluator *evaluator, double hertz)
{
    if (!evaluator->is_rate_fitted)
        evaluator->work_rate = hertz;
    forget_values(evaluator);
}

bool evaluator_used(const Evaluator *evaluator, const char *parameter)
{
    size_t number = name_map_get(&evaluator->parameter_numbers, parameter);
    return number != NAME_MISSING && evaluator->parameters[number].used;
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
        if (!value_to_quantity(evaluator, list->items[i], values[i], &quantity, error))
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

static bool value_per_request(Evaluator *evaluator, const Node *word, Value *value, Error *error)
{
    if (!value_of_node(evaluator, word, value, error))
        return false;
    if (value->spread && !value->spread->distribution.request_salt) {
        value->spread = value_copy_spread(evaluator, value->spread);
        value->spread->distribution.request_salt = hash_scramble(word->id) | 1;
    }
    return true;
}

static bool value_slower_than(Evaluator *evaluator, const Node *word, Value *value, Error *error)
{
    double hertz = 0;
    if (!evaluate(evaluator, word, UNIT_FREQUENCY, &hertz, error))
        return false;
    *value = (Value){.number = evaluator->work_rate > 0 ? hertz / evaluator->work_rate : 1, .derived = true};
    return hertz > 0 || error_at(error, word->place, "`slower_than` needs a speed above 0, such as 2.5GHz");
}

static bool value_of_map(Evaluator *evaluator, const Node *map, Value *value, Error *error)
{
    static const char *const shapes[] = {"exponential", "uniform", "lognormal", "empirical"};
    if (node_get(map, "value"))
        return value_of_node(evaluator, node_get(map, "value"), value, error);
    if (node_get(map, "between") || node_get(map, "one_of"))
        return value_of_unknown(evaluator, map, value, error);
    if (node_get(map, "per_request"))
        return value_per_request(evaluator, node_get(map, "per_request"), value, error);
    if (node_get(map, "slower_than"))
        return value_slower_than(evaluator, node_get(map, "slower_than"), value, error);
    for (size_t i = 0; i < COUNT_OF(shapes); i++)
        if (node_get(map, shapes[i]))
            return value_of_distribution(evaluator, map, node_get(map, shapes[i]), value, error);
    return error_at(error, map->place, "a number is needed here, not \"%.80s\"",
                    value_as_typed(evaluator, map));
}

static bool read_any(Evaluator *evaluator, const Node *node, Value *value, Error *error)
{
    return (node->kind == NODE_SCALAR ? value_of_expression : value_of_map)(evaluator, node, value, error);
}

/* A fit holds for the durations that it was made with, and `work_scale` takes all of them to another machine.
 * One with no `reference_rate` was made with every `slower_than` at 1. */
static void take_rate_from_fit(Evaluator *evaluator, const Node *fitted)
{
    const char *rate = node_get_text(fitted, "reference_rate");
    Error ignored;
    evaluator->is_rate_fitted = fitted && fitted->kind == NODE_MAP;
    if (rate)
        evaluator->is_rate_fitted =
            quantity_parse_as(rate, NO_PLACE, UNIT_FREQUENCY, &evaluator->work_rate, &ignored);
}

Evaluator *evaluator_new(const Node *root, const Member *member)
{
    Evaluator *evaluator = NEW(Evaluator, 1);
    evaluator->read = read_any;
    take_rate_from_fit(evaluator, node_get(root, "fitted"));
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

bool evaluate_quantity(Evaluator *evaluator, const Node *node, Quantity *quantity, Error *error)
{
    Value value;
    return value_of_node(evaluator, node, &value, error) &&
           value_to_quantity(evaluator, node, value, quantity, error);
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
    if (!value_of_fixed(evaluator, node, &value, error) ||
        !value_in_unit(evaluator, node, value, UNIT_NUMBER, &number, error))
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
        !value_in_unit(evaluator, node, value, unit, &mean, error))
        return false;
    Spread *spread = mean > 0 ? value.spread : NULL;
    if (spread && spread->outcomes)
        push_outcomes(spread, outcomes);
    *distribution = spread ? spread->distribution : (Distribution){.shape = SHAPE_FIXED};
    distribution->mean = mean;
    distribution->in_cycles = value.cycles == 1;
    return true;
}
