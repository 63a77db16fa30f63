/* The holds of a lock that `record` counted: whose they are, their tail, and their sleep. */
#ifndef INFER_GRAPH_LOCKS_RECORDED_HOLDS_H
#define INFER_GRAPH_LOCKS_RECORDED_HOLDS_H

#include "evidence/readers/evidence.h"
#include "infer/graph/graph.h"

/* The lock's totals, less those of the background roles. */
SeenTaker recorded_in_calls(const Graph *graph, const SeenLock *row);

/* Completes a lock whose uses have the counts and mean holds of the calls. */
void recorded_holds_add(Graph *graph, const Evidence *table, const SeenLock *row, GraphObject *lock);

#endif
