#include "infer/emit/emit.h"

#include <string.h>

#include "infer/emit/values.h"
#include "infer/estimate/priors.h"
#include "model/scenario/word.h"

static const char *const sections[] = {"load",     "server",     "parameters", "keys",
                                       "structs",  "data",       "locks",      "functions",
                                       "requests", "background", "observed",   "changes"};

static const Node *inherited(const Draft *draft, const char *section, const char *name)
{
    return draft->server ? node_get(node_get(draft->server->root, section), name) : NULL;
}

static const Term *bytes(Arena *arena, double count)
{
    return term_constant(arena, count, UNIT_BYTES);
}

static void put_load(const Draft *draft, Node *root)
{
    Arena *arena = draft->arena;
    const DraftLoad *load = &draft->load;
    Node *clients = node_get(root, "load"), *server = node_get(root, "server");
    emit_term(arena, clients, "clients", load->clients);
    emit_term(arena, clients, "connections", load->connections);
    emit_term(arena, clients, "outstanding", load->outstanding);
    if (load->think)
        emit_term(arena, emit_map(arena, clients, "think"), "exponential", load->think);
    emit_term(arena, server, "threads", load->threads);
    emit_text(arena, server, "pools", load->pools);
    if (load->why_wakers_queue)
        node_put(arena, server, "wake_preempts", node_scalar(arena, "false"))->comment =
            load->why_wakers_queue;
}

static void put_numbers(const Draft *draft, Node *root)
{
    Arena *arena = draft->arena;
    Node *parameters = node_get(root, "parameters");
    for (size_t i = 0; i < draft->parameter_count; i++) {
        const DraftParameter *parameter = draft->parameters[i];
        if (!emit_term(arena, parameters, parameter->name, parameter->definition))
            node_put(arena, parameters, parameter->name, emit_inference(arena, parameter->inference));
    }
    for (size_t i = 0; i < draft->key_count; i++) {
        Node *key = emit_map(arena, node_get(root, "keys"), draft->keys[i]->name);
        emit_term(arena, key, "count", draft->keys[i]->count);
        emit_term(arena, key, "zipf", draft->keys[i]->zipf);
    }
    for (size_t i = 0; i < draft->struct_count; i++) {
        Node *structure = emit_map(arena, node_get(root, "structs"), draft->structs[i]->name);
        emit_text(arena, structure, "per", draft->structs[i]->per);
        emit_term(arena, structure, "size", bytes(arena, draft->structs[i]->size));
        structure->comment = draft->structs[i]->comment;
    }
}

static void put_object(const Draft *draft, Node *root, const DraftObject *object)
{
    Arena *arena = draft->arena;
    const char *section = object->is_lock ? "locks" : "data";
    Node *map = emit_map(arena, node_get(root, section), emit_name(object->name));
    map->comment = object->comment;
    emit_text(arena, map, "kind", object->kind);
    if (object->structure) {
        if (node_get(inherited(draft, section, object->name), "line"))
            node_put(arena, map, "line", node_new(arena, NODE_NULL, NO_PLACE));
        emit_text(arena, map, "struct", object->structure);
        emit_text(arena, map, "offset", arena_format(arena, "%.0fB", object->offset));
    } else {
        emit_text(arena, map, "per", object->per);
        emit_text(arena, map, "line", object->line);
    }
    emit_term(arena, map, "size", object->size > 0 ? bytes(arena, object->size) : NULL);
    emit_text(arena, map, "symbol", emit_name(object->symbol));
    emit_term(arena, map, "spin", object->spin);
    emit_term(arena, map, "handover", object->handover);
}

static void lengthen_sections(Arena *arena, const Node *node, const DraftLengthening *lengthening)
{
    for (size_t i = 0; i < node->count; i++)
        lengthen_sections(arena, node->items[i], lengthening);
    if (word_reads(node_get(node, "lock"), lengthening->lock) && node_get(node, "do"))
        emit_term(arena, node_append(arena, node_get(node, "do"), node_map(arena)), "compute",
                  lengthening->time);
}

static void put_function(const Draft *draft, Node *root, const DraftFunction *function)
{
    Arena *arena = draft->arena;
    const Node *theirs = function->follows_server ? inherited(draft, "functions", function->name) : NULL;
    Node *steps = theirs ? node_copy(arena, theirs) : node_list(arena);
    for (size_t i = 0; i < draft->lengthening_count; i++)
        lengthen_sections(arena, steps, &draft->lengthenings[i]);
    node_put(arena, node_get(root, "functions"), emit_name(function->name),
             emit_steps(arena, steps, &function->steps))
        ->comment = function->comment;
}

/* The steps of every call go into the server's threads, or into each kind of call. */
static void put_requests(const Draft *draft, Node *root)
{
    Arena *arena = draft->arena;
    Node *requests = node_get(root, "requests"), *functions = node_get(root, "functions");
    requests->comment = draft->requests_comment;
    size_t kinds = 0;
    for (size_t i = 0; i < draft->request_count; i++)
        kinds += !draft->requests[i]->rate;
    DraftStep shared = {DRAFT_CALL,
                        .name = node_get(functions, "measured_work") ? "[measured work]" : "measured_work"};
    DraftSteps common = draft->call;
    if (common.first && (draft->server || kinds > 1)) {
        emit_steps(arena, node_put(arena, functions, shared.name, node_list(arena)), &common);
        common = (DraftSteps){&shared, &shared};
    }
    if (draft->server && common.first) {
        const Node *hook = inherited(draft, "server", "on_dequeue");
        node_put(arena, node_get(root, "server"), "on_dequeue",
                 emit_steps(arena, hook ? node_copy(arena, hook) : node_list(arena), &common));
    } else if (!draft->server && !kinds) {
        node_put(arena, emit_map(arena, requests, "call"), "do",
                 emit_steps(arena, node_list(arena), &common));
    }
    for (size_t i = 0; i < draft->request_count; i++) {
        const DraftRequest *request = draft->requests[i];
        Node *map = emit_map(arena, request->rate ? node_get(root, "background") : requests, request->name);
        emit_term(arena, map, "weight", request->weight);
        emit_term(arena, map, "rate", request->rate);
        if (draft->server && !request->rate)
            continue;
        Node *steps = node_put(arena, map, "do", node_list(arena));
        if (!request->rate)
            emit_steps(arena, steps, &common);
        emit_steps(arena, steps, &request->steps);
    }
}

static void put_observation(const Draft *draft, Node *observed, const DraftObservation *seen)
{
    Arena *arena = draft->arena;
    Node *parent = seen->table ? emit_map(arena, observed, seen->table) : observed, *figure;
    if (seen->table && seen->figure)
        parent = emit_map(arena, parent, emit_name(seen->row));
    const char *key = seen->figure ? seen->figure : emit_name(seen->row);
    if (seen->value && seen->tolerance == 0) {
        figure = emit_term(arena, parent, key, seen->value);
    } else if (seen->at_least && seen->at_most) {
        figure = node_put(arena, parent, key, emit_pair(arena, "between", seen->at_least, seen->at_most));
    } else {
        figure = node_put(arena, parent, key, node_map(arena));
        emit_term(arena, figure, "value", seen->value);
        emit_term(arena, figure, "at_least", seen->at_least);
        emit_term(arena, figure, "at_most", seen->at_most);
    }
    emit_term(arena, figure, "tolerance", seen->tolerance > 0 ? term_share(arena, seen->tolerance) : NULL);
    figure->comment = seen->comment;
}

static void put_changes(const Draft *draft, Node *root)
{
    Arena *arena = draft->arena;
    if (draft->changes) {
        node_put(arena, root, "changes", node_copy(arena, draft->changes));
        return;
    }
    Node *changes = node_get(root, "changes");
    changes->comment = "Each takes a lock away, which no fix of that lock could do better than. `hotline "
                       "advise` finds fixes.";
    for (size_t i = 0; i < draft->relief_count; i++) {
        Node *edits = node_put(arena, changes, draft->reliefs[i].name, node_list(arena));
        Node *names = node_put(arena, node_append(arena, edits, node_map(arena)), "remove", node_list(arena));
        node_append(arena, names, node_scalar(arena, emit_name(draft->reliefs[i].lock)));
    }
}

static void put_allowances(Arena *arena, Node *root, double idle)
{
    const double least_idle = 0.01;
    Node *allowances = emit_map(arena, root, "allowances");
    allowances->comment =
        "What a profile cannot show, as learnt from published patches. It is added to each gain.";
    Range use = prior(arena, "unseen_limit").range;
    node_put(arena, allowances, "unseen_limit",
             node_get(emit_pair(arena, "between", term_share(arena, use.low), term_share(arena, use.high)),
                      "between"));
    emit_term(arena, allowances, "spillover", term_number(arena, prior(arena, "spillover").range.low));
    if (idle >= least_idle)
        emit_term(arena, allowances, "idle", term_share(arena, idle));
    emit_term(arena, allowances, "error", term_number(arena, prior(arena, "gain_error").range.low));
}

static bool holds_something(const Node *section, const void *context)
{
    (void)context;
    return section->kind != NODE_MAP || section->count;
}

static Node *emit_tree(const Draft *draft)
{
    Arena *arena = draft->arena;
    Node *root = node_map(arena);
    emit_term(arena, root, "hotline", term_number(arena, FORMAT_VERSION));
    emit_text(arena, root, "extends", draft->server_name);
    node_put(arena, root, "machine", draft->machine);
    emit_term(arena, root, "cpus", draft->cpus);
    emit_text(arena, root, "placement", draft->placement);
    for (size_t i = 0; i < COUNT_OF(sections); i++)
        emit_map(arena, root, sections[i]);
    put_load(draft, root);
    put_numbers(draft, root);
    for (size_t i = 0; i < draft->object_count; i++)
        put_object(draft, root, draft->objects[i]);
    for (size_t i = 0; i < draft->function_count; i++)
        put_function(draft, root, draft->functions[i]);
    put_requests(draft, root);
    Node *observed = node_get(root, "observed");
    for (size_t i = 0; i < draft->observation_count; i++)
        put_observation(draft, observed, draft->observations[i]);
    if (node_get(observed, "functions"))
        node_get(observed, "functions")->comment = draft->shares_comment;
    emit_term(arena, root, "counts_as", draft->counts_as);
    if (draft->allows_for_unseen)
        put_allowances(arena, root, draft->idle_left_out);
    put_changes(draft, root);
    node_filter(root, holds_something, NULL);
    return root;
}

/* Through its text, so that the comments stay when it is written again. */
Scenario *emit_scenario(const Draft *draft, const char *heading, const char *footing, Error *error)
{
    Node *root = emit_tree(draft);
    root->comment = heading;
    Text yaml = {0};
    node_write(root, &yaml);
    for (const char *line = footing; line && *line;) {
        size_t length = strcspn(line, "\n");
        text_format(&yaml, "%s# %.*s\n", line == footing ? "\n" : "", (int)length, line);
        line += length + (line[length] == '\n');
    }
    Scenario *scenario = scenario_parse("imported.yaml", text_string(&yaml), yaml.length, NULL, error);
    text_free(&yaml);
    return scenario;
}
