#include "infer/draft/draft.h"

#include <ctype.h>
#include <string.h>

enum { LONGEST_STEM = 40 };

/* Each list holds pointers to structs that start with their name. */
static void *find_named(const void *list, size_t count, const char *name)
{
    const char **const *items = list;
    for (size_t i = 0; i < count; i++)
        if (strcmp(*items[i], name) == 0)
            return items[i];
    return NULL;
}

#define FIND_OR_ADD(draft, Type, list, count, wanted)                                                        \
    Type *found = find_named((draft)->list, (draft)->count, wanted);                                         \
    if (!found) {                                                                                            \
        found = *ARENA_PUSH((draft)->arena, (draft)->list, (draft)->count) =                                 \
            ARENA_NEW((draft)->arena, Type, 1);                                                              \
        found->name = wanted;                                                                                \
    }

const char *draft_stem(Arena *arena, const char *text)
{
    char stem[LONGEST_STEM + 1];
    size_t length = 0;
    for (; *text && length < LONGEST_STEM; text++)
        if (isalpha((unsigned char)*text) || (length && isdigit((unsigned char)*text)))
            stem[length++] = *text;
        else if (length && stem[length - 1] != '_')
            stem[length++] = '_';
    return arena_slice(arena, stem, length - (length && stem[length - 1] == '_'));
}

static bool is_taken(const Draft *draft, const char *name)
{
    const Node *inherited = draft->server ? draft->server->root : NULL;
    return find_named(draft->parameters, draft->parameter_count, name) ||
           find_named(draft->keys, draft->key_count, name) ||
           node_get(node_get(inherited, "parameters"), name) || node_get(node_get(inherited, "keys"), name);
}

const char *draft_fresh_name(const Draft *draft, const char *text, const char *suffix)
{
    const char *stem = draft_stem(draft->arena, text);
    const char *base = arena_format(draft->arena, "%s%s%s", stem, *stem ? "_" : "", suffix), *name = base;
    for (int copy = 2; is_taken(draft, name); copy++)
        name = arena_format(draft->arena, "%s_%d", base, copy);
    return name;
}

const Term *draft_find_parameter(const Draft *draft, const char *name)
{
    const DraftParameter *parameter = find_named(draft->parameters, draft->parameter_count, name);
    if (!parameter)
        return NULL;
    const Term *definition = parameter->definition;
    Term *term = ARENA_NEW(draft->arena, Term, 1);
    *term = (Term){TERM_PARAMETER, definition ? definition->range : parameter->inference.range,
                   definition ? definition->middle : inference_middle(parameter->inference), .name = name};
    return term;
}

static const Term *declare(Draft *draft, DraftParameter parameter)
{
    FIND_OR_ADD(draft, DraftParameter, parameters, parameter_count, parameter.name)
    *found = parameter;
    return draft_find_parameter(draft, parameter.name);
}

const Term *draft_unknown(Draft *draft, const char *name, Inference inference)
{
    inference.range.high = fmax(inference.range.high, inference.range.low);
    return declare(draft, (DraftParameter){name, inference, NULL});
}

const Term *draft_define(Draft *draft, const char *name, const Term *definition)
{
    return declare(draft, (DraftParameter){.name = name, .definition = definition});
}

const char *draft_explain(Arena *arena, Inference inference)
{
    const char *source = inference.source ? inference.source : "assumed";
    return inference.reason ? arena_format(arena, "%s: %s", source, inference.reason) : source;
}

static const Term *constant_like(Arena *arena, Inference inference, double value)
{
    return inference.is_share ? term_share(arena, value) : term_constant(arena, value, inference.unit);
}

const Term *draft_figure(Draft *draft, const char *name, Inference inference)
{
    if (!inference_is_exact(inference))
        return draft_unknown(draft, name, inference);
    return term_noted(draft->arena, constant_like(draft->arena, inference, inference.range.low),
                      draft_explain(draft->arena, inference));
}

DraftObject *draft_find_object(const Draft *draft, const char *name, bool is_lock)
{
    for (size_t i = 0; i < draft->object_count; i++)
        if (draft->objects[i]->is_lock == is_lock && strcmp(draft->objects[i]->name, name) == 0)
            return draft->objects[i];
    return NULL;
}

DraftFunction *draft_find_function(const Draft *draft, const char *name)
{
    return find_named(draft->functions, draft->function_count, name);
}

DraftStruct *draft_find_struct(const Draft *draft, const char *name)
{
    return find_named(draft->structs, draft->struct_count, name);
}

DraftKey *draft_key(Draft *draft, const char *name, const Term *count)
{
    FIND_OR_ADD(draft, DraftKey, keys, key_count, name)
    found->count = count;
    return found;
}

DraftStruct *draft_struct(Draft *draft, const char *name)
{
    FIND_OR_ADD(draft, DraftStruct, structs, struct_count, name)
    return found;
}

static DraftObject *find_or_add_object(Draft *draft, const char *name, bool is_lock)
{
    DraftObject *object = draft_find_object(draft, name, is_lock);
    if (object)
        return object;
    object = ARENA_NEW(draft->arena, DraftObject, 1);
    *object = (DraftObject){.name = name, .is_lock = is_lock};
    return *ARENA_PUSH(draft->arena, draft->objects, draft->object_count) = object;
}

DraftObject *draft_variable(Draft *draft, const char *name)
{
    return find_or_add_object(draft, name, false);
}

DraftObject *draft_lock(Draft *draft, const char *name)
{
    return find_or_add_object(draft, name, true);
}

DraftFunction *draft_function(Draft *draft, const char *name)
{
    FIND_OR_ADD(draft, DraftFunction, functions, function_count, name)
    return found;
}

DraftRequest *draft_request(Draft *draft, const char *name)
{
    FIND_OR_ADD(draft, DraftRequest, requests, request_count, name)
    return found;
}

void draft_relieve(Draft *draft, const char *lock, const char *stem)
{
    char *base = arena_format(draft->arena, "relieve-%s", stem), *name = base;
    for (char *mark; (mark = strchr(base, '_'));)
        *mark = '-';
    for (size_t i = 0; i < draft->relief_count; i++)
        if (strcmp(draft->reliefs[i].name, base) == 0)
            name = arena_format(draft->arena, "%s-%zu", base, draft->relief_count + 1);
    *ARENA_PUSH(draft->arena, draft->reliefs, draft->relief_count) = (DraftRelief){name, lock};
}

DraftObservation *draft_observe(Draft *draft, DraftObservation observation)
{
    DraftObservation *kept = ARENA_NEW(draft->arena, DraftObservation, 1);
    *kept = observation;
    return *ARENA_PUSH(draft->arena, draft->observations, draft->observation_count) = kept;
}

DraftObservation *draft_observe_inference(Draft *draft, const char *figure, Inference inference,
                                          double tolerance)
{
    DraftObservation observation = {
        .figure = figure, .tolerance = tolerance, .comment = draft_explain(draft->arena, inference)};
    const Term *low = constant_like(draft->arena, inference, inference.range.low);
    if (inference_is_exact(inference)) {
        observation.value = low;
    } else {
        observation.at_least = low;
        observation.at_most = constant_like(draft->arena, inference, inference.range.high);
    }
    return draft_observe(draft, observation);
}

DraftStep *draft_step(Draft *draft, DraftSteps *steps, DraftStep step)
{
    DraftStep *kept = ARENA_NEW(draft->arena, DraftStep, 1);
    *kept = step;
    kept->next = NULL;
    *(steps->last ? &steps->last->next : &steps->first) = kept;
    return steps->last = kept;
}

DraftStep *draft_compute(Draft *draft, DraftSteps *steps, const Term *time, Variation variation)
{
    return draft_step(draft, steps, (DraftStep){DRAFT_COMPUTE, .amount = time, .variation = variation});
}

DraftStep *draft_sleep(Draft *draft, DraftSteps *steps, const Term *time, Variation variation)
{
    return draft_step(draft, steps, (DraftStep){DRAFT_SLEEP, .amount = time, .variation = variation});
}

DraftStep *draft_access(Draft *draft, DraftSteps *steps, DraftVerb verb, const char *variable)
{
    return draft_step(draft, steps, (DraftStep){verb, .name = variable});
}

DraftStep *draft_section(Draft *draft, DraftSteps *steps, const char *lock, bool is_shared)
{
    return draft_step(draft, steps, (DraftStep){DRAFT_SECTION, .name = lock, .is_shared = is_shared});
}

DraftStep *draft_call(Draft *draft, DraftSteps *steps, const char *function)
{
    return draft_step(draft, steps, (DraftStep){DRAFT_CALL, .name = draft_function(draft, function)->name});
}

DraftStep *draft_chance(Draft *draft, DraftSteps *steps, const Term *chance)
{
    return draft_step(draft, steps, (DraftStep){DRAFT_CHANCE, .amount = chance});
}

DraftSteps *draft_repeat(Draft *draft, DraftSteps *steps, const Term *count)
{
    return term_is(count, 1) ? steps
                             : &draft_step(draft, steps, (DraftStep){DRAFT_REPEAT, .amount = count})->body;
}
