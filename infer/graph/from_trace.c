/* What a trace saw: the objects and their lines, the roles, and the order of a call's steps. */
#include "infer/graph/gather.h"
#include "infer/graph/priors.h"
#include "infer/graph/trace_folding.h"

/* More instances than this behave the same. */
static const double most_instances = 16384;
/* Of a traced kernel's work: what may yet meet a limit that the trace cannot see, such as a device. */
static const double least_unseen_part = 0.05;

static const char *scope_of(const SeenObject *seen)
{
    return strncmp(seen->sharing, "per-", strlen("per-")) == 0 ? seen->sharing + strlen("per-") : NULL;
}

static void count_instances(Graph *graph, const SeenObject *seen, GraphObject *object)
{
    double count = fmin(fmax(round(seen->instances), 1), most_instances);
    object->grows = trace_line_grows(graph->trace, seen);
    object->instances = object->grows ? prior_times(graph->arena, "instances_over_traced", count, UNIT_NUMBER)
                                      : inference_exact(count, seen->source);
    object->busiest = object->grows ? 0 : seen->busiest;
}

/* Members of an element that is smaller than a line share it out evenly. */
static void pack(Graph *graph, const SeenObject *seen, GraphObject *object)
{
    const SeenTrace *trace = graph->trace;
    double members = 0, before = 0;
    for (const SeenObject *other = trace->objects; other < trace->objects + trace->object_count; other++) {
        members += other->line == seen->line;
        before += other->line == seen->line && other < seen;
    }
    object->structure = arena_format(graph->arena, "elements of %s", seen->line->name);
    object->structure_size = fmax(seen->line->stride, members);
    object->size = fmin(floor(object->structure_size / members), sizeof(uint64_t));
    object->offset = before * object->size;
}

static void add_object(Graph *graph, const SeenObject *seen)
{
    GraphObject *object = graph_add_object(graph, seen->name, seen->kind != NULL);
    object->is_traced = true;
    object->kind = seen->kind;
    object->source = seen->source;
    object->is_in_user_space = seen->kind && !graph->trace->kernel;
    object->scope = scope_of(seen->line);
    if (strcmp(seen->line->sharing, "hashed") == 0)
        count_instances(graph, seen->line, object);
    graph_join_lines(graph, graph_find_object(graph, seen->line->name), object);
    if (seen->line->stride > 0 && strcmp(seen->line->sharing, "global") != 0)
        pack(graph, seen, object);
}

/* A variable is a lock's data if it is written under that lock alone. Gives the work that is the kernel's. */
static double survey(Graph *graph, SeenSteps steps, const GraphObject *held, bool *is_written)
{
    double in_kernel = 0;
    for (size_t at = 0; at < steps.count; at++) {
        const SeenStep *step = &steps.items[at];
        GraphObject *object = step->object ? graph_find_object(graph, step->object->name) : NULL;
        if (step->function && strcmp(step->function, "[kernel]") == 0)
            in_kernel += step->work;
        if (object && !object->is_lock && step->kind != USE_READ) {
            bool *was_written = &is_written[step->object - graph->trace->objects];
            object->guard = !*was_written || object->guard == held ? held : NULL;
            *was_written = true;
        }
        in_kernel += step->repeats *
                     survey(graph, step->steps, object && step->kind == USE_HOLD ? object : held, is_written);
    }
    return in_kernel;
}

static bool serves_calls(const SeenTrace *trace, const SeenPool *pool)
{
    bool has_calls = false;
    for (const SeenPath *path = trace->paths; path < trace->paths + trace->path_count; path++) {
        has_calls |= path->is_call;
        if (!path->is_call && strcmp(path->name, pool->name) == 0 && (has_calls || pool->share < 0.5))
            return false;
    }
    return true;
}

void graph_add_trace(Graph *graph, const SeenTrace *trace)
{
    graph->trace = trace;
    for (size_t i = 0; i < trace->object_count; i++)
        if (trace->objects[i].name)
            add_object(graph, &trace->objects[i]);
    bool *is_written = ARENA_NEW(graph->arena, bool, trace->object_count);
    double in_kernel = 0;
    for (size_t i = 0; i < trace->path_count; i++)
        in_kernel += trace->paths[i].share * survey(graph, trace->paths[i].steps, NULL, is_written);
    graph->unseen_prior = "reach_of_recorded_work";
    graph->unseen_part = fmax(in_kernel / trace->instructions, least_unseen_part);
    for (const SeenPool *pool = trace->roles; pool < trace->roles + trace->role_count; pool++)
        graph_add_role(graph, (GraphRole){pool->name, pool->threads, pool->share, pool->grows,
                                          .may_go_by_clock = !serves_calls(trace, pool)});
}
