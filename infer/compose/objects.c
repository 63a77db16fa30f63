/* Declaring the locks and variables, with their instances and their places in memory. */
#include "infer/compose/composer.h"
#include "model/result/naming.h"

/* A hold works on about so many lines of the data that its lock guards. A counted one has had most of its
 * misses counted with it. */
enum { GUARDED_LINES = 2 };

static Node *declare_key(const Composer *composer, const char *name, Amount count)
{
    const char *fresh = name;
    for (int copy = 2; strcmp(name, ANY_CPU_KEY) != 0 && node_get(node_get(composer->root, "keys"), fresh);
         copy++)
        fresh = format(composer, "%s_%d", name, copy);
    Node *key = compose_entry(composer, "keys", fresh);
    compose_put(composer, key, "count", count.text);
    return key;
}

/* The exponent at which the first of so many values has this share of the draws. */
static double zipf_for(double count, double busiest)
{
    enum { HALVINGS = 20 };
    double low = 0, high = 8;
    for (int i = 0; i < HALVINGS; i++) {
        double exponent = (low + high) / 2, sum = 0;
        for (uint32_t value = 1; value <= count; value++)
            sum += pow(value, -exponent);
        *(1 / sum < busiest ? &low : &high) = exponent;
    }
    return low;
}

/* What the first object of a line is declared `per`; NULL if there is one of it. */
static const char *declare_instances(const Composer *composer, const GraphObject *first)
{
    const Graph *graph = composer->graph;
    const double clearly_uneven = 1.5;
    Amount *instances = &design_of(composer, first)->instances;
    *instances = amount_of(composer, graph_instances(graph, first));
    /* A CPU's or a thread's own lock is waited for only because others take it too. */
    if (first->scope && patterns_match("cpu thread", first->scope) && !first->is_in_server &&
        graph_waiters(graph, first) > 0)
        return declare_key(composer, ANY_CPU_KEY, *instances)->key;
    if (first->scope || first->instances.range.high < 2)
        return first->scope;
    *instances = compose_unknown(composer, first->name, "instances", first->instances);
    if (first->grows) {
        Amount growth = amount_of(composer, inference_middle(graph->cpus) / graph->trace->cpus);
        compose_put(composer, composer->parameters, GROWTH_PARAMETER, growth.text);
        *instances = amount_plus(
            amount_of(composer, 1),
            amount_times(*instances, amount_written(composer, growth.middle, "$" GROWTH_PARAMETER)));
    }
    Node *key = design_of(composer, first)->key =
        declare_key(composer, format(composer, "%s" INSTANCE_KEY_SUFFIX, compose_stem(composer, first->name)),
                    *instances);
    if (first->busiest * instances->middle > clearly_uneven)
        compose_put(composer, key, "zipf",
                    amount_of(composer, zipf_for(instances->middle, first->busiest)).text);
    return key->key;
}

/* The address may be known of any one of a line's objects; else the line goes by the first. NULL if it needs
 * no name. */
static const char *line_name_of(const Graph *graph, const GraphObject *object)
{
    bool has_neighbours = false;
    for (const GraphObject *other = graph->objects; other; other = other->next) {
        if (other->line == object->line && other->line_name)
            return other->line_name;
        has_neighbours |= other->line == object->line && other != object;
    }
    return has_neighbours && !object->line->is_in_server ? object->line->name : NULL;
}

static void place(const Composer *composer, const GraphObject *object, const char *per, Node *declaration)
{
    Arena *arena = composer->arena;
    const Scenario *server = composer->graph->server;
    if (!object->structure) {
        compose_put(composer, declaration, "per", object->is_in_server ? NULL : per);
        compose_put(composer, declaration, "line", line_name_of(composer->graph, object));
        return;
    }
    Node *structure = compose_entry(composer, "structs", object->structure);
    compose_put(composer, structure, "per", per);
    compose_put(composer, structure, "size", quantity_text(arena, object->structure_size, UNIT_BYTES, false));
    if (server &&
        node_get(node_get(node_get(server->root, object->is_lock ? "locks" : "data"), object->name), "line"))
        node_put(arena, declaration, "line", node_new(arena, NODE_NULL, NO_PLACE));
    compose_put(composer, declaration, "struct", object->structure);
    compose_put(composer, declaration, "offset", format(composer, "%.0fB", object->offset));
    compose_put(composer, declaration, "size", format(composer, "%.0fB", object->size));
}

/* A lock table times its holds with all their misses, so only other locks get data of their own. */
static void declare_guarded(const Composer *composer, const GraphObject *lock, const char *per)
{
    if (lock->is_in_server || !lock->uses_of_kind[USE_HOLD] ||
        (lock->is_timed && (!lock->is_recorded || lock->scope)))
        return;
    const char *name = design_of(composer, lock)->guarded = format(composer, "[data under %s]", lock->name);
    Node *data = compose_entry(composer, "data", name);
    compose_put(composer, data, "guarded_by", compose_name(lock->name));
    compose_put(composer, data, "per", per);
    if (!lock->is_timed)
        compose_put(composer, data, "size",
                    format(composer, "%uB", GUARDED_LINES * composer->graph->machine.line_bytes));
}

static void declare(const Composer *composer, const GraphObject *object, const char *per)
{
    ObjectDesign *design = design_of(composer, object);
    design->instances = design_of(composer, object->line)->instances;
    Node *declaration = design->declaration =
        compose_entry(composer, object->is_lock ? "locks" : "data", compose_name(object->name));
    const LockTraits *traits = graph_traits(object);
    if (object->is_lock && !object->is_in_server) {
        compose_put(composer, declaration, "kind", traits->name);
        compose_put(composer, declaration, "preemptible", object->is_in_user_space ? "true" : NULL);
        compose_put(composer, declaration, "symbol",
                    traits->sleeps || traits->readers_share ? NULL : object->symbol);
        if (graph_spinners_gave_up(composer->graph, object))
            compose_put(
                composer, declaration, "spinners",
                format(composer, "%.0f", fmax(ceil(graph_cpus_in(composer->graph, object->spin)), 1)));
        declare_guarded(composer, object, per);
    }
    compose_put(composer, declaration, "guarded_by",
                object->guard ? compose_name(object->guard->name) : NULL);
    place(composer, object, per, declaration);
    compose_put(composer, declaration, "source", object->source);
}

void compose_objects(const Composer *composer)
{
    const Graph *graph = composer->graph;
    for (const GraphObject *first = graph->objects; first; first = first->next) {
        const char *per = first->line == first ? declare_instances(composer, first) : NULL;
        for (const GraphObject *object = graph->objects; object; object = object->next)
            if (object->line == first)
                declare(composer, object, per);
    }
}
