/* What the evidence does not show, and how to see it. */
#ifndef INFER_QUESTIONS_UNSEEN_H
#define INFER_QUESTIONS_UNSEEN_H

#include "infer/graph/graph.h"
#include "infer/graph/sources.h"

#define PROFILE_COMMAND "perf record -a -g -- sleep 10 && perf report --stdio --no-children > profile.txt"

typedef struct {
    const char *reason; /* a whole sentence */
    const char *command;
} NextMeasurement;

/* The one that would help most. */
NextMeasurement next_measurement(const Graph *graph, const Sources *sources);

/* One that matters more than any that the model's runs suggest; its command is NULL if there is none. Its
 * reason is a clause that follows the command. */
NextMeasurement deciding_measurement(const Graph *graph);

#endif
