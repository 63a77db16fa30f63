/* Arithmetic on quantities and $parameters: + - * / and brackets, by recursive descent. */
#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/limits.h"
#include "model/values/value.h"

enum { LARGEST_POWER = 8, LONGEST_JOINED_NAME = 256 };

typedef struct {
    Evaluator *evaluator;
    const Node *node;
    const char *at;
    Error *error;
} Cursor;

static bool read_sum(Cursor *cursor, Value *value);

static bool complain(const Cursor *cursor, const char *cause)
{
    return error_at(cursor->error, cursor->node->place, "\"%.200s\" %s", cursor->node->text, cause);
}

static char peek(Cursor *cursor)
{
    cursor->at += strspn(cursor->at, " \t\n");
    return *cursor->at;
}

static size_t word_length(const char *at)
{
    size_t length = 0;
    while (isalnum((unsigned char)at[length]) || at[length] == '_' || (unsigned char)at[length] >= 0x80)
        length++;
    return length;
}

static size_t find_parameter(const Evaluator *evaluator, const char *name, size_t length)
{
    Text copy = {0};
    text_add_bytes(&copy, name, length);
    size_t number = name_map_get(&evaluator->parameter_numbers, copy.bytes);
    text_free(&copy);
    return number;
}

/* A name runs on over - and . only where such a name is declared, so $a-1 is still a difference. */
static size_t bare_name_length(const Evaluator *evaluator, const char *name)
{
    size_t best = word_length(name);
    for (size_t length = best;
         length < LONGEST_JOINED_NAME && (name[length] == '-' || name[length] == '.');) {
        length += 1 + word_length(name + length + 1);
        if (find_parameter(evaluator, name, length) != NAME_MISSING)
            best = length;
    }
    return best;
}

static bool no_such_parameter(const Cursor *cursor, const char *name, size_t length)
{
    Evaluator *evaluator = cursor->evaluator;
    Nearest nearest = {.typed = arena_slice(&evaluator->arena, name, length)};
    for (size_t i = 0; i < evaluator->parameter_count; i++)
        nearest_offer(&nearest, evaluator->parameters[i].node->key);
    error_set(cursor->error, ERROR_INPUT, cursor->node->place, "no parameter is named \"%.200s\"%s",
              nearest.typed, nearest.best ? "" : "; declare it under `parameters`");
    return nearest_suggest(&nearest, cursor->error);
}

static bool use_parameter(const Cursor *cursor, Parameter *parameter, Value *value)
{
    parameter->used = true;
    if (parameter->state == PARAMETER_OPEN)
        return error_at(cursor->error, cursor->node->place,
                        "the parameter \"%.200s\" is defined by itself, in a cycle; give it a value",
                        parameter->node->key);
    if (parameter->state == PARAMETER_NEW) {
        parameter->state = PARAMETER_OPEN;
        bool known = value_of_node(cursor->evaluator, parameter->node, &parameter->value, cursor->error);
        parameter->state = known ? PARAMETER_KNOWN : PARAMETER_NEW;
    }
    *value = parameter->value;
    return parameter->state == PARAMETER_KNOWN;
}

static bool read_parameter(Cursor *cursor, Value *value)
{
    bool braced = cursor->at[1] == '{';
    const char *name = cursor->at + 1 + braced;
    size_t length = braced ? strcspn(name, "}") : bare_name_length(cursor->evaluator, name);
    if (length == 0 || (braced && !name[length]))
        return complain(cursor, "has a $ with no name; write $name or ${any name}");
    cursor->at = name + length + braced;
    size_t number = find_parameter(cursor->evaluator, name, length);
    if (number == NAME_MISSING)
        return no_such_parameter(cursor, name, length);
    return use_parameter(cursor, &cursor->evaluator->parameters[number], value);
}

static bool read_brackets(Cursor *cursor, Value *value)
{
    cursor->at++;
    if (!value_descend(cursor->evaluator, cursor->node->place, cursor->error))
        return false;
    bool done = read_sum(cursor, value);
    cursor->evaluator->depth--;
    if (!done || peek(cursor) != ')')
        return done && complain(cursor, "lacks a closing bracket");
    cursor->at++;
    return true;
}

static bool read_literal(Cursor *cursor, Value *value)
{
    const char *start = cursor->at;
    Quantity quantity;
    if (!*start)
        return complain(cursor, "ends where a number is needed");
    if (quantity_scan(&cursor->at, cursor->node->place, &quantity, cursor->error)) {
        *value = value_from(quantity);
        return true;
    }
    size_t length = bare_name_length(cursor->evaluator, start);
    if (find_parameter(cursor->evaluator, start, length) != NAME_MISSING)
        error_append(cursor->error, "; for the parameter, write $%.*s", (int)length, start);
    return false;
}

static bool read_factor(Cursor *cursor, Value *value)
{
    *value = (Value){0};
    bool negative = false;
    for (; peek(cursor) == '-' || *cursor->at == '+'; cursor->at++)
        negative ^= *cursor->at == '-';
    bool done = (*cursor->at == '('   ? read_brackets
                 : *cursor->at == '$' ? read_parameter
                                      : read_literal)(cursor, value);
    if (done && negative)
        value->number = 0 - value->number;
    return done;
}

static void combine(Value *left, const Value *right, double number)
{
    left->number = number;
    left->unknown |= right->unknown;
    left->derived = true;
    left->spread = left->spread ? left->spread : right->spread;
}

static bool multiply(const Cursor *cursor, Value *left, const Value *right, int power)
{
    if (right->spread && (left->spread || power < 0))
        return complain(cursor,
                        "multiplies or divides by a distribution; one may only be scaled by a fixed amount");
    if (power < 0 && right->number == 0)
        return complain(cursor, "divides by zero");
    combine(left, right, power > 0 ? left->number * right->number : left->number / right->number);
    left->time += power * right->time;
    left->bytes += power * right->bytes;
    left->cycles += power * right->cycles;
    if (left->cycles == 1 && left->time == 1) /* cycles over a frequency */
        left->cycles = 0;
    if (abs(left->time) + abs(left->bytes) + abs(left->cycles) > LARGEST_POWER)
        return complain(cursor, "multiplies units into one that means nothing");
    return true;
}

static bool read_product(Cursor *cursor, Value *value)
{
    if (!read_factor(cursor, value))
        return false;
    while (peek(cursor) == '*' || *cursor->at == '/') {
        int power = *cursor->at++ == '*' ? 1 : -1;
        Value right;
        if (!read_factor(cursor, &right) || !multiply(cursor, value, &right, power))
            return false;
    }
    /* Bytes are also a count, as in 4KiB * 0.1ns. */
    if (value->time + value->cycles == 1)
        value->bytes = 0;
    return true;
}

static bool add(const Cursor *cursor, Value *left, Value right, double sign)
{
    if (left->spread && right.spread)
        return complain(cursor,
                        "adds to a distribution another; only a fixed amount may be added, so use two steps");
    if (!value_unify(cursor->evaluator, left, &right))
        return complain(cursor, "adds quantities whose units differ");
    right.number *= sign;
    const Value random = left->spread ? *left : right;
    if (random.spread && (left->number < 0 || right.number < 0))
        return complain(cursor, "subtracts with a distribution, so a draw could be negative");
    combine(left, &right, left->number + right.number);
    if (random.spread && left->number > 0) {
        left->spread = value_copy_spread(cursor->evaluator, random.spread);
        double *fixed_part = &left->spread->distribution.fixed_part;
        *fixed_part = 1 - (1 - *fixed_part) * random.number / left->number;
    }
    return true;
}

static bool read_sum(Cursor *cursor, Value *value)
{
    if (!read_product(cursor, value))
        return false;
    while (peek(cursor) == '+' || *cursor->at == '-') {
        double sign = *cursor->at++ == '+' ? 1 : -1;
        Value right;
        if (!read_product(cursor, &right))
            return false;
        if (!add(cursor, value, right, sign))
            return false;
    }
    return true;
}

bool value_of_expression(Evaluator *evaluator, const Node *scalar, Value *value, Error *error)
{
    Cursor cursor = {evaluator, scalar, scalar->text, error};
    if (!read_sum(&cursor, value))
        return false;
    if (peek(&cursor))
        return error_at(error, scalar->place, "\"%.200s\" is not a number: \"%.40s\" is left over",
                        scalar->text, cursor.at);
    return isfinite(value->number) || complain(&cursor, "is too large to be a finite number");
}
