/* What the evidence does not show, and how to see it. */
#ifndef INFER_GRAPH_UNSEEN_H
#define INFER_GRAPH_UNSEEN_H

#include "infer/graph/graph.h"
#include "infer/graph/sources.h"

typedef struct {
    const char *reason; /* a whole sentence */
    const char *command;
} NextMeasurement;

/* The one that would help most. */
NextMeasurement next_measurement(const Graph *graph, const Sources *sources);

/* A profile cannot tell work from waiting for a line, so each large row that nothing explains is a question.
 */
void ask_about_large_rows(const Graph *graph, const Sources *sources);

#endif
