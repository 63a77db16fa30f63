/* The numbers of a declaration or a step, held to the limits that the engine relies on. */
#include <math.h>

#include "model/compile/compiler.h"

static bool check_size(Compiler *compiler, const Node *node, Unit unit, double value)
{
    if (unit == UNIT_TIME && value > LIMIT_SIMULATED_SECONDS)
        return error_at(compiler->error, node->place,
                        "a duration of %g s is over the limit of %d simulated seconds", value,
                        LIMIT_SIMULATED_SECONDS);
    if (unit == UNIT_BYTES && value > LIMIT_BYTES)
        return error_at(compiler->error, node->place, "%g bytes are over the limit of %d bytes for one size",
                        value, LIMIT_BYTES);
    return true;
}

bool field_number(Compiler *compiler, const Node *map, const char *key, Unit unit, double *value)
{
    const Node *node = word_field(map, key);
    return !node || (evaluate(compiler->evaluator, node, unit, value, compiler->error) &&
                     check_size(compiler, node, unit, *value));
}

bool field_count(Compiler *compiler, const Node *map, const char *key, uint32_t least, uint32_t most,
                 uint32_t *count)
{
    const Node *node = word_field(map, key);
    uint32_t value = *count;
    if (!node)
        return true;
    if (!evaluate_count(compiler->evaluator, node, least, most, &value, compiler->error))
        return false;
    *count = value;
    return true;
}

bool field_limited(Compiler *compiler, const Node *map, const char *key, uint32_t limit, const char *things,
                   uint32_t *count)
{
    double value = 0;
    if (!field_number(compiler, map, key, UNIT_NUMBER, &value))
        return false;
    if (round(value) > limit)
        return error_at(compiler->error, word_field(map, key)->place,
                        "`%s` is %.15g, over the limit of %u %s", key, round(value), limit, things);
    return field_count(compiler, map, key, 1, limit, count);
}

bool field_bytes(Compiler *compiler, const Node *map, const char *key, uint32_t least, uint32_t *bytes)
{
    const Node *node = word_field(map, key);
    double value = 0;
    if (!node)
        return true;
    if (!field_number(compiler, map, key, UNIT_BYTES, &value))
        return false;
    if (round(value) < least)
        return error_at(compiler->error, node->place, "`%s` must be at least %uB", key, least);
    *bytes = (uint32_t)round(value);
    return true;
}

bool field_distribution(Compiler *compiler, const Node *map, const char *key, Unit unit,
                        Distribution *distribution)
{
    const Node *node = word_field(map, key);
    if (!node)
        return true;
    if (!evaluate_distribution(compiler->evaluator, node, unit, distribution, &compiler->outcomes,
                               compiler->error))
        return false;
    if (compiler->outcomes.count > LIMIT_INSTANCES)
        return error_at(
            compiler->error, node->place,
            "with every call written out, the empirical values are over the limit of %d instances",
            LIMIT_INSTANCES);
    return check_size(compiler, node, unit, distribution->mean);
}

bool field_require(Compiler *compiler, const Node *map, const char *key, const char *example)
{
    if (word_field(map, key))
        return true;
    if (map->key)
        return error_at(compiler->error, map->key_place, "\"%s\" needs `%s`, as in `%s: %s`", map->key, key,
                        key, example);
    return error_at(compiler->error, map->place, "this needs `%s`, as in `%s: %s`", key, key, example);
}

bool field_mode(Compiler *compiler, const Node *step, bool *reads)
{
    static const char *const modes[] = {"write", "read"};
    size_t mode = 0;
    if (!word_choose(word_field(step, "mode"), "mode", modes, COUNT_OF(modes), &mode, compiler->error))
        return false;
    *reads = mode == 1;
    return true;
}
