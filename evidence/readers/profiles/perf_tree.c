/* A call tree of perf report that was pasted apart from its entry: below the flat table, or alone. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "evidence/readers/profiles/perf_entry.h"
#include "evidence/readers/profiles/perf_graph.h"

/* The flat table that it details: the one just above, unless its caption sets the tree against that. */
static Evidence *table_above(Scan *scan)
{
    static const char *const contrasts[] = {"after", "patch", "new", "with ", "without"};
    Evidence *above = scan->file->count ? scan->file->tables[scan->file->count - 1] : NULL;
    const char *caption = scan_caption(scan);
    for (size_t i = 0; caption && i < COUNT_OF(contrasts); i++)
        if (strcasestr(caption, contrasts[i]))
            return NULL;
    return above && strcmp(above->kind, "perf_report") == 0 && above->function_count ? above : NULL;
}

static double self_share(const Evidence *table, Word name)
{
    double share = 0;
    for (size_t i = 0; table && i < table->function_count; i++)
        share += word_is(name, table->functions[i].name) ? table->functions[i].share : 0;
    return share;
}

static void read_lines(PerfGraph *graph)
{
    Scan *scan = graph->profile->scan;
    for (PerfEntry entry; scan_more(scan) && !function_table_is_full(graph->profile); scan->at++) {
        const char *line = scan_line(scan);
        if (line_is_elision(line))
            graph->profile->table->cut_short = true;
        else if ((perf_entry_split(line, &entry) && (entry.marked || entry.count > 1)) ||
                 !perf_graph_read_line(graph, without_scroll_bar(line)))
            break;
    }
}

/* What each node has beyond the nodes below it. */
static double *own_shares(const Evidence *tree)
{
    double *own = NEW(double, tree->call_count);
    for (size_t i = 0; i < tree->call_count; i++) {
        own[i] += tree->calls[i].share;
        if (tree->calls[i].parent != NO_CALL)
            own[tree->calls[i].parent] -= tree->calls[i].share;
    }
    return own;
}

/* A root with no percentage, such as a command's name, was given all the samples. It has those below it. */
static void settle_trunk(Evidence *tree)
{
    double *own = own_shares(tree);
    for (size_t i = tree->call_count; i-- > 0;)
        if (tree->calls[i].share == 1 && own[i] > 0 && own[i] < 1) {
            tree->calls[i].share -= (float)own[i];
            if (tree->calls[i].parent != NO_CALL)
                own[tree->calls[i].parent] += own[i];
        }
    free(own);
}

static bool passes_through(const Evidence *tree, uint32_t call, const char *name)
{
    enum { DEEPEST_LOOK = 256 };
    for (size_t i = 0; i < DEEPEST_LOOK && call != NO_CALL; i++, call = tree->calls[call].parent)
        if (tree->calls[call].name == name)
            return true;
    return false;
}

/* A tree of callers tells the self time of its roots. One of callees tells each node's, though with that of
 * any callees that were folded away. */
static void list_functions(FunctionTable *profile, bool callee_first)
{
    const Evidence *tree = profile->table;
    double *own = own_shares(tree);
    for (uint32_t i = 0; i < tree->call_count; i++) {
        const SeenCall *call = &tree->calls[i];
        if (callee_first && call->parent != NO_CALL)
            continue;
        SeenFunction *function = function_table_find(profile, word_of(call->name));
        function->share += share_as_printed(callee_first ? call->share : fmax(own[i], 0));
        if (!callee_first && !passes_through(tree, call->parent, call->name))
            function->children = fmax(function->children, 0) + share_as_printed(call->share);
    }
    free(own);
    seen_functions_sort(tree->functions, tree->function_count);
}

/* A tree of callers has a graph for each root, as it would under the entries. */
static void split_at_roots(Evidence *tree)
{
    tree->graph_count = 0;
    free(tree->graphs);
    tree->graphs = NULL;
    for (uint32_t i = 0; i < tree->call_count; i++) {
        if (i == 0 || tree->calls[i].parent == NO_CALL)
            *ARRAY_PUSH(tree->graphs, tree->graph_count) =
                (SeenGraph){.function = tree->calls[i].name, .callee_first = true, .first_call = i};
        tree->graphs[tree->graph_count - 1].call_count++;
    }
}

static void read_tree(FunctionTable *profile, const Evidence *above)
{
    Evidence *tree = profile->table;
    double printed;
    Word root = perf_graph_line_name(scan_line(profile->scan), &printed);
    double listed = self_share(above, root);
    bool is_listed_lock = listed > 0 && printed < 0 && is_lock_routine(root);
    PerfGraph graph = {.profile = profile, .is_detached = true};
    perf_graph_enter(&graph, "", (GraphEntry){.total = is_listed_lock ? listed : 1}, true);
    read_lines(&graph);
    perf_graph_finish(&graph);
    if (!tree->call_count)
        return;
    /* A root whose share is all its own has no callees to show. */
    bool callee_first = (printed > 0 && listed >= 0.9 * printed) ||
                        (is_lock_routine(root) && !graph_ends_in_lock(tree, tree->graphs));
    settle_trunk(tree);
    tree->graphs->function = NULL;
    tree->graphs->callee_first = false;
    if (callee_first)
        split_at_roots(tree);
    list_functions(profile, callee_first);
}

static bool read_perf_tree(Scan *scan, Error *error)
{
    Evidence *above = table_above(scan), *tree = scan_add_table(scan);
    FunctionTable profile = {.scan = scan, .table = tree};
    read_tree(&profile, above);
    if (!function_table_finish(&profile, error))
        return false;
    tree->partial = true;
    tree->secondary = above != NULL;
    if (above && !above->graph_count) {
        above->graphs = tree->graphs;
        above->graph_count = tree->graph_count;
        above->calls = tree->calls;
        above->call_count = tree->call_count;
        scan->file->count--;
    }
    return true;
}

const Reader perf_tree_reader = {"perf_report", "perf's call trees", perf_tree_starts, read_perf_tree};
