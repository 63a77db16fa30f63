#include "model/values/value.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/limits.h"

enum { SHORT_EXPRESSION = 32 };

static const Value dimensions[] = {
    [UNIT_NUMBER] = {.time = 0},
    [UNIT_TIME] = {.time = 1},
    [UNIT_CYCLES] = {.cycles = 1},
    [UNIT_BYTES] = {.bytes = 1},
    [UNIT_BANDWIDTH] = {.time = -1, .bytes = 1},
    [UNIT_FREQUENCY] = {.time = -1},
};

Value value_from(Quantity quantity)
{
    Value value = dimensions[quantity.unit];
    value.number = quantity.value;
    return value;
}

Spread *value_copy_spread(Evaluator *evaluator, const Spread *spread)
{
    Spread *copy = ARENA_NEW(&evaluator->arena, Spread, 1);
    *copy = *spread;
    return copy;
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
const char *value_as_typed(Evaluator *evaluator, const Node *node)
{
    if (node->text)
        return node->text;
    Text line = {0};
    node_write_line(node, &line);
    const char *typed = arena_text(&evaluator->arena, line.bytes);
    text_free(&line);
    return typed;
}

bool value_to_quantity(Evaluator *evaluator, const Node *node, Value value, Quantity *quantity, Error *error)
{
    for (int pass = 0; pass < 2; pass++, cycles_to_time(evaluator, &value))
        for (size_t unit = 0; unit < COUNT_OF(dimensions); unit++)
            if (same_unit(&value, &dimensions[unit])) {
                *quantity = (Quantity){value.number, (Unit)unit};
                return true;
            }
    return error_at(error, node->place, "\"%.200s\" multiplies units into one that means nothing",
                    value_as_typed(evaluator, node));
}

bool value_descend(Evaluator *evaluator, Place place, Error *error)
{
    if (evaluator->depth >= LIMIT_EXPRESSION_DEPTH)
        return error_at(error, place,
                        "brackets and parameters nest deeper than the expression depth limit of %d",
                        LIMIT_EXPRESSION_DEPTH);
    evaluator->depth++;
    return true;
}

static bool work_out(Evaluator *evaluator, const Node *node, Value *value, Error *error)
{
    if (!value_descend(evaluator, node->place, error))
        return false;
    bool done = evaluator->read(evaluator, node, value, error);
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
            error_set(error, ERROR_INPUT, item->place, "\"%.200s\" %s", value_as_typed(evaluator, item),
                      fault);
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
              value_as_typed(evaluator, list->items[1]), value_as_typed(evaluator, list->items[0]));
    return NULL;
}

bool value_of_fixed(Evaluator *evaluator, const Node *node, Value *value, Error *error)
{
    if (!value_of_node(evaluator, node, value, error))
        return false;
    return !value->spread || error_at(error, node->place, "a fixed value is needed here, not a distribution");
}

bool value_in_unit(Evaluator *evaluator, const Node *node, Value value, Unit unit, double *number,
                   Error *error)
{
    if (unit != UNIT_CYCLES)
        cycles_to_time(evaluator, &value);
    Quantity quantity;
    if (!value_to_quantity(evaluator, node, value, &quantity, error))
        return false;
    bool is_rate =
        unit == UNIT_NUMBER && quantity.unit == UNIT_FREQUENCY && node->key && !strcmp(node->key, "rate");
    quantity.unit = is_rate ? UNIT_NUMBER : quantity.unit;
    /* The node is spelled out only for a message, since that is slow. */
    if (!quantity_expect(quantity, unit, "", node->place, error) &&
        !quantity_expect(quantity, unit, value_as_typed(evaluator, node), node->place, error))
        return false;
    *number = quantity.value;
    return true;
}

bool evaluate(Evaluator *evaluator, const Node *node, Unit unit, double *value, Error *error)
{
    Value found;
    return !node || (value_of_fixed(evaluator, node, &found, error) &&
                     value_in_unit(evaluator, node, found, unit, value, error));
}
