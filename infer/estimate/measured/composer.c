#include "infer/estimate/measured/composer.h"

#include <string.h>

const char *composer_function_name(const char *function)
{
    return strcmp(function, OTHER_WORK) == 0 ? OTHER_WORK "()" : function;
}

DraftFunction *composer_function(Composer *composer, const char *function)
{
    Draft *draft = composer->draft;
    function = composer_function_name(function);
    if (draft_find_function(draft, function))
        return draft_find_function(draft, function);
    DraftFunction *added = draft_function(draft, function);
    added->follows_server = base_server_runs(&composer->base, function);
    if (!added->follows_server && !sketch_cover(composer->run->givens->sketch, function))
        draft_call(draft, &draft->call, function);
    return added;
}

DraftStep *composer_repeat(Composer *composer, const char *function, const Term *count, DraftStep step)
{
    Draft *draft = composer->draft;
    /* The server may run its own function any number of times a call, or in an interrupt. */
    if (base_server_runs(&composer->base, function))
        function = arena_format(composer->arena, "%s (measured)", function);
    DraftSteps *steps = draft_repeat(draft, &composer_function(composer, function)->steps, count);
    DraftStep *added = draft_step(draft, steps, step);
    if (!sketch_cover(composer->run->givens->sketch, function)) {
        draft_step(draft, steps, (DraftStep){DRAFT_CALL, .name = OTHER_WORK});
        composer->pieces = term_sum(composer->arena, composer->pieces, count);
    }
    return added;
}

static bool takes(const SketchObject *lock, const char *function)
{
    return sketch_names_have(lock->writers, function) || sketch_names_have(lock->readers, function);
}

const SketchObject *sketch_cover(const Sketch *sketch, const char *function)
{
    for (size_t i = 0; i < sketch->lock_count; i++)
        if (sketch_names_have(sketch->objects[i].covers, function) && !takes(&sketch->objects[i], function))
            return &sketch->objects[i];
    return NULL;
}
