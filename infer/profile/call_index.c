#include "infer/profile/call_index.h"

#include <math.h>
#include <stdlib.h>

enum { DEEPEST_CALLER = 64 };

ProfiledFunction *call_profile_find(const CallProfile *profile, const char *name)
{
    size_t number = name_map_get(&profile->numbers, name);
    if (number == NAME_MISSING)
        number = name_map_get(&profile->numbers, plain_symbol(profile->catalog->arena, name));
    return number == NAME_MISSING ? NULL : profile->indexed[number];
}

static ProfiledFunction *enter(CallProfile *profile, const char *name)
{
    Arena *arena = profile->catalog->arena;
    if (name_map_get(&profile->numbers, name) == NAME_MISSING) {
        const char *plain = plain_symbol(arena, name);
        if (name_map_get(&profile->numbers, plain) == NAME_MISSING) {
            name_map_put(&profile->numbers, plain, profile->indexed_count);
            ProfiledFunction *added = ARENA_NEW(arena, ProfiledFunction, 1);
            *added = (ProfiledFunction){.name = name, .children = NAN};
            *ARENA_PUSH(arena, profile->indexed, profile->indexed_count) = added;
        }
        name_map_put(&profile->numbers, name, name_map_get(&profile->numbers, plain));
    }
    return profile->indexed[name_map_get(&profile->numbers, name)];
}

static void enter_rows(CallProfile *profile, const Evidence *table)
{
    double sum = 0;
    for (size_t i = 0; i < table->function_count; i++)
        sum += table->functions[i].share;
    profile->whole = fmax(sum, 1);
    for (size_t i = 0; i < table->function_count; i++) {
        const SeenFunction *row = &table->functions[i];
        ProfiledFunction *function = enter(profile, row->name);
        function->self += row->share / profile->whole;
        function->self_is_listed |= !row->self_unlisted;
        if (!isnan(row->children))
            function->children = fmin(fmax(function->children, 0) + row->children / profile->whole, 1);
    }
}

void call_index_build(CallProfile *profile)
{
    const Evidence *graphs = profile->graphs;
    enter_rows(profile, profile->table);
    for (size_t i = 0; i < graphs->function_count; i++)
        profile->graphs_overlap |= !isnan(graphs->functions[i].children);
    profile->graphs_overlap |= evidence_trace_count(graphs) > 0;
    profile->of_call = ARENA_NEW(profile->catalog->arena, ProfiledFunction *, graphs->call_count);
    for (size_t i = 0; i < graphs->call_count; i++) {
        ProfiledFunction *function = profile->of_call[i] = enter(profile, graphs->calls[i].name);
        function->largest_call = fmax(function->largest_call, graphs->calls[i].share);
    }
}

const SymbolRole *call_index_role(const CallProfile *profile, ProfiledFunction *function)
{
    if (!function->role)
        function->role = catalog_role(profile->catalog, function->name);
    return function->role;
}

typedef struct {
    const CallProfile *profile;
    ProfiledFunction *function;
    CallerTree tree;
    Arena labels;
    NameMap by_edge;
    const double *selves; /* of each node of the graphs, if only self time counts; else NULL */
    size_t graph;         /* from 1; the same for all that may be added up */
} TreeGrowth;

static uint32_t count_in(TreeGrowth *growth, uint32_t at, double share)
{
    CallerNode *node = &growth->tree.nodes[at];
    node->in_graph = (node->graph == growth->graph ? node->in_graph : 0) + share / growth->profile->whole;
    node->graph = growth->graph;
    node->share = fmax(node->share, node->in_graph);
    return at;
}

static uint32_t count_caller(TreeGrowth *growth, uint32_t callee, ProfiledFunction *function, double share)
{
    const char *label = arena_format(&growth->labels, "%x %p", callee, (void *)function);
    size_t at = name_map_get(&growth->by_edge, label);
    if (at == NAME_MISSING) {
        name_map_put(&growth->by_edge, label, at = growth->tree.count);
        *ARENA_PUSH(growth->profile->catalog->arena, growth->tree.nodes, growth->tree.count) =
            (CallerNode){.function = function, .callee = callee};
    }
    return count_in(growth, (uint32_t)at, share);
}

/* Outermost first. A recursive function counts where it was first entered. */
static void add_inward(TreeGrowth *growth, const SeenGraph *graph, uint32_t *marks)
{
    const SeenCall *calls = growth->profile->graphs->calls;
    ProfiledFunction *const *of_call = growth->profile->of_call;
    for (uint32_t i = graph->first_call; i < graph->first_call + graph->call_count; i++) {
        bool is_below = calls[i].parent != NO_CALL && marks[calls[i].parent];
        marks[i] = is_below || of_call[i] == growth->function;
        double share = growth->selves ? growth->selves[i] : is_below ? 0 : calls[i].share;
        if (of_call[i] != growth->function || share < LEAST_PROFILED_SHARE)
            continue;
        uint32_t at = count_in(growth, 0, share), depth = 0;
        for (uint32_t above = calls[i].parent; above != NO_CALL && depth++ < DEEPEST_CALLER;
             above = calls[above].parent)
            at = count_caller(growth, at, of_call[above], share);
    }
}

/* Innermost first. Such a graph may leave out its own entry. */
static void add_outward(TreeGrowth *growth, const SeenGraph *graph, uint32_t *nodes)
{
    const SeenCall *calls = growth->profile->graphs->calls;
    ProfiledFunction *const *of_call = growth->profile->of_call;
    bool is_own = graph->function && call_profile_find(growth->profile, graph->function) == growth->function;
    if (growth->selves && !is_own)
        return;
    for (uint32_t i = graph->first_call; i < graph->first_call + graph->call_count; i++) {
        uint32_t callee = calls[i].parent == NO_CALL ? NO_CALL : nodes[calls[i].parent];
        double share = calls[i].share;
        if (callee == NO_CALL && of_call[i] == growth->function) {
            nodes[i] = count_in(growth, 0, share);
            continue;
        }
        if (calls[i].parent == NO_CALL && is_own)
            callee = count_in(growth, 0, share);
        nodes[i] = callee == NO_CALL ? NO_CALL : count_caller(growth, callee, of_call[i], share);
    }
}

static CallerTree grow_tree(const CallProfile *profile, ProfiledFunction *function, const double *selves)
{
    TreeGrowth growth = {.profile = profile, .function = function, .selves = selves};
    *ARENA_PUSH(profile->catalog->arena, growth.tree.nodes, growth.tree.count) =
        (CallerNode){.function = function, .callee = NO_CALL};
    uint32_t *scratch = NEW(uint32_t, profile->graphs->call_count);
    for (size_t i = 0; i < profile->graphs->graph_count; i++) {
        const SeenGraph *graph = &profile->graphs->graphs[i];
        growth.graph = profile->graphs_overlap ? i + 1 : 1;
        (graph->callee_first ? add_outward : add_inward)(&growth, graph, scratch);
    }
    free(scratch);
    name_map_free(&growth.by_edge);
    arena_free(&growth.labels);
    /* Different callers are of different samples, even where graphs overlap. */
    for (size_t i = growth.tree.count; i--;) {
        CallerNode *node = &growth.tree.nodes[i];
        node->share = fmax(node->share, node->onward);
        if (i)
            growth.tree.nodes[node->callee].onward += node->share;
    }
    return growth.tree;
}

const CallerTree *call_index_callers(const CallProfile *profile, ProfiledFunction *function)
{
    if (!function->callers.count)
        function->callers = grow_tree(profile, function, NULL);
    return &function->callers;
}

CallerTree call_index_self_callers(const CallProfile *profile, ProfiledFunction *function)
{
    const Evidence *graphs = profile->graphs;
    if (!graphs->graph_count || (profile->graphs_overlap && graphs->graphs->function))
        return (CallerTree){ARENA_NEW(profile->catalog->arena, CallerNode, 1), 1};
    double *selves = NEW(double, graphs->call_count);
    for (size_t i = 0; i < graphs->call_count; i++) {
        selves[i] = graphs->calls[i].share;
        if (graphs->calls[i].parent != NO_CALL)
            selves[graphs->calls[i].parent] -= selves[i];
    }
    CallerTree tree = grow_tree(profile, function, selves);
    free(selves);
    return tree;
}

double call_index_children(const CallProfile *profile, ProfiledFunction *function)
{
    return fmax(function->self, isnan(function->children)
                                    ? call_index_callers(profile, function)->nodes->share
                                    : function->children);
}
