/* A bundled server is a graph that is given whole. This finds what it already has of the other evidence. */
#include "infer/graph/gather.h"
#include "model/program/resolved.h"

static bool is_same_lock(const Graph *graph, const Sources *sources, const GraphObject *lock,
                         const char *theirs)
{
    const char *member = lock_member(graph->arena, lock->name);
    const LockClass *class = catalog_class(&sources->catalog, lock->name, NULL, NULL);
    /* Nearly every struct has a member called lock. */
    return strcmp(lock->name + (*lock->name == '&'), theirs) == 0 ||
           (strcmp(member, "lock") != 0 &&
            (strcmp(member, theirs) == 0 || (class && patterns_match(class->name, theirs))));
}

/* Roughly how long a section of the lock takes. */
static double hold_of(const Graph *graph, const Program *program, const char *lock)
{
    double seconds = 0, sections = 0;
    bool is_held = false;
    for (const Op *op = program->ops; op < program->ops + program->op_count; op++) {
        if ((op->code == OP_ACQUIRE || op->code == OP_RELEASE) &&
            strcmp(program_name(program, program->locks[op->target].name), lock) == 0)
            sections += is_held = op->code == OP_ACQUIRE;
        else if (is_held)
            seconds += op->code == OP_COMPUTE   ? op->amount.mean
                       : op->code <= OP_ACQUIRE ? graph_handoff(graph) / 2
                                                : 0;
    }
    return sections > 0 ? seconds / sections : 0;
}

static void adopt(GraphObject *object, const Node *declared)
{
    object->name = declared->key;
    object->is_in_server = true;
    object->is_uncounted = false;
    object->scope = node_get_text(declared, "per");
    object->sharing = NULL;
    object->instances = (Inference){0};
    object->kind =
        object->is_lock ? lock_traits[lock_kind_named(node_get_text(declared, "kind"))].name : NULL;
}

static void match_objects(Graph *graph, const Sources *sources, const char *section, bool are_locks)
{
    const Node *declared = node_get(graph->server->root, section);
    for (size_t d = 0; declared && d < declared->count; d++) {
        const char *theirs = declared->items[d]->key;
        GraphObject *object = graph_find_object(graph, theirs);
        for (GraphObject *each = graph->objects; !object && are_locks && each; each = each->next)
            if (each->is_lock && !each->is_in_server && is_same_lock(graph, sources, each, theirs))
                object = each;
        if (object && object->is_lock == are_locks)
            adopt(object, declared->items[d]);
        else if (object)
            object->name = arena_format(graph->arena, "%s (measured)", theirs);
    }
}

/* The server's own functions have their work and their accesses already. */
static void count_request(Graph *graph, const ResolvedRequest *request)
{
    graph->server_work += request->share * request->work_seconds;
    for (size_t i = 0; i < request->work_rows; i++) {
        GraphSite *site = graph_find_site(graph, request->work[i].function);
        if (site)
            site->share = site->private_share = 0;
    }
    for (size_t i = 0; i < request->access_rows; i++) {
        GraphObject *object = graph_find_object(graph, request->accesses[i].object);
        if (object && object->is_in_server)
            object->server_per_call += request->share * request->accesses[i].count;
    }
}

bool graph_add_server(Graph *graph, const Sources *sources, Error *error)
{
    match_objects(graph, sources, "locks", true);
    match_objects(graph, sources, "data", false);
    Scenario *server = scenario_copy(graph->server);
    bool is_set = scenario_set_node(server, "machine", graph->machine_tree, NULL, error) &&
                  scenario_set(server, "cpus", "all", NULL, error);
    for (size_t i = 0; is_set && i < graph->mix.count; i++)
        is_set = scenario_set(server,
                              arena_format(graph->arena, "requests.\"%s\".weight", graph->mix.items[i].name),
                              arena_format(graph->arena, "%g", graph->mix.items[i].share), NULL, error);
    Program *program = is_set ? program_compile(server, NULL, NULL, error) : NULL;
    scenario_free(server);
    if (!program)
        return false;
    Resolved *resolved = resolved_new(program);
    for (size_t i = 0; i < resolved->request_count && !resolved->requests[i].background; i++)
        count_request(graph, &resolved->requests[i]);
    for (GraphObject *object = graph->objects; object; object = object->next)
        if (object->is_lock && object->is_in_server)
            object->server_hold = hold_of(graph, program, object->name);
    resolved_free(resolved);
    program_free(program);
    return true;
}
