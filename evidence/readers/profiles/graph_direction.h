/* Which way perf's call graphs run. It depends on the version and the flags, and the output does not say. */
#ifndef EVIDENCE_READERS_PROFILES_GRAPH_DIRECTION_H
#define EVIDENCE_READERS_PROFILES_GRAPH_DIRECTION_H

#include "evidence/readers/evidence.h"
#include "evidence/readers/scan/tokens.h"

typedef struct {
    double self, total;
    bool is_counted; /* its chains have counts of samples in place of percentages */
} GraphEntry;

/* All the graphs of a table run one way. There is an entry for each. */
bool runs_callee_first(const Evidence *table, const GraphEntry *entries);

/* Whether the node is a leaf with the start of the name of the graph's own function. */
bool is_cut_entry(const Evidence *table, const SeenGraph *graph, uint32_t call);

/* Where nothing else tells which way a graph runs: the routines of a lock are at its inner end. */
bool is_lock_routine(Word name);
bool graph_ends_in_lock(const Evidence *table, const SeenGraph *graph);

#endif
