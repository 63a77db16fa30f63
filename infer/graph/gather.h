/* From the evidence to the graph. Each pass adds what one kind of evidence knows, and merges it with what the
 * passes before have named. */
#ifndef INFER_GRAPH_GATHER_H
#define INFER_GRAPH_GATHER_H

#include "infer/graph/graph.h"
#include "infer/graph/sources.h"

/* `graph` has its arena, notes and server. Free its profile and basis, whether or not it fails. */
bool graph_gather(Graph *graph, Sources *sources, Error *error);

/* The passes, in their order. */
bool graph_add_setting(Graph *graph, const Sources *sources, double least_cpus, Error *error);
bool graph_add_machine(Graph *graph, const Sources *sources, double least_cpus, Error *error);
void graph_add_trace(Graph *graph, const SeenTrace *trace);
void graph_add_sketch(Graph *graph, const Sketch *sketch);
void graph_add_roles(Graph *graph, const Evidence *recording);
void graph_add_mix(Graph *graph, const Evidence *table);
void graph_add_lock_table(Graph *graph, const Sources *sources, const Evidence *table);
void graph_add_waits(Graph *graph, const Sources *sources);
void graph_add_lines(Graph *graph, const Sources *sources);
void graph_add_spinning(Graph *graph, const Sources *sources);
void graph_add_profile(Graph *graph);
bool graph_add_server(Graph *graph, const Sources *sources, Error *error);
void graph_settle_connections(Graph *graph);
void graph_add_after(Graph *graph, const Sources *sources);
void graph_add_nfs_limits(Graph *graph, const Sources *sources);
void graph_add_layout(Graph *graph, const Sources *sources);

/* The CPUs that a lock table shows there to have been. */
double lock_table_least_cpus(const Evidence *table, double seconds);

#endif
