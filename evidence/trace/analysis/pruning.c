#include "evidence/trace/analysis/pruning.h"

#include <math.h>
#include <stdlib.h>

#include "evidence/readers/contention/seen_trace.h"

enum { LONG_PATHS = 60 }; /* uses of objects */

/* A step that its kind of call takes this often is always written. The others of a line may go up to this
 * part of its reads, writes or holds; or, if that is more, up to one access to its busiest instance in so
 * many instructions, which leaves it idle on the largest machine. */
static const double usual = 0.15, minor_part = 0.05, idle_instructions = 1e6;

typedef struct {
    StepNode *step, *parent;
    const TracedPath *path;
    double weight; /* its accesses; for a hold, as many more as would take its time */
} PlacedStep;

typedef struct {
    PlacedStep *items;
    size_t count;
} PlacedSteps;

static double instructions_within(const StepNode *step)
{
    double instructions = step->tail.instructions;
    for (size_t i = 0; i < step->child_count; i++)
        instructions += step->children[i]->before.instructions + instructions_within(step->children[i]);
    return instructions;
}

/* What is within a hold comes before it. */
static void gather(Arena *arena, const TracedPath *path, StepNode *parent, PlacedSteps *steps)
{
    for (size_t i = 0; i < parent->child_count; i++) {
        StepNode *step = parent->children[i];
        gather(arena, path, step, steps);
        *ARENA_PUSH(arena, steps->items, steps->count) = (PlacedStep){
            step, parent, path, step->count + instructions_within(step) / INSTRUCTIONS_FOR_HANDOFF};
    }
}

static PlacedSteps steps_of(const Analysis *analysis, TracedPaths paths)
{
    PlacedSteps steps = {0};
    for (size_t i = 0; i < paths.count; i++)
        gather(analysis->arena, &paths.items[i], paths.items[i].root, &steps);
    return steps;
}

bool paths_are_long(const Analysis *analysis, TracedPaths paths)
{
    PlacedSteps steps = steps_of(analysis, paths);
    size_t count = 0;
    for (size_t i = 0; i < steps.count; i++)
        count += step_is_worth_writing(analysis, steps.items[i].step);
    return count >= LONG_PATHS;
}

bool line_is_private(const TracedObject *line)
{
    return !line_is_packed(line) &&
           (strcmp(line->sharing, "per-cpu") == 0 || strcmp(line->sharing, "per-thread") == 0);
}

static void unlist(const Analysis *analysis, PlacedStep placed)
{
    const StepNode *step = placed.step;
    if (!step_is_worth_writing(analysis, step))
        return;
    UnlistedUses *uses = &step->object->unlisted;
    double per_call = (placed.path->share > 0 ? placed.path->share : 1) / placed.path->passes;
    uses->counts[step->kind] += step->count * per_call;
    uses->instructions_held += step->kind == USE_HOLD ? instructions_within(step) * per_call : 0;
    size_t side = use_only_reads(step->kind), at = 0;
    while (at < uses->function_counts[side] && uses->functions[side][at] != step->function)
        at++;
    if (at == uses->function_counts[side])
        *ARENA_PUSH(analysis->arena, uses->functions[side], uses->function_counts[side]) = step->function;
    step_uses_object(analysis, step);
}

void unlist_private_steps(const Analysis *analysis, TracedPaths paths)
{
    PlacedSteps steps = steps_of(analysis, paths);
    for (size_t i = 0; i < steps.count; i++)
        if (line_is_private(steps.items[i].step->object->line))
            unlist(analysis, steps.items[i]);
}

static int sort_of(const StepNode *step)
{
    return (step->kind != USE_READ) + use_is_hold(step->kind);
}

static bool are_alike(const StepNode *one, const StepNode *other)
{
    return one->object->line == other->object->line && sort_of(one) == sort_of(other);
}

/* Holds come last, since they go only if all within them has gone. */
static int by_line_and_weight(const void *left, const void *right)
{
    const PlacedStep *a = left, *b = right;
    return sort_of(a->step) != sort_of(b->step) ? sort_of(a->step) - sort_of(b->step)
           : !are_alike(a->step, b->step) ? strcmp(a->step->object->line->name, b->step->object->line->name)
                                          : (a->weight > b->weight) - (a->weight < b->weight);
}

static bool may_go(const Analysis *analysis, PlacedStep placed)
{
    for (size_t i = 0; i < placed.step->child_count; i++)
        if (!placed.step->children[i]->is_minor && step_is_worth_writing(analysis, placed.step->children[i]))
            return false;
    return placed.step->count < usual * placed.path->passes;
}

static void unlist_lightest(const Analysis *analysis, const PlacedStep *steps, size_t count)
{
    const TracedObject *line = steps->step->object->line;
    double all = 0;
    for (size_t i = 0; i < count; i++)
        all += steps[i].weight;
    double left =
        fmax(minor_part * all, analysis->instructions / idle_instructions * line->count / line->busiest);
    for (const PlacedStep *placed = steps; placed < steps + count && placed->weight <= left; placed++) {
        StepNode *step = placed->step;
        if (!may_go(analysis, *placed))
            continue;
        left -= placed->weight;
        step->is_minor = true;
        unlist(analysis, *placed);
        placed->parent->atomics += step->atomics + step->count * use_atomics(step->kind);
        placed->parent->misses += step->misses + (step->kind == USE_READ ? 0 : step->count);
    }
}

void unlist_minor_steps(const Analysis *analysis, TracedPaths paths)
{
    PlacedSteps steps = steps_of(analysis, paths);
    if (steps.count)
        qsort(steps.items, steps.count, sizeof *steps.items, by_line_and_weight);
    for (size_t first = 0, end = 0; first < steps.count; first = end) {
        while (end < steps.count && are_alike(steps.items[first].step, steps.items[end].step))
            end++;
        unlist_lightest(analysis, &steps.items[first], end - first);
    }
}
