#include "evidence/readers/profiles/callers.h"

#include <string.h>

static void credit(DirectCallers *callers, const char *name, double share)
{
    size_t at = 0;
    while (at < callers->count && strcmp(callers->items[at].name, name) != 0)
        at++;
    if (at == MOST_CALLERS)
        return;
    callers->count += at == callers->count;
    DirectCaller caller = {name, callers->items[at].share + share};
    for (; at && callers->items[at - 1].share < caller.share; at--)
        callers->items[at] = callers->items[at - 1];
    callers->items[at] = caller;
}

/* A graph of callers may start with the function itself, or leave it out. */
static const char *caller_at(const Evidence *table, const SeenGraph *graph, const SeenCall *call,
                             const char *function)
{
    const SeenCall *parent = call->parent == NO_CALL ? NULL : &table->calls[call->parent];
    bool is_function = strcmp(call->name, function) == 0;
    if (!graph->callee_first)
        return is_function && parent ? parent->name : NULL;
    bool is_next = parent ? parent->parent == NO_CALL && strcmp(parent->name, function) == 0 : !is_function;
    return is_next ? call->name : NULL;
}

DirectCallers direct_callers(const Evidence *table, const SeenFunction *entry)
{
    const double least_share = 0.05;
    const char *function = entry->name;
    DirectCallers callers = {0};
    for (size_t i = 0; i < table->graph_count && entry->share >= least_share; i++) {
        const SeenGraph *graph = &table->graphs[i];
        if (graph->is_trace || (graph->function && strcmp(graph->function, function) != 0))
            continue;
        for (uint32_t j = graph->first_call; j < graph->first_call + graph->call_count; j++) {
            const char *caller = caller_at(table, graph, &table->calls[j], function);
            if (caller)
                credit(&callers, caller, table->calls[j].share);
        }
    }
    for (size_t i = 0; i < callers.count; i++)
        callers.items[i].share = share_as_printed(callers.items[i].share);
    return callers;
}
