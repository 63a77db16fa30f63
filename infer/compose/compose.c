#include <string.h>

#include "infer/compose/composer.h"

enum { MOST_RELIEFS = 3 };

/* In the order in which a reader wants them. */
static const char *const sections[] = {"parameters", "keys",      "structs",  "data",       "locks",
                                       "ceilings",   "functions", "requests", "background", "load",
                                       "server",     "observed",  "changes"};

static void add_setting(Composer *composer)
{
    const Graph *graph = composer->graph;
    Node *root = composer->root;
    compose_put(composer, root, "hotline", format(composer, "%d", FORMAT_VERSION));
    compose_put(composer, root, "extends", graph->server_name);
    node_put(composer->arena, root, "machine", graph->machine_tree);
    Node *cpus = compose_put(composer, root, "cpus", "");
    for (size_t i = 0; i < COUNT_OF(sections); i++)
        compose_map(composer, root, sections[i]);
    composer->parameters = node_get(root, "parameters");
    cpus->text = compose_unknown(composer, "cpus", "in_use", graph->cpus).text;
    if (!inference_is_exact(graph->cpus) && graph->busy_cpus.range.low == graph->cpus.range.low &&
        graph->busy_cpus.range.high == graph->cpus.range.high)
        compose_put(composer, composer->parameters, "busy_cpus", cpus->text);
    else
        compose_unknown(composer, "", "busy_cpus", graph->busy_cpus);
    compose_unknown(composer, "", "throughput", graph->throughput);
    compose_put(composer, composer->parameters, "cpu_per_call", "$busy_cpus * 1s / $throughput");
    composer->of_busy = composer->of_window = "";
    if (!inference_is_exact(graph->busy_part))
        composer->of_busy =
            format(composer, " / %s", compose_unknown(composer, "", "busy_part", graph->busy_part).text);
    if (!inference_is_exact(graph->window))
        composer->of_window =
            format(composer, " * %s / %s", amount_of_time(composer, inference_middle(graph->window)).text,
                   compose_unknown(composer, "", "window", graph->window).text);
}

static EditedFunction *order_edited(const Graph *graph)
{
    EditedFunction *edited = ARENA_NEW(graph->arena, EditedFunction, graph->edited.count);
    for (size_t i = 0; i < graph->edited.count; i++) {
        edited[i].name = graph->edited.items[i];
        edited[i].share = graph->profile ? call_profile_children(graph->profile, edited[i].name) : 0;
    }
    sort_by_falling(edited, graph->edited.count, sizeof *edited, offsetof(EditedFunction, share));
    return edited;
}

/* Each takes a lock away, which no fix of that lock could do better than. */
static void offer_reliefs(const Composer *composer, Node *changes)
{
    const Graph *graph = composer->graph;
    const double major_part = 0.1;
    double all = 0;
    for (const GraphObject *object = graph->objects; object; object = object->next)
        all += graph_waiters(graph, object);
    changes->comment = "Each takes a lock away, which no fix of that lock could do better than. `hotline "
                       "advise` finds fixes.";
    for (const GraphObject *lock = graph->objects; lock && changes->count < MOST_RELIEFS; lock = lock->next) {
        double waiters = graph_waiters(graph, lock);
        if (!lock->is_lock ||
            (lock->is_recorded ? lock->scope != NULL : waiters == 0 || waiters < major_part * all))
            continue;
        const char *member = lock_member(graph->arena, lock->name);
        char *name = arena_format(graph->arena, "relieve-%s",
                                  compose_stem(composer, strcmp(member, "lock") == 0 ? lock->name : member));
        for (char *mark; (mark = strchr(name, '_'));)
            *mark = '-';
        if (node_get(changes, name))
            name = arena_format(graph->arena, "%s-%zu", name, changes->count + 1);
        compose_step(composer, compose_list(composer, changes, name), "remove", lock->name);
    }
}

static bool holds_something(const Node *section, const void *context)
{
    (void)context;
    return section->kind != NODE_MAP || section->count;
}

static bool refers_to(const Node *node, const char *reference)
{
    for (size_t i = 0; i < node->count; i++)
        if (refers_to(node->items[i], reference))
            return true;
    const char *found = node->text ? strstr(node->text, reference) : NULL;
    return found && found[strlen(reference)] != '_';
}

/* A trace or a bundled server brings its own work and may need none of these, which would then draw a
 * warning. Each may be used by the one before it. */
static void drop_unused_parameters(const Composer *composer)
{
    static const char *const references[] = {"$cycle_time", "$cycles", "$cpu_per_call", "$throughput"};
    for (size_t i = 0; i < COUNT_OF(references); i++)
        if (!refers_to(composer->root, references[i]))
            node_delete(composer->parameters, references[i] + 1);
}

Composition compose(const Graph *graph)
{
    Arena *arena = graph->arena;
    Composer composer = {graph,
                         arena,
                         node_map(arena),
                         .cycle = node_list(arena),
                         .beside_calls = node_list(arena),
                         .objects = ARENA_NEW(arena, ObjectDesign, graph->object_count),
                         .sites = ARENA_NEW(arena, SiteDesign, graph->site_count),
                         .edited = order_edited(graph)};
    Node *root = composer.root;
    add_setting(&composer);
    compose_objects(&composer);
    design_locks(&composer);
    design_visits(&composer);
    compose_uses(&composer);
    design_skid(&composer);
    Amount work_factor =
        graph->trace ? compose_paths(&composer) : compose_prior(&composer, "work", "factor", "solved_work");
    double named = graph->trace ? 1 : compose_private_work(&composer, work_factor);
    compose_load(&composer, work_factor);
    /* A function that only a change names must exist, though nothing runs it. */
    for (size_t i = 0; i < graph->edited.count; i++)
        if (graph_covers(graph, graph->edited.items[i]))
            node_put(arena, node_get(root, "functions"), graph->edited.items[i], node_list(arena));
    if (graph->changes)
        node_put(arena, root, "changes", node_copy(arena, graph->changes));
    else
        offer_reliefs(&composer, node_get(root, "changes"));
    compose_put(&composer, root, "extra_misses", "0");
    if (graph->object_count)
        node_put(arena, root, "home_queue", inference_node(arena, prior(arena, "home_queue")));
    node_put(
        arena, root, "model_error",
        inference_node(arena, prior_times(arena, "model_error", fmax(graph->error_factor, 1), UNIT_NUMBER)));
    drop_unused_parameters(&composer);
    node_filter(root, holds_something, NULL);
    return (Composition){root, named, composer.contention / inference_middle(graph->busy_part)};
}
