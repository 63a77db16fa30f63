/* Which objects are worth a place in the model, and which of their lines are falsely shared. */
#include <math.h>
#include <stdlib.h>

#include "evidence/trace/analysis/analysis.h"

/* So many lines are kept, and as many locks. Several kinds of call have twice the lines, and up to
 * MOST_LOCKS. */
enum { USUAL_LINES = 32, MOST_MEMBERS = 6, BURST_INSTRUCTIONS = 150 };

/* A line is left out if a call writes its busiest instance less often than the first, and its layout matters
 * from the second. */
static const double coldest = 2e-4, felt = 2e-3;
/* A member is left out if it has less than this part of its line's accesses; and it is used apart from the
 * others if it starts this part of the visits. */
static const double least_member = 0.01, apart = 0.1;

static int by_heat(const void *left, const void *right)
{
    const TracedObject *a = *(TracedObject *const *)left, *b = *(TracedObject *const *)right;
    if (a->line->heat != b->line->heat)
        return a->line->heat < b->line->heat ? 1 : -1;
    if (a->line != b->line)
        return a->line->count != b->line->count ? (a->line->count < b->line->count ? 1 : -1)
                                                : strcmp(a->line->name, b->line->name);
    return a == a->line || b == b->line ? (b == b->line) - (a == a->line)
           : a->count != b->count       ? (a->count < b->count ? 1 : -1)
                                        : strcmp(a->name, b->name);
}

static void choose(const Analysis *analysis)
{
    size_t lines = 0, members = 0;
    bool has_kinds = analysis->facts->call_name_count > 1;
    uint32_t locks = 0, most_lines = has_kinds ? 2 * USUAL_LINES : USUAL_LINES,
             most_locks = has_kinds ? MOST_LOCKS : USUAL_LINES;
    /* What is seen only once or twice for each CPU is most likely the start of something, or its end. */
    double least =
        fmax(coldest * analysis->calls, fmin(3.0 * analysis->facts->cpus, least_member * analysis->calls));
    for (size_t i = 0; i < analysis->object_count; i++) {
        TracedObject *object = analysis->objects[i];
        bool is_first = object == object->line;
        bool is_worth =
            is_first ? (lines < most_lines || (object->has_lock && locks < most_locks)) &&
                           fmax(object->heat, object->kind       ? object->count
                                              : object->heat > 0 ? object->atomics
                                                                 : 0) >= least
                     : object->line->is_kept &&
                           (object->kind ||
                            (members < MOST_MEMBERS && object->count >= least_member * object->line->count));
        /* A flag that a task sets and clears for itself behaves as a lock does. */
        bool is_flag = !object->is_by_name && (object->shared_count == 0 || object_is_own(object));
        object->is_kept = is_worth && (!object->kind || (locks < most_locks && !is_flag));
        lines += is_first && object->is_kept;
        members = is_first ? 1 : members + object->is_kept;
        object->lock_number = locks;
        locks += object->is_kept && object->kind;
    }
}

static void count_first_touch(const TracedChunk *chunk, uint32_t index)
{
    TracedObject *object = object_of_event(&chunk->notes[index]);
    uint64_t distance = 0;
    for (uint32_t i = index; i > 0 && (distance += chunk->events[i].gap + 1) < BURST_INSTRUCTIONS; i--)
        if (chunk->notes[i - 1].context &&
            chunk->events[i - 1].place >> LINE_SHIFT == chunk->events[index].place >> LINE_SHIFT &&
            !chunk->notes[i - 1].is_lock_business)
            return;
    object->first_touches++;
}

/* Twins keep one name between them: the less used of the two is named as a part of the other. */
static void name_twins(const Analysis *analysis, TracedObject *object)
{
    TracedObject *lock = object->twin;
    if (!lock || !object->is_kept || !lock->is_kept || strcmp(lock->name, object->name) != 0)
        return;
    if (object->writes > lock->count)
        lock->name = arena_format(analysis->arena, "%s.lock", lock->name);
    else
        object->name = arena_format(analysis->arena, "%s.state", object->name);
}

void select_objects(Analysis *analysis)
{
    size_t count = analysis->object_count;
    if (count)
        qsort(analysis->objects, count, sizeof(TracedObject *), by_heat);
    choose(analysis);
    for (const TracedChunk *chunk = analysis->chunks; chunk < analysis->chunks + analysis->chunk_count;
         chunk++)
        for (uint32_t i = 0; i < chunk->count; i++)
            if (note_is_modelled(&chunk->notes[i]))
                count_first_touch(chunk, i);
    for (size_t i = 0; i < count; i++) {
        TracedObject *object = analysis->objects[i], *line = object->line;
        bool is_twin = object->twin == line || line->twin == object;
        bool is_apart = fmin(object->first_touches, line->first_touches) >
                        apart * fmax(object->first_touches, line->first_touches),
             is_bystander = !line->has_lock && object->writes < least_member * object->count &&
                            object->count > apart * line->count && strcmp(line->sharing, "global") == 0;
        bool is_felt = line->heat > felt * analysis->calls && !(object_is_own(object) && object_is_own(line));
        line->is_falsely_shared |=
            object->is_kept && object != line && !is_twin && is_felt && (is_apart || is_bystander);
        name_twins(analysis, object);
    }
}
