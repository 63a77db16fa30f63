#include "evidence/readers/profiles/perf_graph.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { TAB_STOP = 8 };

/* Of a node that is printed with no percentage, until the graph is finished. */
static const double as_parent = -1;

typedef struct {
    size_t column;
    double share;
    Word names; /* one, or a whole chain parted by semicolons */
    bool is_branch;
} GraphLine;

void perf_graph_enter(PerfGraph *graph, const char *function, GraphEntry entry, bool expanded)
{
    graph->function = function;
    graph->entry = entry;
    graph->depth = 0;
    graph->pending = as_parent;
    graph->takes_bare_names = expanded;
}

/* "|--33.43%--name", "---name", the browser's "- 33.43% name" and "+ name", or a bare name. */
static GraphLine split_line(Word line)
{
    GraphLine split = {.share = as_parent};
    const char *at = line.text, *end = line.text + line.length;
    for (; at < end && strchr(" \t|", *at); at++)
        split.column = *at == '\t' ? (split.column / TAB_STOP + 1) * TAB_STOP : split.column + 1;
    if (end - at > 2 && strchr("+-", *at) && at[1] == ' ') {
        at += 2;
        split.column += 2;
    }
    for (; at < end && *at == '-'; at++)
        split.is_branch = true;
    size_t digits = strspn(at, "0123456789.,");
    if (at + digits < end && word_percent((Word){at, digits + 1}, &split.share)) {
        split.is_branch = true;
        at += digits + 1;
    }
    while (at < end && *at == '-')
        at++;
    split.names = word_without_remark(word_between(at, end));
    return split;
}

static void add_node(PerfGraph *graph, const GraphLine *line)
{
    FunctionTable *profile = graph->profile;
    if (graph->function) {
        function_table_add_graph(profile, graph->function);
        *ARRAY_PUSH(graph->entries, graph->entry_count) = graph->entry;
        graph->function = NULL;
    }
    /* A bare name continues the chain that it is aligned with; a branch starts beside it. */
    while (graph->depth && graph->open[graph->depth - 1].column + line->is_branch > line->column)
        graph->depth--;
    uint32_t call = graph->depth ? graph->open[graph->depth - 1].call : NO_CALL;
    double share = line->is_branch ? line->share : graph->pending;
    for (Word rest = line->names; rest.length && !function_table_is_full(profile); share = as_parent) {
        Word name = word_before(rest, ";");
        call = function_table_add_call(profile, function_table_name(profile, name), call, share);
        rest = word_between(name.text + name.length + 1, rest.text + rest.length);
    }
    if (graph->depth && graph->open[graph->depth - 1].column == line->column)
        graph->depth--;
    if (graph->depth == graph->capacity) {
        graph->capacity = 2 * graph->capacity + 16;
        graph->open = memory_resize(graph->open, graph->capacity, sizeof *graph->open);
    }
    graph->open[graph->depth++] = (OpenBranch){line->column, call};
}

/* Some mailers put an empty line after every line. Prose is not indented so far. */
static bool continues_chain(const PerfGraph *graph, const GraphLine *line)
{
    return graph->depth && line->column > TAB_STOP && line->column >= graph->open[graph->depth - 1].column;
}

bool perf_graph_read_line(PerfGraph *graph, Word line)
{
    if (!graph->function && !graph->entry_count)
        return false;
    GraphLine split = split_line(line);
    if (!split.names.length) {
        if (split.share >= 0) { /* -g flat */
            graph->depth = 0;
            graph->pending = split.share;
        }
        graph->takes_bare_names = line.length > 0;
        return true;
    }
    if (!(split.column || (graph->is_detached && split.is_branch)) ||
        (!split.is_branch && !graph->takes_bare_names && !continues_chain(graph, &split)))
        return false;
    add_node(graph, &split);
    graph->pending = as_parent;
    graph->takes_bare_names = true;
    return true;
}

void perf_graph_add_chain(PerfGraph *graph, Word chain, double share, bool is_count)
{
    graph->depth = 0;
    graph->entry.is_counted = is_count;
    add_node(graph, &(GraphLine){.share = share, .names = chain, .is_branch = true});
    graph->takes_bare_names = false;
}

Word perf_graph_line_name(const char *line, double *share)
{
    GraphLine split = split_line(word_of(line));
    *share = split.share;
    return split.names;
}

static bool exceeds(double part, double whole)
{
    return part > 1.05 * whole + 0.005;
}

/* perf counts a sample twice where a chain recurs, so one branch that outgrows its parent proves nothing if
 * more of them keep within theirs. */
static bool branches_outgrow(const Evidence *table, const SeenGraph *graph)
{
    const double nearly_all = 0.95; /* under such a parent, both kinds of percentage look alike */
    double *below = NEW(double, graph->call_count);
    size_t outgrown = 0, kept = 0;
    for (uint32_t i = graph->call_count; i-- > 0;) {
        const SeenCall *call = &table->calls[graph->first_call + i];
        if (call->share >= 0 && call->share < nearly_all && below[i] > 0)
            ++*(exceeds(below[i], call->share) ? &outgrown : &kept);
        if (call->parent != NO_CALL)
            below[call->parent - graph->first_call] += call->share >= 0 ? call->share : below[i];
    }
    free(below);
    return outgrown > kept;
}

/* With -g fractal, the old default, each percentage is of its parent, so branches add up to more than it. */
static bool is_fractal(const PerfGraph *graph)
{
    const Evidence *table = graph->profile->table;
    size_t larger = 0, compared = 0;
    for (size_t i = 0; i < graph->entry_count; i++) {
        const SeenCall *calls = table->calls + table->graphs[i].first_call;
        double roots = 0;
        bool outgrows = !graph->entries[i].is_counted && branches_outgrow(table, &table->graphs[i]);
        uint32_t trunk = NO_CALL; /* the last of the nodes that hold all of the entry's samples */
        for (uint32_t j = 0; j < table->graphs[i].call_count && !graph->entries[i].is_counted; j++) {
            if (calls[j].parent == trunk && calls[j].share >= 0)
                roots += calls[j].share;
            else if (calls[j].parent == trunk && roots == 0)
                trunk = table->graphs[i].first_call + j;
        }
        compared += roots > 0;
        larger += outgrows || exceeds(roots, graph->entries[i].total);
    }
    return 2 * larger > compared;
}

static void turn_counts_to_shares(SeenCall *calls, size_t count, double total)
{
    double samples = 0;
    for (size_t i = 0; i < count; i++)
        samples += fmax(calls[i].share, 0);
    for (size_t i = 0; i < count; i++)
        if (calls[i].share > 0)
            calls[i].share = (float)(calls[i].share / samples * total);
}

void perf_graph_finish(PerfGraph *graph)
{
    Evidence *table = graph->profile->table;
    bool fractal = is_fractal(graph), callee_first = runs_callee_first(table, graph->entries);
    const char *outgrown = NULL;
    for (size_t i = 0; i < graph->entry_count; i++) {
        table->graphs[i].callee_first = callee_first;
        if (graph->entries[i].is_counted)
            turn_counts_to_shares(table->calls + table->graphs[i].first_call, table->graphs[i].call_count,
                                  graph->entries[i].total);
        for (uint32_t j = 0; j < table->graphs[i].call_count; j++) {
            SeenCall *call = &table->calls[table->graphs[i].first_call + j];
            if (!callee_first && is_cut_entry(table, &table->graphs[i], table->graphs[i].first_call + j))
                call->name = table->graphs[i].function;
            double above =
                call->parent == NO_CALL ? graph->entries[i].total : table->calls[call->parent].share;
            call->share = (float)fmin(1, call->share < 0 ? above
                                         : fractal       ? above * call->share
                                                         : call->share);
            if (call->parent != NO_CALL && exceeds(call->share, above)) {
                call->share = (float)above;
                outgrown = call->name;
            }
        }
    }
    if (outgrown)
        notes_add(graph->profile->scan->notes, table->place,
                  "in the call graph, %.100s has more samples than the branch that it stands under; it is "
                  "given that branch's share",
                  outgrown);
    free(graph->open);
    free(graph->entries);
}
