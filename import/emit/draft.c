#include "import/emit/draft.h"

#include <ctype.h>
#include <string.h>

#include "import/emit/base_server.h"

enum { DIGITS = 3, WHOLE_DIGITS = 9, STEM_LENGTH = 40 };

static const char *const sections[] = {"load",  "server",    "parameters", "keys",     "structs", "data",
                                       "locks", "functions", "requests",   "observed", "changes"};

void draft_start(Draft *draft, Plan *plan)
{
    *draft = (Draft){
        .plan = plan, .arena = plan->arena, .root = node_map(plan->arena), .calls = node_list(plan->arena)};
    draft_put(draft, draft->root, "hotline", arena_format(draft->arena, "%d", FORMAT_VERSION));
    if (plan->stated->server)
        draft_put(draft, draft->root, "extends", plan->stated->server);
    node_put(draft->arena, draft->root, "machine", plan->machine_tree);
    Node *cpus = draft_put(draft, draft->root, "cpus", draft_quantity(draft, plan->cpus, UNIT_NUMBER));
    cpus->comment = plan->cpus_source ? plan->cpus_source : "assumed";
    for (size_t i = 0; i < COUNT_OF(sections); i++)
        draft_map(draft, draft->root, sections[i]);
    draft->spin_symbol = plan->parts.spin.symbol;
}

void draft_write(const Draft *draft, Text *yaml)
{
    Node *written = node_map(draft->arena);
    written->comment = draft->root->comment;
    for (size_t i = 0; i < draft->root->count; i++) {
        Node *section = draft->root->items[i];
        if (section->kind != NODE_MAP || section->count)
            node_put(draft->arena, written, section->key, section);
    }
    node_write(written, yaml);
}

void draft_free(Draft *draft)
{
    base_server_free(&draft->base);
    name_map_free(&draft->spent.index);
    name_map_free(&draft->stalling.index);
    text_free(&draft->pieces);
}

Node *draft_section(const Draft *draft, const char *name)
{
    return node_get(draft->root, name);
}

Node *draft_map(Draft *draft, Node *parent, const char *key)
{
    Node *map = node_get(parent, key);
    return map ? map : node_put(draft->arena, parent, key, node_map(draft->arena));
}

Node *draft_list(Draft *draft, Node *parent, const char *key)
{
    Node *list = node_get(parent, key);
    return list ? list : node_put(draft->arena, parent, key, node_list(draft->arena));
}

Node *draft_put(Draft *draft, Node *map, const char *key, const char *text)
{
    return node_put(draft->arena, map, key,
                    text ? node_scalar(draft->arena, text) : node_new(draft->arena, NODE_NULL, NO_PLACE));
}

Node *draft_step(Draft *draft, Node *steps, const char *word, const char *text)
{
    Node *step = node_map(draft->arena);
    draft_put(draft, step, word, text);
    return steps ? node_append(draft->arena, steps, step) : step;
}

const char *draft_quantity(Draft *draft, double value, Unit unit)
{
    if (unit == UNIT_NUMBER)
        return arena_format(draft->arena, value >= 1000 && value < 1e15 ? "%.0f" : "%.3g", value);
    Text text = {0};
    quantity_write((Quantity){value, unit}, unit == UNIT_BYTES ? WHOLE_DIGITS : DIGITS, &text);
    const char *kept = arena_text(draft->arena, text_string(&text));
    text_free(&text);
    return kept;
}

const char *draft_percent(Draft *draft, double share)
{
    return arena_format(draft->arena, "%.4g%%", 100 * share);
}

const char *draft_parameter_name(Draft *draft, const char *text, const char *suffix)
{
    char stem[STEM_LENGTH + 1];
    size_t length = 0;
    for (; *text && length < STEM_LENGTH; text++)
        if (isalpha((unsigned char)*text) || (length && isdigit((unsigned char)*text)))
            stem[length++] = *text;
        else if (length && stem[length - 1] != '_')
            stem[length++] = '_';
    length -= length && stem[length - 1] == '_';
    const char *base = arena_format(draft->arena, "%.*s%s%s", (int)length, stem, length ? "_" : "", suffix),
               *name = base;
    const Node *inherited = draft->base.scenario ? node_get(draft->base.scenario->root, "parameters") : NULL;
    for (int copy = 2; node_get(draft_section(draft, "parameters"), name) || node_get(inherited, name);
         copy++)
        name = arena_format(draft->arena, "%s_%d", base, copy);
    return name;
}

Node *draft_between(Draft *draft, Node *map, const char *key, const char *low, const char *high)
{
    Node *range = node_put(draft->arena, map, key, node_map(draft->arena)),
         *ends = draft_list(draft, range, "between");
    node_append(draft->arena, ends, node_scalar(draft->arena, low));
    node_append(draft->arena, ends, node_scalar(draft->arena, high));
    return range;
}

const char *draft_unknown(Draft *draft, const char *name, Range range, Unit unit, const char *source)
{
    const char *low = draft_quantity(draft, range.low, unit),
               *high = draft_quantity(draft, fmax(range.high, range.low), unit);
    if (strcmp(low, high) == 0) {
        draft_put(draft, draft_section(draft, "parameters"), name, low)->comment = source;
    } else {
        draft_put(draft, draft_between(draft, draft_section(draft, "parameters"), name, low, high), "source",
                  source);
    }
    return arena_format(draft->arena, "$%s", name);
}

Node *draft_observe(Draft *draft, Node *parent, const char *key, const char *value, double tolerance)
{
    Node *figure = node_put(draft->arena, parent, key, draft_step(draft, NULL, "value", value));
    draft_put(draft, figure, "tolerance", draft_percent(draft, tolerance));
    return figure;
}

const char *draft_function_name(const char *function)
{
    return strcmp(function, "source") == 0     ? "source()"
           : strcmp(function, OTHER_WORK) == 0 ? OTHER_WORK "()"
                                               : function;
}

Node *draft_function(Draft *draft, const char *function)
{
    function = draft_function_name(function);
    Node *functions = draft_section(draft, "functions"), *steps = node_get(functions, function);
    if (steps)
        return steps;
    const Node *inherited = base_server_item(&draft->base, "functions", function);
    if (!base_server_runs(&draft->base, function))
        draft_step(draft, draft->calls, "call", function);
    else if (inherited)
        return node_put(draft->arena, functions, function, node_copy(draft->arena, inherited));
    return draft_list(draft, functions, function);
}

void draft_repeat(Draft *draft, const char *function, const char *count, Node *step)
{
    /* The server may run its own function any number of times a call, or in an interrupt. */
    if (base_server_runs(&draft->base, function))
        function = arena_format(draft->arena, "%s (measured)", function);
    Node *steps = draft_function(draft, function);
    if (strcmp(count, "1") != 0)
        steps = draft_list(draft, draft_step(draft, steps, "repeat", count), "do");
    node_append(draft->arena, steps, step);
    draft_step(draft, steps, "call", OTHER_WORK);
    text_format(&draft->pieces, " + %s", count);
}
