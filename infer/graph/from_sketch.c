/* What a sketch names: its locks and variables with their users, its roles and its ceiling. */
#include "infer/graph/gather.h"

/* A variable is updated inside its lock. It is read there if nothing updates it, or the reader takes that
 * lock or runs under it. */
static bool reads_inside(const SketchObject *data, const char *function)
{
    const SketchObject *lock = data->inside;
    return data->is_lock || data->writers.count == 0 || sketch_names_have(data->writers, function) ||
           sketch_names_have(lock->writers, function) || sketch_names_have(lock->readers, function) ||
           sketch_names_have(lock->covers, function);
}

static bool is_inside(const SketchObject *object, const char *function, bool reads)
{
    return object->inside_for.count ? sketch_names_have(object->inside_for, function)
                                    : !reads || reads_inside(object, function);
}

static Inference part_of(Inference whole, size_t parts)
{
    whole.range = range_times(whole.range, 1 / fmax((double)parts, 1));
    whole.choices = NULL;
    return whole;
}

static void add_uses(Graph *graph, const SketchObject *sketched)
{
    GraphObject *object = graph_find_object(graph, sketched->name);
    const GraphObject *lock = sketched->inside ? graph_find_object(graph, sketched->inside->name) : NULL;
    if (object->is_traced)
        return;
    lock = lock && lock->is_traced ? NULL : lock;
    Inference writes = part_of(sketched->per_call, sketched->writers.count);
    Inference reads = part_of(sketched->writers.count || inference_is_given(sketched->reads_per_call)
                                  ? sketched->reads_per_call
                                  : sketched->per_call,
                              sketched->readers.count);
    for (size_t i = 0; i < sketched->readers.count; i++) {
        const char *function = sketched->readers.items[i];
        graph_use(graph, function, object, object->is_lock ? USE_SHARED_HOLD : USE_READ,
                  lock && is_inside(sketched, function, true) ? lock : NULL)
            ->per_call = reads;
    }
    for (size_t i = 0; i < sketched->writers.count; i++) {
        const char *function = sketched->writers.items[i];
        graph_use(graph, function, object, object->is_lock ? USE_HOLD : sketched->update,
                  lock && is_inside(sketched, function, false) ? lock : NULL)
            ->per_call = writes;
    }
    if (sketched->writers.count + sketched->readers.count == 0 && inference_is_given(writes))
        graph_use(graph, UNNAMED_CODE, object, USE_HOLD, lock)->per_call = writes;
}

/* The trace has counted its uses, and the sketch may know better how it multiplies. */
static void correct_traced(Graph *graph, const SketchObject *sketched, GraphObject *object)
{
    object->kind = object->is_lock && sketched->kind ? sketched->kind : object->kind;
    if (sketch_scope(sketched->per) || (sketched->per == PER_COUNT && sketched->instances.range.high > 1)) {
        object->line->scope = sketch_scope(sketched->per);
        object->line->instances = sketched->instances;
    }
    caveats_assume(graph->caveats, "The uses of %s are the trace's; the sketch's kind and `per` hold.",
                   object->name);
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
    object->scope = sketch_scope(sketched->per);
    object->instances = sketched->per == PER_COUNT ? sketched->instances : (Inference){0};
    object->is_uncounted = sketched->per == PER_UNKNOWN;
    object->kind = sketched->kind;
    object->covers = sketched->covers;
    object->is_inlined = sketched->is_inlined;
    object->inlining_is_stated = sketched->inlining_is_stated;
    if (sketched->is_lock && sketched->inside && inference_is_exact(object->instances) &&
        sketched->per == PER_COUNT) {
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
        notes_add(graph->caveats->warnings, sketch->place,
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
    const SketchObject *end = sketch->object_count ? sketch->objects + sketch->object_count : sketch->objects;
    for (const SketchObject *sketched = sketch->objects; sketched != end; sketched++)
        add_object(graph, sketched);
    for (const SketchObject *sketched = sketch->objects; sketched != end; sketched++) {
        add_uses(graph, sketched);
        if (sketched->line)
            graph_join_lines(graph, graph_find_object(graph, sketched->line->name),
                             graph_find_object(graph, sketched->name));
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
