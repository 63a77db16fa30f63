#include "infer/graph/graph.h"

GraphSite *graph_find_site(const Graph *graph, const char *function)
{
    GraphSite *site = graph->sites;
    while (site && strcmp(site->function, function) != 0)
        site = site->next;
    return site;
}

GraphObject *graph_find_object(const Graph *graph, const char *name)
{
    GraphObject *object = graph->objects;
    while (object && strcmp(object->name, name) != 0)
        object = object->next;
    return object;
}

GraphRole *graph_find_role(const Graph *graph, const char *name)
{
    GraphRole *role = graph->roles;
    while (role && strcmp(role->name, name) != 0)
        role = role->next;
    return role;
}

GraphSite *graph_site(Graph *graph, const char *function)
{
    GraphSite **link = &graph->sites;
    while (*link && strcmp((*link)->function, function) != 0)
        link = &(*link)->next;
    if (!*link) {
        *link = ARENA_NEW(graph->arena, GraphSite, 1);
        **link = (GraphSite){function, .number = graph->site_count++};
    }
    return *link;
}

GraphObject *graph_add_object(Graph *graph, const char *name, bool is_lock)
{
    const char *fresh = name;
    for (int copy = 2; graph_find_object(graph, fresh); copy++)
        fresh = arena_format(graph->arena, "%s (%d)", name, copy);
    GraphObject **end = &graph->objects;
    while (*end)
        end = &(*end)->next;
    *end = ARENA_NEW(graph->arena, GraphObject, 1);
    **end = (GraphObject){.name = fresh, .is_lock = is_lock, .line = *end, .number = graph->object_count++};
    return *end;
}

GraphRole *graph_add_role(Graph *graph, GraphRole role)
{
    GraphRole **end = &graph->roles;
    while (*end)
        end = &(*end)->next;
    *end = ARENA_NEW(graph->arena, GraphRole, 1);
    **end = role;
    return *end;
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
    GraphUse **of_site = &site->uses, **of_object = &object->uses;
    for (; *of_site; of_site = &(*of_site)->next_of_site)
        if ((*of_site)->object == object && (*of_site)->kind == kind && (*of_site)->inside == inside)
            return *of_site;
    while (*of_object)
        of_object = &(*of_object)->next_of_object;
    GraphUse *use = *of_site = *of_object = ARENA_NEW(graph->arena, GraphUse, 1);
    *use = (GraphUse){site, object, kind, inside, .weight = 1};
    object->use_count++;
    object->uses_of_kind[kind]++;
    return use;
}

void graph_join_lines(Graph *graph, GraphObject *first, const GraphObject *second)
{
    const GraphObject *old = second->line;
    for (GraphObject *object = graph->objects; object; object = object->next)
        if (object->line == old)
            object->line = first->line;
}

bool graph_takes(const GraphSite *site, const GraphObject *lock)
{
    for (const GraphUse *use = site->uses; use; use = use->next_of_site)
        if (use->object == lock)
            return true;
    return false;
}

bool graph_covers(const Graph *graph, const char *function)
{
    const GraphObject *lock = graph->objects;
    while (lock && !sketch_names_have(lock->covers, function))
        lock = lock->next;
    return lock != NULL;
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
    for (const GraphRole *role = graph->roles; role; role = role->next)
        share += role->is_background ? role->share : 0;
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
