/* From the graph to a scenario, whose `observed` is what the evidence measured. */
#ifndef INFER_COMPOSE_COMPOSE_H
#define INFER_COMPOSE_COMPOSE_H

#include "infer/graph/graph.h"

/* The key that picks one of the CPUs in use, and the ceiling that is the load which was offered. Asking about
 * more CPUs changes both. */
#define ANY_CPU_KEY "any_cpu"
#define LOAD_CEILING "offered_load"
#define GROWTH_PARAMETER "cpus_over_traced"
/* The parameter that holds Linux's usual batch for a per-CPU counter, which follows the CPUs too. */
#define BATCH_PARAMETER "percpu_counter_batch"

static inline double usual_counter_batch(double cpus)
{
    const double least = 32;
    return fmax(least, 2 * cpus);
}

typedef struct {
    Node *root; /* in the graph's arena */
    /* Parts of the busy time: work under a function's own name, and contention that is simulated. */
    double named_share, contended_share;
} Composition;

Composition compose(const Graph *graph);

/* Any text may be a name, but for the one that a mapping of names takes as its annotation. */
const char *compose_name(const char *name);

#endif
