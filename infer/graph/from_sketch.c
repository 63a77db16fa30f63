/* What a sketch names: its locks and variables with their users, its roles and its ceiling. */
#include "infer/graph/gather.h"

/* A variable is updated inside its lock. It is read there if nothing updates it, or the reader takes that
 * lock or runs under it. */
static bool is_inside(const SketchObject *object, const char *function)
{
    const SketchObject *lock = object->inside;
    if (object->inside_for.count)
        return sketch_names_have(object->inside_for, function);
    return object->is_lock || object->writers.count == 0 || sketch_names_have(object->writers, function) ||
           sketch_names_have(lock->writers, function) || sketch_names_have(lock->readers, function) ||
           sketch_names_have(lock->covers, function);
}

/* The functions share the count evenly. */
static void add_users(Graph *graph, const SketchObject *sketched, SketchNames functions, UseKind kind,
                      Inference per_call)
{
    GraphObject *object = graph_find_object(graph, sketched->name);
    const GraphObject *lock = sketched->inside ? graph_find_object(graph, sketched->inside->name) : NULL;
    per_call.range = range_times(per_call.range, 1 / fmax((double)functions.count, 1));
    per_call.choices = NULL;
    for (size_t i = 0; !object->is_traced && i < functions.count; i++) {
        bool is_held = lock && !lock->is_traced && is_inside(sketched, functions.items[i]);
        graph_use(graph, functions.items[i], object, kind, is_held ? lock : NULL)->per_call = per_call;
    }
}

static void add_uses(Graph *graph, const SketchObject *sketched)
{
    Inference reads = sketched->writers.count ? sketched->reads_per_call
                                              : inference_or(sketched->reads_per_call, sketched->per_call);
    add_users(graph, sketched, sketched->readers, sketched->is_lock ? USE_SHARED_HOLD : USE_READ, reads);
    add_users(graph, sketched, sketched->writers, sketched->is_lock ? USE_HOLD : sketched->update,
              sketched->per_call);
    if (sketched->writers.count + sketched->readers.count == 0 && inference_is_given(sketched->per_call))
        add_users(graph, sketched, (SketchNames){(const char *[]){UNNAMED_CODE}, 1}, USE_HOLD,
                  sketched->per_call);
}

/* The trace has counted its uses, and the sketch may know better how it multiplies. */
static void correct_traced(Graph *graph, const SketchObject *sketched, GraphObject *object)
{
    object->kind = object->is_lock && sketched->kind ? sketched->kind : object->kind;
    if (sketched->per.scope || inference_is_given(sketched->per.instances)) {
        object->line->scope = sketched->per.scope;
        object->line->instances = sketched->per.instances;
    }
    notes_add(graph->assumptions, NO_PLACE,
              "The uses of %s are the trace's; the sketch's kind and `per` hold.", object->name);
}

static void add_object(Graph *graph, const SketchObject *sketched)
{
    GraphObject *traced = graph_find_object(graph, sketched->name);
    if (traced) {
        correct_traced(graph, sketched, traced);
        return;
    }
    GraphObject *object = graph_add_object(graph, sketched->name, sketched->is_lock);
    object->source = source_at(graph->arena, sketched->place);
    object->scope = sketched->per.scope;
    object->instances = sketched->per.instances;
    object->is_uncounted = sketched->per.is_unknown;
    object->kind = sketched->kind;
    object->covers = sketched->covers;
    object->is_inlined = sketched->is_inlined;
    object->inlining_is_stated = sketched->inlining_is_stated;
    if (sketched->is_lock && sketched->inside && inference_is_exact(object->instances) &&
        inference_is_given(object->instances)) {
        object->instances.range.low = 1;
        object->instances.reason =
            "as many as count: the lock around it hides whether its users crowd on a few";
    }
}

/* What was measured is kept, so a ceiling is never below it. */
static void add_ceiling(Graph *graph, const Sketch *sketch)
{
    Inference rate = sketch->ceiling;
    double measured = graph->throughput.source ? graph->throughput.range.low : 0;
    if (rate.range.high < measured)
        notes_add(graph->warnings, sketch->place,
                  "the `ceiling` (%s) is only %.0f%% of the throughput (%s); it is taken to equal that",
                  rate.source, floor(100 * rate.range.high / measured), graph->throughput.source);
    if (rate.range.low < measured) {
        rate.range = (Range){measured, fmax(rate.range.high, measured)};
        rate.choices = NULL;
    }
    *ARENA_PUSH(graph->arena, graph->ceilings, graph->ceiling_count) =
        (GraphCeiling){"ceiling", "the sketch's ceiling", .rate = rate};
}

void graph_add_sketch(Graph *graph, const Sketch *sketch)
{
    for (size_t i = 0; i < sketch->object_count; i++)
        add_object(graph, &sketch->objects[i]);
    for (size_t i = 0; i < sketch->object_count; i++) {
        add_uses(graph, &sketch->objects[i]);
        graph_join_lines(graph, graph_find_object(graph, sketch->objects[i].line->name),
                         graph_find_object(graph, sketch->objects[i].name));
    }
    for (size_t i = 0; i < sketch->role_count; i++) {
        const SketchRole *sketched = &sketch->roles[i];
        const GraphRole *role =
            graph_add_role(graph, (GraphRole){sketched->name, inference_middle(sketched->threads),
                                              .is_background = !inference_is_given(sketched->threads)});
        for (size_t f = 0; f < sketched->functions.count; f++)
            graph_site(graph, sketched->functions.items[f])->role = role;
    }
    if (inference_is_given(sketch->ceiling))
        add_ceiling(graph, sketch);
    graph->call_bytes = sketch->call_bytes;
    graph->edited = sketch->edited;
    graph->changes = sketch->changes;
}
