/* The requests' weights and sizes, and the groups of clients that send them. */
#include "model/compile/load.h"

#include <math.h>

#include "model/compile/compiler.h"

/* One for each request, all 0. */
static double *add_weights(Program *program)
{
    for (uint32_t i = 0; i < program->request_count; i++)
        *ARRAY_PUSH(program->weights, program->weight_count) = 0;
    return &program->weights[program->weight_count - program->request_count];
}

static bool normalise(Compiler *compiler, double *weights, Place place)
{
    double total = 0;
    for (uint32_t i = 0; i < compiler->program->request_count; i++)
        total += weights[i];
    if (total == 0)
        return error_at(compiler->error, place, "the weights are all zero, so no request would ever be sent");
    if (!isfinite(total))
        return error_at(compiler->error, place, "the weights are too large to add up; scale them down");
    for (uint32_t i = 0; i < compiler->program->request_count; i++)
        weights[i] /= total;
    return true;
}

static bool read_requests(Compiler *compiler)
{
    Program *program = compiler->program;
    const SymbolTable *section = &compiler->sections[SYMBOLS_REQUESTS];
    if (section->count == 0)
        return error_at(
            compiler->error, section->map ? section->map->place : compiler->root->place,
            "the scenario has no `requests`; add one, such as `requests: {get: {do: [{compute: 1us}]}}`");
    program->requests = NEW(Request, section->count);
    program->request_count = section->count;
    double *weights = add_weights(program);
    for (uint32_t i = 0; i < section->count; i++) {
        const Node *node = section->symbols[i].node;
        Request *request = &program->requests[i];
        request->name = symbol_name(compiler, node->key);
        weights[i] = 1;
        if (!field_number(compiler, node, "weight", UNIT_NUMBER, &weights[i]) ||
            !field_distribution(compiler, node, "call_bytes", UNIT_BYTES, &request->call_bytes) ||
            !field_distribution(compiler, node, "reply_bytes", UNIT_BYTES, &request->reply_bytes))
            return false;
    }
    return normalise(compiler, weights, section->map->key_place);
}

static bool read_mix(Compiler *compiler, const Node *mix, double *weights)
{
    for (size_t i = 0; mix->kind == NODE_MAP && i < mix->count; i++) {
        const Node *item = mix->items[i];
        const Node name = {.kind = NODE_SCALAR, .text = item->key, .place = item->key_place};
        uint32_t request;
        if (word_reads(&name, "source") && !node_get(compiler->sections[SYMBOLS_REQUESTS].map, "source"))
            continue;
        if (!symbol_find(compiler, SYMBOLS_REQUESTS, &name, &request) ||
            !field_number(compiler, mix, item->key, UNIT_NUMBER, &weights[request]))
            return false;
    }
    return true;
}

static bool read_sequence(Compiler *compiler, const Node *sequence, LoadGroup *group, double *weights)
{
    Program *program = compiler->program;
    group->first_phase = program->phase_count;
    for (size_t i = 0; i < sequence->count; i++) {
        const Node *node = sequence->items[i];
        Phase phase = {.count = 1, .waits = i > 0};
        if (!symbol_find(compiler, SYMBOLS_REQUESTS, node_get(node, "request"), &phase.request) ||
            !field_count(compiler, node, "count", 0, LIMIT_REPEATS, &phase.count) ||
            !evaluate_flag(word_field(node, "wait"), &phase.waits, compiler->error))
            return false;
        weights[phase.request] += phase.count;
        if (phase.count > 0)
            *ARRAY_PUSH(program->phases, program->phase_count) = phase;
    }
    group->phase_count = program->phase_count - group->first_phase;
    return group->phase_count > 0 || error_at(compiler->error, sequence->place, "this sequence has no calls");
}

static bool read_choice_of_requests(Compiler *compiler, const Node *node, LoadGroup *group)
{
    const Node *mix = word_field(node, "mix"), *sequence = word_field(node, "sequence");
    if (mix && sequence)
        return error_at(compiler->error, mix->key_place, "a group sends a `mix` or a `sequence`, not both");
    if (!mix && !sequence)
        return true;
    if (compiler->program->weight_count > LIMIT_INSTANCES)
        return error_at(compiler->error, node->place,
                        "groups times requests are over the limit of %d instances", LIMIT_INSTANCES);
    group->first_weight = compiler->program->weight_count;
    double *weights = add_weights(compiler->program);
    if (mix)
        return read_mix(compiler, mix, weights) && normalise(compiler, weights, mix->place);
    return read_sequence(compiler, sequence, group, weights) && normalise(compiler, weights, sequence->place);
}

static void warn_idle_key(Compiler *compiler, const Node *node, const char *key, const char *loop)
{
    const Node *value = word_field(node, key);
    if (value)
        notes_add(compiler->notes, value->key_place, "`%s` does nothing in %s", key, loop);
}

static bool read_arrivals(Compiler *compiler, const Node *node, LoadGroup *group)
{
    static const char *const arrivals[] = {"poisson", "paced"};
    const Node *rate = word_field(node, "rate");
    size_t paced = 0;
    if (!field_number(compiler, node, "rate", UNIT_NUMBER, &group->rate) ||
        !field_distribution(compiler, node, "think", UNIT_TIME, &group->think) ||
        !field_distribution(compiler, node, "burst", UNIT_NUMBER, &group->burst) ||
        !word_choose(word_field(node, "arrivals"), "kind of arrivals", arrivals, COUNT_OF(arrivals), &paced,
                     compiler->error))
        return false;
    group->paced = paced;
    if (rate && group->rate == 0)
        return error_at(compiler->error, rate->place,
                        "a `rate` of 0 sends nothing; leave it out for a closed loop");
    if (rate && group->rate > LIMIT_RATE)
        return error_at(compiler->error, rate->place, "this is over the limit of %g a second for a rate",
                        LIMIT_RATE);
    group->rate /= compiler->program->counts_as;
    if (group->burst.mean < 1 || group->burst.mean > LIMIT_CALLS_IN_FLIGHT)
        return error_at(compiler->error, node_get(node, "burst")->place,
                        "a burst holds from 1 call to the limit of %d calls in flight",
                        LIMIT_CALLS_IN_FLIGHT);
    if (rate) {
        warn_idle_key(compiler, node, "think", "an open loop, which a `rate` makes this");
    } else {
        warn_idle_key(compiler, node, "burst", "a closed loop; give a `rate`");
        warn_idle_key(compiler, node, "arrivals", "a closed loop; give a `rate`");
    }
    return true;
}

static bool read_group(Compiler *compiler, const Node *node, double *in_flight)
{
    LoadGroup group = {.clients = 1, .connections = 1, .outstanding = 1, .burst = {.mean = 1}};
    if (!field_limited(compiler, node, "clients", LIMIT_CLIENTS, "clients", &group.clients) ||
        !field_limited(compiler, node, "connections", LIMIT_CALLS_IN_FLIGHT, "connections",
                       &group.connections) ||
        !field_limited(compiler, node, "outstanding", LIMIT_CALLS_IN_FLIGHT, "calls in flight",
                       &group.outstanding) ||
        !read_arrivals(compiler, node, &group) || !read_choice_of_requests(compiler, node, &group))
        return false;
    double clients = (double)compiler->client_count + group.clients;
    double connections = compiler->connection_count + (double)group.clients * group.connections;
    *in_flight += (double)group.clients * group.outstanding;
    if (clients > LIMIT_CLIENTS)
        return error_at(compiler->error, node->place, "%.0f clients are over the limit of %d clients",
                        clients, LIMIT_CLIENTS);
    if (connections > LIMIT_CALLS_IN_FLIGHT)
        return error_at(compiler->error, node->place, "%.0f connections are over the limit of %d connections",
                        connections, LIMIT_CALLS_IN_FLIGHT);
    if (*in_flight > LIMIT_CALLS_IN_FLIGHT)
        return error_at(compiler->error, node->place,
                        "%.0f outstanding calls are over the limit of %d calls in flight", *in_flight,
                        LIMIT_CALLS_IN_FLIGHT);
    compiler->client_count = (uint32_t)clients;
    compiler->connection_count = (uint32_t)connections;
    *ARRAY_PUSH(compiler->program->groups, compiler->program->group_count) = group;
    return true;
}

bool load_is_only_background(const Node *group)
{
    size_t remarks = 0;
    static const char *const keys[] = {"name", "source", "origin", "description"};
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        remarks += node_get(group, keys[i]) != NULL;
    return node_get(group, "background") && group->count == 1 + remarks;
}

bool load_compile(Compiler *compiler)
{
    if (!read_requests(compiler))
        return false;
    const Node *load = word_field(compiler->root, "load");
    double in_flight = 0;
    for (size_t i = 0; i < word_item_count(load); i++)
        if (!load_is_only_background(word_item(load, i)) &&
            !read_group(compiler, word_item(load, i), &in_flight))
            return false;
    return true;
}
