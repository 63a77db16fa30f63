#include "evidence/readers/profiles/graph_direction.h"

#include <string.h>

bool is_lock_routine(Word name)
{
    return word_before(name, "_lock").length < name.length || word_before(name, "_spin").length < name.length;
}

/* A node's first child follows it at once. */
static bool is_leaf(const Evidence *table, uint32_t call)
{
    return call + 1 == table->call_count || table->calls[call + 1].parent != call;
}

bool graph_ends_in_lock(const Evidence *table, const SeenGraph *graph)
{
    for (uint32_t i = graph->first_call; i < graph->first_call + graph->call_count; i++)
        if (table->calls[i].parent != NO_CALL && is_leaf(table, i) &&
            is_lock_routine(word_of(table->calls[i].name)))
            return true;
    return false;
}

/* A narrow terminal cuts the deepest names. A short name that another begins with is more likely its own. */
bool is_cut_entry(const Evidence *table, const SeenGraph *graph, uint32_t call)
{
    enum { SHORTEST_CUT = 16 };
    Word name = word_before(word_before(word_of(table->calls[call].name), "..."), "\u2026");
    return is_leaf(table, call) && table->calls[call].parent != NO_CALL && name.length >= SHORTEST_CUT &&
           table->calls[graph->first_call].name != graph->function &&
           strncmp(graph->function, name.text, name.length) == 0;
}

/* With its leaves lost, a graph still shows its way by starting where threads do, or ending in a lock. */
static bool starts_outermost(const Evidence *table, const SeenGraph *graph)
{
    static const char *const outermost[] = {"start_thread",  "ret_from_fork",    "__libc_start",
                                            "entry_SYSCALL", "_start",           "__clone",
                                            "thread_start",  "secondary_startup"};
    const char *root = table->calls[graph->first_call].name;
    if (root == graph->function || is_leaf(table, graph->first_call))
        return false;
    for (size_t i = 0; i < COUNT_OF(outermost); i++)
        if (word_starts(word_of(root), outermost[i]))
            return true;
    return is_lock_routine(word_of(graph->function)) && !is_lock_routine(word_of(root)) &&
           graph_ends_in_lock(table, graph);
}

/* A chain that ends in its own entry ran from the outermost caller inwards. */
bool runs_callee_first(const Evidence *table, const GraphEntry *entries)
{
    size_t outward = 0, inward = 0;
    for (size_t i = 0; i < table->graph_count; i++) {
        const SeenGraph *graph = &table->graphs[i];
        if (entries[i].self < entries[i].total / 2) /* its graph is mostly of what it calls */
            continue;
        bool ends_in_entry = graph->call_count && starts_outermost(table, graph);
        for (uint32_t j = graph->first_call; j < graph->first_call + graph->call_count; j++)
            ends_in_entry |= is_cut_entry(table, graph, j) ||
                             (table->calls[j].name == graph->function && table->calls[j].parent != NO_CALL);
        inward += ends_in_entry;
        outward += !ends_in_entry;
    }
    return outward > inward;
}
