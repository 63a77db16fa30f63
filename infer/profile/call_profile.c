#include "infer/profile/call_profile.h"

#include <math.h>
#include <stdlib.h>

#include "infer/profile/call_index.h"

/* The robot's traces stop after five frames, so a far caller is reached by joining a few. */
enum { MOST_JOINED_TRACES = 3 };
/* Functions of one subsystem share long prefixes, so a name is near only if few letters differ. */
enum { MOST_SLIPS = 2 };

static void rename_function(CallProfile *profile, const char *name)
{
    ProfiledFunction *function = call_profile_find(profile, name);
    for (size_t i = 0; !function && i < profile->indexed_count; i++)
        if (symbol_is_meant(profile->catalog->arena, name, profile->indexed[i]->name)) {
            name_map_put(&profile->numbers, name, i);
            function = profile->indexed[i];
        }
    if (function)
        function->name = name;
}

static void list_functions(CallProfile *profile)
{
    double idle_loop = 0; /* it has all that it calls, of which a partial profile lists only some */
    for (size_t i = 0; i < profile->indexed_count; i++) {
        ProfiledFunction *entry = profile->indexed[i];
        if (profile->is_partial && call_index_role(profile, entry)->role == ROLE_IDLE)
            idle_loop = fmax(idle_loop, call_index_children(profile, entry));
        if (fmax(entry->self, entry->children) < LEAST_PROFILED_SHARE)
            continue;
        profile->idle += call_index_role(profile, entry)->role == ROLE_IDLE ? entry->self : 0;
        profile->listed += entry->self;
        *ARENA_PUSH(profile->catalog->arena, profile->functions, profile->function_count) = *entry;
    }
    profile->idle = fmax(profile->idle, idle_loop);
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

const char *call_profile_near(const CallProfile *profile, const char *function)
{
    Nearest nearest = {.typed = function};
    for (size_t i = 0; i < profile->indexed_count; i++)
        nearest_offer(&nearest, bare_symbol(profile->catalog->arena, profile->indexed[i]->name));
    return nearest_is_close(&nearest) && nearest.distance <= MOST_SLIPS ? nearest.best : NULL;
}

double call_profile_self(const CallProfile *profile, const char *function)
{
    ProfiledFunction *found = call_profile_find(profile, function);
    return found ? found->self : 0;
}

double call_profile_children(const CallProfile *profile, const char *function)
{
    ProfiledFunction *found = call_profile_find(profile, function);
    return found ? call_index_children(profile, found) : 0;
}

/* Where a chain stops short, its last function is taken to be under the caller as often as it is anywhere. */
static double share_under(const CallProfile *profile, ProfiledFunction *function, ProfiledFunction *caller,
                          int joins)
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
    ProfiledFunction *inner = call_profile_find(profile, function),
                     *outer = call_profile_find(profile, caller);
    if (!inner || !outer)
        return 0;
    return share_under(profile, inner, outer, evidence_trace_count(profile->graphs) ? MOST_JOINED_TRACES : 0);
}

Portions call_profile_callers(const CallProfile *profile, const char *function)
{
    ProfiledFunction *found = call_profile_find(profile, function);
    const CallerTree *tree = found ? call_index_callers(profile, found) : NULL;
    Portions callers = {0};
    for (size_t i = 1; tree && i < tree->count; i++)
        if (tree->nodes[i].callee == 0)
            portions_add(profile->catalog->arena, &callers, tree->nodes[i].function->name,
                         tree->nodes[i].share);
    portions_sort(&callers);
    return callers;
}

/* The function that a node of a graph shows `caller` to call; or NULL. */
static ProfiledFunction *callee_at(const CallProfile *profile, const SeenGraph *graph, uint32_t call,
                                   ProfiledFunction *caller)
{
    uint32_t parent = profile->graphs->calls[call].parent;
    if (!graph->callee_first)
        return parent != NO_CALL && profile->of_call[parent] == caller ? profile->of_call[call] : NULL;
    if (profile->of_call[call] != caller)
        return NULL;
    return parent != NO_CALL ? profile->of_call[parent]
           : graph->function ? call_profile_find(profile, graph->function)
                             : NULL;
}

Portions call_profile_callees(const CallProfile *profile, const char *function)
{
    ProfiledFunction *caller = call_profile_find(profile, function);
    Portions callees = {0};
    for (size_t i = 0; caller && i < profile->graphs->graph_count; i++) {
        const SeenGraph *graph = &profile->graphs->graphs[i];
        for (uint32_t call = graph->first_call; call < graph->first_call + graph->call_count; call++) {
            ProfiledFunction *callee = callee_at(profile, graph, call, caller);
            if (callee && callee != caller)
                portions_add(profile->catalog->arena, &callees, callee->name, 0);
        }
    }
    for (size_t i = 0; i < callees.count; i++) {
        Portions callers = call_profile_callers(profile, callees.items[i].name);
        callees.items[i].share = portions_share(&callers, caller->name);
    }
    portions_sort(&callees);
    return callees;
}

double call_profile_spinning_under(const CallProfile *profile, const Spinning *spinning, const char *caller)
{
    ProfiledFunction *outer = call_profile_find(profile, caller);
    double by_callers = 0, by_functions = 0;
    for (size_t i = 0; outer && i < spinning->callers.count; i++) {
        const Portion *near = &spinning->callers.items[i];
        if (near->name == outer->name)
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
