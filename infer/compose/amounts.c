/* Writing numbers, parameters, steps and observations. */
#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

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
    char *text;
    if (vasprintf(&text, pattern, arguments) < 0)
        memory_exhausted();
    va_end(arguments);
    const char *kept = arena_text(composer->arena, text);
    free(text);
    return kept;
}

Amount amount_of(const Composer *composer, double value, Unit unit)
{
    return (Amount){quantity_text(composer->arena, value, unit, false), value};
}

Amount amount_of_share(const Composer *composer, double share)
{
    double part = share / inference_middle(composer->graph->busy_part);
    return (Amount){
        format(composer, "%s%s",
               quantity_text(composer->arena, *composer->of_busy ? share : part, UNIT_NUMBER, true),
               composer->of_busy),
        part};
}

static bool is_one(Amount amount)
{
    return strcmp(amount.text, "1") == 0;
}

Amount amount_times(const Composer *composer, Amount left, Amount right)
{
    if (is_one(left) || is_one(right))
        return is_one(left) ? right : left;
    return (Amount){format(composer, "%s * %s", left.text, right.text), left.middle * right.middle};
}

Amount amount_over(const Composer *composer, Amount left, Amount right)
{
    if (is_one(right))
        return left;
    bool is_compound = strpbrk(right.text, "*/") != NULL;
    return (Amount){format(composer, is_compound ? "%s / (%s)" : "%s / %s", left.text, right.text),
                    left.middle / right.middle};
}

Amount amount_plus(const Composer *composer, Amount left, Amount right)
{
    return left.text
               ? (Amount){format(composer, "(%s + %s)", left.text, right.text), left.middle + right.middle}
               : right;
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
    Node *parameters = compose_map(composer, composer->root, "parameters");
    const char *stem = compose_stem(composer, subject),
               *base = format(composer, "%s%s%s", stem, *stem ? "_" : "", suffix), *name = base;
    for (int copy = 2;
         node_get(parameters, name) || (server && node_get(node_get(server->root, "parameters"), name));
         copy++)
        name = format(composer, "%s_%d", base, copy);
    node_put(composer->arena, parameters, name, value);
    return (Amount){format(composer, "$%s", name), middle};
}

Amount compose_unknown(const Composer *composer, const char *subject, const char *suffix, Inference number)
{
    return inference_is_exact(number) && *subject
               ? amount_of(composer, number.range.low, number.unit)
               : declare(composer, subject, suffix, inference_node(composer->arena, number),
                         inference_middle(number));
}

Amount compose_define(const Composer *composer, const char *subject, const char *suffix, Amount definition)
{
    return declare(composer, subject, suffix, node_scalar(composer->arena, definition.text),
                   definition.middle);
}

Amount compose_factor(const Composer *composer, const char *subject)
{
    return compose_unknown(composer, subject, "factor", prior(composer->arena, "solved_factor"));
}

Node *compose_map(const Composer *composer, Node *parent, const char *key)
{
    Node *map = node_get(parent, key);
    return map ? map : node_put(composer->arena, parent, key, node_map(composer->arena));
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
    return node_put(composer->arena, compose_step(composer, steps, verb, operand), "do",
                    node_list(composer->arena));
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
    Node *observed = compose_map(composer, composer->root, "observed");
    if (table)
        observed = compose_map(composer, compose_map(composer, observed, table), compose_name(row));
    observed = compose_map(composer, observed, metric);
    compose_put(composer, observed, "value", value);
    compose_put(composer, observed, "solve", factor ? factor + 1 : NULL);
    return observed;
}
