/* Writing numbers, parameters, steps and observations. */
#include <ctype.h>
#include <stdarg.h>

#include "infer/compose/composer.h"

enum { LONGEST_STEM = 40 };

const char *compose_name(const char *name)
{
    return strcmp(name, "source") == 0 ? "source()" : name;
}

const char *format(const Composer *composer, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    const char *text = arena_vformat(composer->arena, pattern, arguments);
    va_end(arguments);
    return text;
}

Amount amount_written(const Composer *composer, double middle, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    Amount amount = {arena_vformat(composer->arena, pattern, arguments), middle, composer->arena};
    va_end(arguments);
    return amount;
}

static Amount quantity(Arena *arena, double value, Unit unit)
{
    return (Amount){quantity_text(arena, value, unit, false), value, arena};
}

Amount amount_of(const Composer *composer, double number)
{
    return quantity(composer->arena, number, UNIT_NUMBER);
}

Amount amount_of_time(const Composer *composer, double seconds)
{
    return quantity(composer->arena, seconds, UNIT_TIME);
}

Amount amount_of_share(const Composer *composer, double share)
{
    double part = share / inference_middle(composer->graph->busy_part);
    return amount_written(
        composer, part, "%s%s",
        quantity_text(composer->arena, *composer->of_busy ? share : part, UNIT_NUMBER, true),
        composer->of_busy);
}

Amount time_between_calls(const Composer *composer)
{
    return amount_written(composer, 1 / inference_middle(composer->graph->throughput), "1s / $throughput");
}

static bool is_one(Amount amount)
{
    return strcmp(amount.text, "1") == 0;
}

static Amount combine(const char *pattern, Amount left, Amount right, double middle)
{
    return (Amount){arena_format(right.arena, pattern, left.text, right.text), middle, right.arena};
}

Amount amount_times(Amount left, Amount right)
{
    return is_one(left)    ? right
           : is_one(right) ? left
                           : combine("%s * %s", left, right, left.middle * right.middle);
}

Amount amount_scaled(Amount amount, double factor)
{
    return amount_times(amount, quantity(amount.arena, factor, UNIT_NUMBER));
}

Amount amount_over(Amount left, Amount right)
{
    const char *pattern = strpbrk(right.text, "*/") ? "%s / (%s)" : "%s / %s";
    return is_one(right) ? left : combine(pattern, left, right, left.middle / right.middle);
}

Amount amount_plus(Amount left, Amount right)
{
    return left.text ? combine("(%s + %s)", left, right, left.middle + right.middle) : right;
}

const char *compose_stem(const Composer *composer, const char *text)
{
    char stem[LONGEST_STEM + 1];
    size_t length = 0;
    for (; *text && length < LONGEST_STEM; text++)
        if (isalpha((unsigned char)*text) || (length && isdigit((unsigned char)*text)))
            stem[length++] = *text;
        else if (length && stem[length - 1] != '_')
            stem[length++] = '_';
    return arena_slice(composer->arena, stem, length - (length && stem[length - 1] == '_'));
}

static Amount declare(const Composer *composer, const char *subject, const char *suffix, Node *value,
                      double middle)
{
    const Scenario *server = composer->graph->server;
    const Node *theirs = server ? node_get(server->root, "parameters") : NULL;
    const char *stem = compose_stem(composer, subject),
               *base = format(composer, "%s%s%s", stem, *stem ? "_" : "", suffix), *name = base;
    for (int copy = 2; node_get(composer->parameters, name) || node_get(theirs, name); copy++)
        name = format(composer, "%s_%d", base, copy);
    node_put(composer->arena, composer->parameters, name, value);
    return amount_written(composer, middle, "$%s", name);
}

Amount compose_unknown(const Composer *composer, const char *subject, const char *suffix, Inference number)
{
    return inference_is_exact(number) && *subject
               ? quantity(composer->arena, number.range.low, number.unit)
               : declare(composer, subject, suffix, inference_node(composer->arena, number),
                         inference_middle(number));
}

Amount compose_prior(const Composer *composer, const char *subject, const char *suffix, const char *name)
{
    return compose_unknown(composer, subject, suffix, prior(composer->arena, name));
}

Amount compose_define(const Composer *composer, const char *subject, const char *suffix, Amount definition)
{
    return declare(composer, subject, suffix, node_scalar(composer->arena, definition.text),
                   definition.middle);
}

Amount compose_factor(const Composer *composer, const char *subject)
{
    return compose_prior(composer, subject, "factor", "solved_factor");
}

Node *compose_map(const Composer *composer, Node *parent, const char *key)
{
    Node *map = node_get(parent, key);
    return map ? map : node_put(composer->arena, parent, key, node_map(composer->arena));
}

Node *compose_list(const Composer *composer, Node *parent, const char *key)
{
    Node *list = node_get(parent, key);
    return list ? list : node_put(composer->arena, parent, key, node_list(composer->arena));
}

Node *compose_entry(const Composer *composer, const char *section, const char *key)
{
    return compose_map(composer, node_get(composer->root, section), key);
}

Node *compose_put(const Composer *composer, Node *map, const char *key, const char *text)
{
    return text ? node_put(composer->arena, map, key, node_scalar(composer->arena, text)) : NULL;
}

Node *compose_step(const Composer *composer, Node *steps, const char *verb, const char *operand)
{
    Node *step = node_append(composer->arena, steps, node_map(composer->arena));
    compose_put(composer, step, verb, compose_name(operand));
    return step;
}

Node *compose_block(const Composer *composer, Node *steps, const char *verb, const char *operand)
{
    return compose_list(composer, compose_step(composer, steps, verb, operand), "do");
}

Node *compose_repeat(const Composer *composer, Node *steps, Amount count)
{
    return is_one(count) ? steps : compose_block(composer, steps, "repeat", count.text);
}

void compose_work(const Composer *composer, Node *steps, Amount mean)
{
    Node *step = node_append(composer->arena, steps, node_map(composer->arena));
    compose_put(composer, compose_map(composer, step, "compute"), "exponential", mean.text);
}

Node *compose_observe(const Composer *composer, const char *table, const char *row, const char *metric,
                      const char *value, const char *factor)
{
    Node *observed = node_get(composer->root, "observed");
    if (table)
        observed = compose_map(composer, compose_map(composer, observed, table), compose_name(row));
    observed = compose_map(composer, observed, metric);
    compose_put(composer, observed, "value", value);
    compose_put(composer, observed, "solve", factor ? factor + 1 : NULL);
    return observed;
}
