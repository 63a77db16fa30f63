/* What a sketch adds to measured tables: scopes, shared lines, nesting and variables. */
#include <string.h>

#include "infer/estimate/measured/composer.h"
#include "infer/estimate/priors.h"

static const char *instance_key(Composer *composer, const SketchObject *sketched)
{
    Draft *draft = composer->draft;
    const SketchObject *first = sketched->line ? sketched->line : sketched;
    const Sketch *sketch = composer->run->givens->sketch;
    for (const SketchObject *other = sketch->objects; other < sketch->objects + sketch->object_count;
         other++) {
        const DraftObject *placed =
            other->line == first ? draft_find_object(draft, other->name, other->is_lock) : NULL;
        if (placed && placed->per)
            return placed->per;
    }
    Inference count =
        sketched->per == PER_COUNT ? sketched->instances : prior(composer->arena, "instances_unknown");
    return draft_key(draft, draft_fresh_name(draft, first->name, "instance"),
                     draft_figure(draft, draft_fresh_name(draft, first->name, "instances"), count))
        ->name;
}

void compose_sketched_place(Composer *composer, const SketchObject *sketched, DraftObject *object)
{
    if (sketched->line)
        object->line = arena_format(composer->arena, "line of %s", sketched->line->name);
    if (sketched->per == PER_COUNT || sketched->per == PER_UNKNOWN)
        object->per = instance_key(composer, sketched);
    else
        object->per = sketch_scope(sketched->per);
}

DraftStep *compose_inside(Composer *composer, const SketchObject *lock, const char *function,
                          const Term *count, DraftStep step)
{
    Draft *draft = composer->draft;
    if (!lock || sketch_cover(composer->run->givens->sketch, function) == lock)
        return composer_repeat(composer, function, count, step);
    for (size_t i = 0; i < composer->section_count; i++) {
        const ComposedSection *section = &composer->sections[i];
        if (strcmp(section->function, function) == 0 && strcmp(section->lock, lock->name) == 0)
            return draft_step(draft, draft_repeat(draft, section->body, count), step);
    }
    DraftStep section = {DRAFT_SECTION, .name = lock->name, .is_shared = step.verb == DRAFT_READ};
    return draft_step(draft, &compose_inside(composer, lock->inside, function, count, section)->body, step);
}

void compose_covers(Composer *composer)
{
    const Sketch *sketch = composer->run->givens->sketch;
    for (size_t i = 0; i < composer->section_count; i++)
        for (size_t j = 0; j < sketch->functions.count; j++) {
            const char *function = sketch->functions.items[j];
            const SketchObject *lock = sketch_cover(sketch, function);
            if (lock && strcmp(lock->name, composer->sections[i].lock) == 0)
                draft_call(composer->draft, composer->sections[i].body,
                           composer_function(composer, function)->name);
        }
}

static bool reads_under_lock(const SketchObject *variable, const char *function)
{
    const SketchObject *lock = variable->inside;
    return lock && (!variable->writers.count || sketch_names_have(lock->writers, function) ||
                    sketch_names_have(lock->readers, function));
}

static void compose_variable(Composer *composer, const SketchObject *variable)
{
    Draft *draft = composer->draft;
    DraftObject *object = draft_variable(draft, variable->name);
    object->comment = source_at(composer->arena, variable->place);
    compose_sketched_place(composer, variable, object);
    const Term *count = draft_unknown(draft, draft_fresh_name(draft, variable->name, "accesses"),
                                      prior(composer->arena, "sketched_accesses"));
    for (size_t i = 0; i < variable->writers.count + variable->readers.count; i++) {
        bool writes = i < variable->writers.count;
        const char *function =
            writes ? variable->writers.items[i] : variable->readers.items[i - variable->writers.count];
        compose_inside(
            composer, writes || reads_under_lock(variable, function) ? variable->inside : NULL, function,
            count, (DraftStep){writes ? DRAFT_READ + variable->update : DRAFT_READ, .name = variable->name});
        portions_add(composer->arena, &composer->stalling, function, 1);
    }
}

void compose_sketched_data(Composer *composer)
{
    const Sketch *sketch = composer->run->givens->sketch;
    for (size_t i = sketch->lock_count; i < sketch->object_count; i++)
        compose_variable(composer, &sketch->objects[i]);
}
