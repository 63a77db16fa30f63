/* The call graphs that perf report draws under its entries, on standard output or in its browser. */
#ifndef EVIDENCE_READERS_PROFILES_PERF_GRAPH_H
#define EVIDENCE_READERS_PROFILES_PERF_GRAPH_H

#include "evidence/readers/profiles/function_table.h"
#include "evidence/readers/profiles/graph_direction.h"

typedef struct {
    size_t column;
    uint32_t call;
} OpenBranch;

/* Start with {.profile}. */
typedef struct {
    FunctionTable *profile;
    OpenBranch *open; /* from the root down */
    size_t depth, capacity;
    GraphEntry *entries; /* one for each graph */
    size_t entry_count;
    const char *function; /* of the entry above, until its graph has begun */
    GraphEntry entry;
    double pending; /* a percentage alone on the line above */
    bool takes_bare_names;
    bool is_detached; /* it has no entry above it, and may start at the margin */
} PerfGraph;

/* `expanded`: the browser shows a graph below it, which may begin with a bare name. */
void perf_graph_enter(PerfGraph *graph, const char *function, GraphEntry entry, bool expanded);
/* False if the line is no part of a graph. */
bool perf_graph_read_line(PerfGraph *graph, Word line);
/* A whole chain, its frames parted by semicolons. */
void perf_graph_add_chain(PerfGraph *graph, Word chain, double share, bool is_count);
/* Works out which way the graphs run and what their percentages are of, and releases the rest. */
void perf_graph_finish(PerfGraph *graph);

/* The name on a line of a graph. Its share is negative if it has no percentage. */
Word perf_graph_line_name(const char *line, double *share);

#endif
