#include "infer/profile/call_index.h"

#include <math.h>
#include <stdlib.h>

enum { DEEPEST_CALLER = 64 };

uint32_t call_index_find(const CallIndex *index, const char *name)
{
    size_t number = name_map_get(&index->numbers, name);
    if (number == NAME_MISSING)
        number = name_map_get(&index->numbers, plain_symbol(index->catalog->arena, name));
    return number == NAME_MISSING ? NO_FUNCTION : (uint32_t)number;
}

static uint32_t enter(CallIndex *index, const char *name)
{
    uint32_t number = call_index_find(index, name);
    if (number == NO_FUNCTION) {
        number = (uint32_t)index->count;
        *ARRAY_PUSH(index->functions, index->count) = (IndexedFunction){.name = name, .children = NAN};
        name_map_put(&index->numbers, plain_symbol(index->catalog->arena, name), number);
    }
    name_map_put(&index->numbers, name, number);
    return number;
}

static void enter_rows(CallIndex *index, const Evidence *table)
{
    double sum = 0;
    for (size_t i = 0; i < table->function_count; i++)
        sum += table->functions[i].share;
    index->whole = fmax(sum, 1);
    for (size_t i = 0; i < table->function_count; i++) {
        const SeenFunction *row = &table->functions[i];
        uint32_t number = enter(index, row->name);
        IndexedFunction *function = &index->functions[number];
        function->has_row = true;
        function->self += row->share / index->whole;
        function->self_is_listed |= !row->self_unlisted;
        if (!isnan(row->children))
            function->children = fmin(fmax(function->children, 0) + row->children / index->whole, 1);
    }
}

CallIndex *call_index_new(const Evidence *table, const Evidence *graphs, const SymbolCatalog *catalog)
{
    CallIndex *index = NEW(CallIndex, 1);
    index->catalog = catalog;
    index->graphs = graphs;
    enter_rows(index, table);
    for (size_t i = 0; i < graphs->function_count; i++)
        index->graphs_overlap |= !isnan(graphs->functions[i].children);
    index->graphs_overlap |= evidence_trace_count(graphs) > 0;
    index->of_call = NEW(uint32_t, graphs->call_count);
    for (size_t i = 0; i < graphs->call_count; i++) {
        uint32_t number = index->of_call[i] = enter(index, graphs->calls[i].name);
        IndexedFunction *function = &index->functions[number];
        function->largest_call = fmax(function->largest_call, graphs->calls[i].share);
    }
    return index;
}

void call_index_free(CallIndex *index)
{
    for (size_t i = 0; i < index->count; i++)
        free(index->functions[i].callers.nodes);
    name_map_free(&index->numbers);
    free(index->functions);
    free(index->of_call);
    free(index);
}

const SymbolRole *call_index_role(CallIndex *index, uint32_t function)
{
    IndexedFunction *entry = &index->functions[function];
    if (!entry->role)
        entry->role = catalog_role(index->catalog, entry->name);
    return entry->role;
}

typedef struct {
    const CallIndex *index;
    uint32_t function;
    CallerTree tree;
    Arena labels;
    NameMap by_edge;
    const double *selves; /* of each node of the graphs, if only self time counts; else NULL */
    size_t graph;         /* from 1; the same for all that may be added up */
} TreeGrowth;

static uint32_t count_in(TreeGrowth *growth, uint32_t at, double share)
{
    CallerNode *node = &growth->tree.nodes[at];
    node->in_graph = (node->graph == growth->graph ? node->in_graph : 0) + share / growth->index->whole;
    node->graph = growth->graph;
    node->share = fmax(node->share, node->in_graph);
    return at;
}

static uint32_t count_caller(TreeGrowth *growth, uint32_t callee, uint32_t function, double share)
{
    const char *label = arena_format(&growth->labels, "%x %x", callee, function);
    size_t at = name_map_get(&growth->by_edge, label);
    if (at == NAME_MISSING) {
        name_map_put(&growth->by_edge, label, at = growth->tree.count);
        *ARRAY_PUSH(growth->tree.nodes, growth->tree.count) =
            (CallerNode){.function = function, .callee = callee};
    }
    return count_in(growth, (uint32_t)at, share);
}

/* Outermost first. A recursive function counts where it was first entered. */
static void add_inward(TreeGrowth *growth, const SeenGraph *graph, uint32_t *marks)
{
    const SeenCall *calls = growth->index->graphs->calls;
    const uint32_t *of_call = growth->index->of_call;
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
    const SeenCall *calls = growth->index->graphs->calls;
    const uint32_t *of_call = growth->index->of_call;
    bool is_own = graph->function && call_index_find(growth->index, graph->function) == growth->function;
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

static CallerTree grow_tree(const CallIndex *index, uint32_t function, const double *selves)
{
    TreeGrowth growth = {.index = index, .function = function, .selves = selves};
    *ARRAY_PUSH(growth.tree.nodes, growth.tree.count) = (CallerNode){.function = function, .callee = NO_CALL};
    uint32_t *scratch = NEW(uint32_t, index->graphs->call_count);
    for (size_t i = 0; i < index->graphs->graph_count; i++) {
        const SeenGraph *graph = &index->graphs->graphs[i];
        growth.graph = index->graphs_overlap ? i + 1 : 1;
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

const CallerTree *call_index_callers(CallIndex *index, uint32_t function)
{
    CallerTree *tree = &index->functions[function].callers;
    if (!tree->count)
        *tree = grow_tree(index, function, NULL);
    return tree;
}

CallerTree call_index_self_callers(const CallIndex *index, uint32_t function)
{
    const Evidence *graphs = index->graphs;
    if (!graphs->graph_count || (index->graphs_overlap && graphs->graphs->function))
        return (CallerTree){NEW(CallerNode, 1), 1};
    double *selves = NEW(double, graphs->call_count);
    for (size_t i = 0; i < graphs->call_count; i++) {
        selves[i] = graphs->calls[i].share;
        if (graphs->calls[i].parent != NO_CALL)
            selves[graphs->calls[i].parent] -= selves[i];
    }
    CallerTree tree = grow_tree(index, function, selves);
    free(selves);
    return tree;
}

double call_index_children(CallIndex *index, uint32_t function)
{
    const IndexedFunction *entry = &index->functions[function];
    return fmax(entry->self,
                isnan(entry->children) ? call_index_callers(index, function)->nodes->share : entry->children);
}
