#include "infer/profile/call_profile.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "infer/profile/call_index.h"

/* The robot's traces stop after five frames, so a far caller is reached by joining a few. */
enum { MOST_JOINED_TRACES = 3 };
/* Functions of one subsystem share long prefixes, so a name is near only if few letters differ. */
enum { MOST_SLIPS = 2 };

static void rename_function(CallProfile *profile, const char *name)
{
    uint32_t number = call_index_find(profile, name);
    for (uint32_t i = 0; number == NO_FUNCTION && i < profile->indexed_count; i++)
        if (symbol_is_meant(profile->catalog->arena, name, profile->indexed[i].name))
            number = i;
    if (number == NO_FUNCTION)
        return;
    profile->indexed[number].name = name;
    name_map_put(&profile->numbers, name, number);
}

static void list_functions(CallProfile *profile)
{
    for (uint32_t i = 0; i < profile->indexed_count; i++) {
        const ProfiledFunction *entry = &profile->indexed[i];
        if (fmax(entry->self, entry->children) < LEAST_PROFILED_SHARE)
            continue;
        const SymbolRole *role = call_index_role(profile, i);
        *ARENA_PUSH(profile->catalog->arena, profile->functions, profile->function_count) = *entry;
        profile->listed += entry->self;
        profile->idle += role->role == ROLE_IDLE ? entry->self : 0;
    }
    /* The idle loop has all that it calls, of which a partial profile lists only some. */
    for (uint32_t i = 0; profile->is_partial && i < profile->indexed_count; i++)
        if (call_index_role(profile, i)->role == ROLE_IDLE)
            profile->idle = fmax(profile->idle, call_index_children(profile, i));
    sort_by_falling(profile->functions, profile->function_count, sizeof(ProfiledFunction),
                    offsetof(ProfiledFunction, self));
}

CallProfile *call_profile_new(const Evidence *table, const Evidence *graphs, const SymbolCatalog *catalog,
                              const char *const *names, size_t name_count)
{
    CallProfile *profile = ARENA_NEW(catalog->arena, CallProfile, 1);
    *profile = (CallProfile){table, graphs, catalog, .is_partial = table->partial};
    call_index_build(profile);
    for (size_t i = 0; i < name_count; i++)
        rename_function(profile, names[i]);
    spinning_gather(profile);
    list_functions(profile);
    return profile;
}

void call_profile_free(CallProfile *profile)
{
    if (profile)
        name_map_free(&profile->numbers);
}

const ProfiledFunction *call_profile_find(const CallProfile *profile, const char *function)
{
    uint32_t number = call_index_find(profile, function);
    return number == NO_FUNCTION ? NULL : &profile->indexed[number];
}

const char *call_profile_near(const CallProfile *profile, const char *function)
{
    Nearest nearest = {.typed = function};
    for (size_t i = 0; i < profile->indexed_count; i++)
        nearest_offer(&nearest, bare_symbol(profile->catalog->arena, profile->indexed[i].name));
    return nearest_is_close(&nearest) && nearest.distance <= MOST_SLIPS ? nearest.best : NULL;
}

double call_profile_self(const CallProfile *profile, const char *function)
{
    uint32_t number = call_index_find(profile, function);
    return number == NO_FUNCTION ? 0 : profile->indexed[number].self;
}

double call_profile_children(const CallProfile *profile, const char *function)
{
    uint32_t number = call_index_find(profile, function);
    return number == NO_FUNCTION ? 0 : call_index_children(profile, number);
}

/* Where a chain stops short, its last function is taken to be under the caller as often as it is anywhere. */
static double share_under(const CallProfile *profile, uint32_t function, uint32_t caller, int joins)
{
    const CallerTree *tree = call_index_callers(profile, function);
    bool *is_counted = NEW(bool, tree->count);
    double share = 0;
    for (size_t i = 1; i < tree->count; i++) {
        const CallerNode *node = &tree->nodes[i];
        is_counted[i] = is_counted[node->callee] || node->function == caller;
        if (is_counted[i])
            share += is_counted[node->callee] ? 0 : node->share;
        else if (joins && node->share > node->onward)
            share += (node->share - node->onward) *
                     fmin(1, share_under(profile, node->function, caller, joins - 1) /
                                 call_index_children(profile, node->function));
    }
    free(is_counted);
    return share;
}

double call_profile_under(const CallProfile *profile, const char *function, const char *caller)
{
    uint32_t inner = call_index_find(profile, function), outer = call_index_find(profile, caller);
    if (inner == NO_FUNCTION || outer == NO_FUNCTION)
        return 0;
    return share_under(profile, inner, outer, evidence_trace_count(profile->graphs) ? MOST_JOINED_TRACES : 0);
}

Portions call_profile_callers(const CallProfile *profile, const char *function)
{
    uint32_t number = call_index_find(profile, function);
    const CallerTree *tree = number == NO_FUNCTION ? NULL : call_index_callers(profile, number);
    Portions callers = {0};
    for (size_t i = 1; tree && i < tree->count; i++)
        if (tree->nodes[i].callee == 0)
            portions_add(profile->catalog->arena, &callers, profile->indexed[tree->nodes[i].function].name,
                         tree->nodes[i].share);
    portions_sort(&callers);
    return callers;
}

/* The function that a node of a graph shows `caller` to call; or NO_FUNCTION. */
static uint32_t callee_at(const CallProfile *profile, const SeenGraph *graph, uint32_t call, uint32_t caller)
{
    uint32_t parent = profile->graphs->calls[call].parent;
    if (!graph->callee_first)
        return parent != NO_CALL && profile->of_call[parent] == caller ? profile->of_call[call] : NO_FUNCTION;
    if (profile->of_call[call] != caller)
        return NO_FUNCTION;
    return parent != NO_CALL ? profile->of_call[parent]
           : graph->function ? call_index_find(profile, graph->function)
                             : NO_FUNCTION;
}

Portions call_profile_callees(const CallProfile *profile, const char *function)
{
    uint32_t caller = call_index_find(profile, function);
    Portions callees = {0};
    for (size_t i = 0; caller != NO_FUNCTION && i < profile->graphs->graph_count; i++) {
        const SeenGraph *graph = &profile->graphs->graphs[i];
        for (uint32_t call = graph->first_call; call < graph->first_call + graph->call_count; call++) {
            uint32_t callee = callee_at(profile, graph, call, caller);
            if (callee != NO_FUNCTION && callee != caller)
                portions_add(profile->catalog->arena, &callees, profile->indexed[callee].name, 0);
        }
    }
    for (size_t i = 0; i < callees.count; i++) {
        Portions callers = call_profile_callers(profile, callees.items[i].name);
        callees.items[i].share = portions_share(&callers, profile->indexed[caller].name);
    }
    portions_sort(&callees);
    return callees;
}

Spinning *call_profile_spinning(const CallProfile *profile, const char *kind)
{
    for (size_t i = 0; i < profile->spinning_count; i++)
        if (strcmp(profile->spinning[i].kind, kind) == 0)
            return &profile->spinning[i];
    return NULL;
}

double call_profile_spinning_under(const CallProfile *profile, const Spinning *spinning, const char *caller)
{
    uint32_t outer = call_index_find(profile, caller);
    double by_callers = 0, by_functions = 0;
    for (size_t i = 0; outer != NO_FUNCTION && i < spinning->callers.count; i++) {
        const Portion *near = &spinning->callers.items[i];
        if (near->name == profile->indexed[outer].name)
            by_callers += near->share;
        else if (near->share > 0)
            by_callers += near->share * fmin(1, call_profile_under(profile, near->name, caller) /
                                                    call_profile_children(profile, near->name));
    }
    /* A caller's other work may have other callers than its spinning has, so the spinning's own chains bound
     * it. */
    for (size_t i = 0; i < spinning->functions.count; i++)
        by_functions += call_profile_under(profile, spinning->functions.items[i].name, caller);
    return by_functions > 0 && !profile->is_partial ? fmin(by_callers, by_functions) : by_callers;
}
