#include "infer/graph/trace_folding.h"

#include <math.h>

enum { LONG_TRACE = 300 }; /* steps */

/* A line is calm if its busiest instance has less than this part of its accesses. Work keeps its function's
 * name if it is this part of all. */
static const double calm_part = 0.005, named_part = 0.01, one_stands_out = 0.5;

typedef struct {
    Arena *arena;
    const SeenTrace *trace;
    const Sketch *sketch;
    SeenObject *objects; /* the folded trace's */
    bool is_long;
} Folding;

bool trace_line_grows(const SeenTrace *trace, const SeenObject *line)
{
    const double even = 3, few_per_cpu = 10;
    return strcmp(line->sharing, "hashed") == 0 && 2 * line->instances >= trace->cpus &&
           line->instances <= few_per_cpu * trace->cpus && line->busiest * line->instances <= even &&
           !strstr(line->name, "[]") && !strstr(line->name, "+0x");
}

static bool mentions(const Node *node, const char *name)
{
    if (!node || (node->text && strcmp(node->text, name) == 0))
        return node != NULL;
    for (size_t i = 0; i < node->count; i++)
        if (mentions(node->items[i], name))
            return true;
    return false;
}

static bool is_in_sketch(const Sketch *sketch, const char *name)
{
    for (size_t i = 0; i < sketch->object_count; i++)
        if (strcmp(sketch->objects[i].name, name) == 0)
            return true;
    return mentions(sketch->changes, name);
}

/* Whether the line is written under a lock that all CPUs take; or if `atomics_count`, has those anywhere. */
static bool is_met_at(const SeenObject *line, SeenSteps steps, bool is_held, bool atomics_count)
{
    for (size_t i = 0; i < steps.count; i++) {
        const SeenStep *step = &steps.items[i];
        if ((step->object && step->object->line == line &&
             (is_held ? step->kind >= USE_WRITE : atomics_count && step->kind >= USE_ATOMIC)) ||
            is_met_at(line, step->steps,
                      is_held || (step->object && strcmp(step->object->line->sharing, "global") == 0) ||
                          (step->object && strcmp(step->object->line->sharing, "per-node") == 0),
                      atomics_count))
            return true;
    }
    return false;
}

static bool is_met_in(const SeenTrace *trace, const SeenObject *line, bool atomics_count)
{
    for (size_t i = 0; i < trace->path_count; i++)
        if (is_met_at(line, trace->paths[i].steps, false, atomics_count))
            return true;
    return false;
}

/* Buffers and other memory that is used again by another thread has one user at a time, however few the
 * instances. */
static bool is_handed_on(const SeenTrace *trace, const SeenObject *line)
{
    return !is_met_in(trace, line, true) && strcmp(line->sharing, "hashed") == 0 &&
           line->busiest < one_stands_out && !strstr(line->name, "[]") && !strstr(line->name, "+0x");
}

static bool is_calm(const Folding *folding, const SeenObject *line)
{
    const SeenTrace *trace = folding->trace;
    for (size_t i = 0; i < trace->object_count; i++)
        if (trace->objects[i].line == line && is_in_sketch(folding->sketch, trace->objects[i].name))
            return false;
    if (is_handed_on(trace, line) || !folding->is_long)
        return is_handed_on(trace, line);
    if (strcmp(line->sharing, "hashed") == 0)
        return (line->busiest < calm_part || trace_line_grows(trace, line)) &&
               (line->kind || !is_met_in(trace, line, false));
    return line->stride == 0 &&
           (strcmp(line->sharing, "per-cpu") == 0 || strcmp(line->sharing, "per-thread") == 0);
}

/* A trace lists only the first plain access to a calm line, which is a miss unless the line is the CPU's own.
 */
static double cost_of(const SeenStep *step)
{
    double fetch = strcmp(step->object->line->sharing, "hashed") == 0 ? INSTRUCTIONS_FOR_MISS : 0;
    return step->kind < USE_ATOMIC ? fetch : use_atomics(step->kind) * INSTRUCTIONS_FOR_ATOMIC + fetch / 2;
}

static void add_work(Arena *arena, SeenSteps *steps, const char *function, double work)
{
    for (size_t i = steps->count; work > 0 && i-- > 0 && steps->items[i].work > 0;)
        if (steps->items[i].function == function) {
            steps->items[i].work += work;
            return;
        }
    if (work > 0)
        *ARENA_PUSH(arena, steps->items, steps->count) =
            (SeenStep){.kind = USE_KIND_COUNT, .work = work, .repeats = 1, .function = function};
}

static bool is_only_work(SeenSteps steps)
{
    for (size_t i = 0; i < steps.count; i++)
        if (!(steps.items[i].work > 0))
            return false;
    return true;
}

static void fold(const Folding *folding, SeenSteps steps, double per_call, SeenSteps *into)
{
    for (size_t i = 0; i < steps.count; i++) {
        SeenStep step = steps.items[i];
        const SeenObject *object =
            step.object ? &folding->objects[step.object - folding->trace->objects] : NULL;
        bool is_named = step.function && (!folding->is_long ||
                                          per_call * step.work >= named_part * folding->trace->instructions ||
                                          sketch_names_have(folding->sketch->edited, step.function));
        add_work(folding->arena, into, is_named ? step.function : NULL,
                 object && !object->name ? cost_of(&step) : step.work + step.stalls);
        if (object && !object->name) {
            fold(folding, step.steps, per_call, into);
            continue;
        }
        step.object = object;
        step.steps = (SeenSteps){0};
        fold(folding, steps.items[i].steps, per_call * step.repeats, &step.steps);
        if (object || !is_only_work(step.steps))
            *ARENA_PUSH(folding->arena, into->items, into->count) = step;
        else
            for (size_t k = 0; k < step.steps.count; k++)
                add_work(folding->arena, into, step.steps.items[k].function,
                         step.repeats * step.steps.items[k].work);
    }
}

static size_t count_steps(SeenSteps steps)
{
    size_t count = steps.count;
    for (size_t i = 0; i < steps.count; i++)
        count += count_steps(steps.items[i].steps);
    return count;
}

const SeenTrace *trace_fold(Arena *arena, const SeenTrace *trace, const Sketch *sketch)
{
    size_t steps = 0;
    for (size_t i = 0; i < trace->path_count; i++)
        steps += count_steps(trace->paths[i].steps);
    SeenTrace *folded = ARENA_NEW(arena, SeenTrace, 1);
    Folding folding = {arena, trace, sketch, ARENA_NEW(arena, SeenObject, trace->object_count),
                       steps >= LONG_TRACE};
    *folded = *trace;
    folded->objects = folding.objects;
    folded->paths = ARENA_NEW(arena, SeenPath, trace->path_count);
    for (size_t i = 0; i < trace->object_count; i++) {
        folded->objects[i] = trace->objects[i];
        folded->objects[i].line = &folded->objects[trace->objects[i].line - trace->objects];
        folded->objects[i].name = is_calm(&folding, trace->objects[i].line) ? NULL : trace->objects[i].name;
    }
    for (size_t i = 0; i < trace->path_count; i++) {
        folded->paths[i] = trace->paths[i];
        folded->paths[i].steps = (SeenSteps){0};
        fold(&folding, trace->paths[i].steps, trace->paths[i].share, &folded->paths[i].steps);
    }
    return folded;
}
