#include "infer/graph/graph.h"

void graph_free(Graph *graph)
{
    name_map_free(&graph->site_numbers);
    name_map_free(&graph->object_numbers);
}

GraphSite *graph_find_site(const Graph *graph, const char *function)
{
    size_t number = name_map_get(&graph->site_numbers, function);
    return number == NAME_MISSING ? NULL : graph->sites[number];
}

GraphObject *graph_find_object(const Graph *graph, const char *name)
{
    size_t number = name_map_get(&graph->object_numbers, name);
    return number == NAME_MISSING ? NULL : graph->objects[number];
}

GraphRole *graph_find_role(const Graph *graph, const char *name)
{
    for (size_t i = 0; i < graph->role_count; i++)
        if (strcmp(graph->roles[i]->name, name) == 0)
            return graph->roles[i];
    return NULL;
}

GraphSite *graph_site(Graph *graph, const char *function)
{
    GraphSite *site = graph_find_site(graph, function);
    if (site)
        return site;
    name_map_put(&graph->site_numbers, function, graph->site_count);
    site = *ARENA_PUSH(graph->arena, graph->sites, graph->site_count) = ARENA_NEW(graph->arena, GraphSite, 1);
    site->function = function;
    return site;
}

GraphObject *graph_add_object(Graph *graph, const char *name, bool is_lock)
{
    const char *fresh = name;
    for (int copy = 2; graph_find_object(graph, fresh); copy++)
        fresh = arena_format(graph->arena, "%s (%d)", name, copy);
    name_map_put(&graph->object_numbers, fresh, graph->object_count);
    GraphObject *object = *ARENA_PUSH(graph->arena, graph->objects, graph->object_count) =
        ARENA_NEW(graph->arena, GraphObject, 1);
    *object = (GraphObject){.name = fresh, .is_lock = is_lock, .line = object};
    return object;
}

GraphRole *graph_add_role(Graph *graph, GraphRole role)
{
    GraphRole *kept = *ARENA_PUSH(graph->arena, graph->roles, graph->role_count) =
        ARENA_NEW(graph->arena, GraphRole, 1);
    *kept = role;
    return kept;
}

GraphSite *graph_site_of_role(Graph *graph, const GraphRole *role)
{
    GraphSite *site = graph_site(graph, arena_format(graph->arena, "thread %s", role->name));
    site->role = role;
    return site;
}

GraphUse *graph_use(Graph *graph, const char *function, GraphObject *object, UseKind kind,
                    const GraphObject *inside)
{
    GraphSite *site = graph_site(graph, function);
    for (size_t i = 0; i < site->uses.count; i++) {
        GraphUse *use = site->uses.items[i];
        if (use->object == object && use->kind == kind && use->inside == inside)
            return use;
    }
    GraphUse *use = ARENA_NEW(graph->arena, GraphUse, 1);
    *use = (GraphUse){site, object, kind, inside, .weight = 1};
    *ARENA_PUSH(graph->arena, site->uses.items, site->uses.count) = use;
    *ARENA_PUSH(graph->arena, object->uses.items, object->uses.count) = use;
    return use;
}

void graph_join_lines(Graph *graph, GraphObject *first, const GraphObject *second)
{
    const GraphObject *old = second->line;
    for (size_t i = 0; i < graph->object_count; i++)
        if (graph->objects[i]->line == old)
            graph->objects[i]->line = first->line;
}

size_t graph_count_uses(const GraphObject *object, UseKind kind)
{
    size_t count = 0;
    for (size_t i = 0; i < object->uses.count; i++)
        count += object->uses.items[i]->kind == kind;
    return count;
}

bool graph_takes(const GraphSite *site, const GraphObject *lock)
{
    for (size_t i = 0; i < site->uses.count; i++)
        if (site->uses.items[i]->object == lock)
            return true;
    return false;
}

double graph_busy_cpus(const Graph *graph)
{
    return inference_middle(graph->busy_cpus);
}

double graph_instances(const Graph *graph, const GraphObject *object)
{
    const Machine *machine = &graph->machine;
    object = object->line;
    if (!object->scope)
        return fmax(inference_middle(object->instances), 1);
    double cpus = inference_middle(graph->cpus),
           cores = fmin(cpus, machine_cpus(machine) / (double)machine->smt);
    if (strcmp(object->scope, "node") == 0)
        return fmin(ceil(cores / machine->node_cores), ceil(graph_busy_cpus(graph)));
    if (strcmp(object->scope, "connection") == 0 && inference_is_given(graph->clients))
        return fmin(inference_middle(graph->clients), ceil(graph_busy_cpus(graph)));
    return strcmp(object->scope, "pool") == 0 ? 1 : ceil(graph_busy_cpus(graph));
}

double graph_cpus_in(const Graph *graph, double share)
{
    return share / inference_middle(graph->busy_part) * graph_busy_cpus(graph);
}

double graph_cpu_per_call(const Graph *graph)
{
    return graph_busy_cpus(graph) / inference_middle(graph->throughput);
}

double graph_background_share(const Graph *graph)
{
    const double most = 0.99;
    double share = 0;
    for (size_t i = 0; i < graph->role_count; i++)
        share += graph->roles[i]->is_background ? graph->roles[i]->share : 0;
    return fmin(share, most);
}

double graph_waiters(const Graph *graph, const GraphObject *lock)
{
    return lock->spin > 0 && !lock->waiters_sleep ? graph_cpus_in(graph, lock->spin) : lock->waiters;
}

double graph_handoff(const Graph *graph)
{
    const Machine *machine = &graph->machine;
    double all = machine->levels[machine->level_count - 1].cores, below = 0, mean = 0;
    double in_use = fmin(fmax(inference_middle(graph->cpus), 2), all);
    for (const Level *level = machine->levels; below < in_use; level++) {
        mean += level->handoff * (fmin(level->cores, in_use) - below) / in_use;
        below = level->cores;
    }
    const double shortest = 1e-9; /* a machine may have been given none */
    return fmax(mean, shortest);
}
