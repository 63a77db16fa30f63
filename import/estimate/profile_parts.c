/* Parting a profile into idling, spinning and work, and tying the spinning to those who called for it. */
#include <stdlib.h>
#include <string.h>

#include "import/estimate/plan.h"

/* Anything smaller is not worth looking up. */
static const double least_share = 1e-6;

static bool leads_to_lock(Plan *plan, const char *symbol)
{
    FunctionRole role = known_role(&plan->known, symbol)->role;
    return role == ROLE_SPIN || role == ROLE_ENTRY;
}

static Spinning *spinning_of(Plan *plan, const char *symbol)
{
    const SymbolRole *role = known_role(&plan->known, symbol);
    return role->role != ROLE_SPIN                           ? NULL
           : lock_traits[lock_kind_named(role->kind)].sleeps ? &plan->parts.sleep
                                                             : &plan->parts.spin;
}

/* Outermost first: each spinning node that has none above it counts for the nearest ordinary function. */
static void credit_inward(Plan *plan, const SeenGraph *graph, const Spinning *sort, Portions *callers)
{
    const SeenCall *calls = plan->tables.profile->calls;
    for (uint32_t i = graph->first_call; i < graph->first_call + graph->call_count; i++) {
        if (calls[i].share < least_share || spinning_of(plan, calls[i].name) != sort)
            continue;
        uint32_t above = calls[i].parent;
        while (above != NO_CALL && known_role(&plan->known, calls[above].name)->role == ROLE_ENTRY)
            above = calls[above].parent;
        if (above != NO_CALL && !leads_to_lock(plan, calls[above].name))
            portions_add(plan->arena, callers, calls[above].name, calls[i].share);
    }
}

/* Innermost first: each branch counts for its first ordinary function. */
static void credit_outward(Plan *plan, const SeenGraph *graph, Portions *callers)
{
    const SeenCall *calls = plan->tables.profile->calls + graph->first_call;
    bool *in_lock = NEW(bool, graph->call_count);
    for (uint32_t i = 0; i < graph->call_count; i++) {
        if (calls[i].parent != NO_CALL && !in_lock[calls[i].parent - graph->first_call])
            continue;
        in_lock[i] = leads_to_lock(plan, calls[i].name);
        if (!in_lock[i])
            portions_add(plan->arena, callers, calls[i].name, calls[i].share);
    }
    free(in_lock);
}

/* The graphs under the spinning functions are best. If those are folded away, one from the top may do. */
static void find_callers(Plan *plan, Spinning *sort)
{
    const Evidence *profile = plan->tables.profile;
    const SeenGraph *end = profile->graph_count ? profile->graphs + profile->graph_count : profile->graphs;
    for (const SeenGraph *graph = profile->graphs; graph != end; graph++) {
        if (graph->function && spinning_of(plan, graph->function) != sort)
            continue;
        if (graph->callee_first)
            credit_outward(plan, graph, &sort->callers);
        else
            credit_inward(plan, graph, sort, &sort->callers);
    }
    for (const SeenGraph *graph = profile->graphs; graph != end && !sort->callers.count; graph++)
        if (!graph->callee_first)
            credit_inward(plan, graph, sort, &sort->callers);
    portions_sort(&sort->callers);
    double seen = portions_sum(&sort->callers);
    sort->callers.count = seen > 0 ? sort->callers.count : 0;
    for (size_t i = 0; i < sort->callers.count; i++)
        sort->callers.items[i].share *= sort->share / seen;
}

void plan_split_profile(Plan *plan)
{
    const Evidence *profile = plan->tables.profile;
    ProfileParts *parts = &plan->parts;
    if (!profile)
        return;
    double sum = 0, largest[2] = {0, 0};
    for (size_t i = 0; i < profile->function_count; i++) {
        const SeenFunction *function = &profile->functions[i];
        sum += function->share;
        if (function->share >= least_share && known_role(&plan->known, function->name)->role == ROLE_IDLE)
            parts->idle += function->share;
    }
    sum = fmax(sum, 1);
    parts->idle = fmin(parts->idle / sum, 0.999);
    for (size_t i = 0; i < profile->function_count; i++) {
        const SeenFunction *function = &profile->functions[i];
        if (function->share < least_share || known_role(&plan->known, function->name)->role == ROLE_IDLE)
            continue;
        double share = function->share / sum / (1 - parts->idle);
        Spinning *sort = spinning_of(plan, function->name);
        if (!sort) {
            portions_add(plan->arena, &parts->work, function->name, share);
            continue;
        }
        sort->share += share;
        if (share > largest[sort == &parts->sleep]) {
            largest[sort == &parts->sleep] = share;
            sort->symbol = function->name;
            sort->kind = known_role(&plan->known, function->name)->kind;
        }
    }
    portions_sort(&parts->work);
    if (parts->spin.share > 0)
        find_callers(plan, &parts->spin);
    if (parts->sleep.share > 0)
        find_callers(plan, &parts->sleep);
}
