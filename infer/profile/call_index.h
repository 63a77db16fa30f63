/* The inside of a CallProfile: a number for each function, and the tree of each one's callers. */
#ifndef INFER_PROFILE_CALL_INDEX_H
#define INFER_PROFILE_CALL_INDEX_H

#include "infer/profile/call_profile.h"

#define NO_FUNCTION UINT32_MAX

/* Anything smaller is not worth looking up. */
#define LEAST_PROFILED_SHARE 1e-6

typedef struct {
    uint32_t function, callee; /* the latter is an earlier node; node 0 is the function itself */
    double share;              /* of the samples that pass through this chain of callers */
    double onward;             /* the part of that whose next caller is known */
    double in_graph;           /* while it is built: the sum within one graph */
    size_t graph;
} CallerNode;

typedef struct {
    CallerNode *nodes;
    size_t count;
} CallerTree;

typedef struct {
    const char *name;
    double self, children, spinning; /* `children` is NAN unless it is listed */
    double largest_call;             /* of its nodes in the graphs */
    bool has_row, self_is_listed;
    const SymbolRole *role; /* NULL until it is asked for */
    CallerTree callers;     /* likewise empty */
} IndexedFunction;

typedef struct CallIndex {
    const SymbolCatalog *catalog;
    const Evidence *graphs;
    double whole;        /* of the samples, in the table's own shares */
    bool graphs_overlap; /* they are not of separate samples, so they may not be added up */
    NameMap numbers;
    IndexedFunction *functions;
    size_t count;
    uint32_t *of_call; /* the function of each node of the graphs */
} CallIndex;

CallIndex *call_index_new(const Evidence *table, const Evidence *graphs, const SymbolCatalog *catalog);
void call_index_free(CallIndex *index);

uint32_t call_index_find(const CallIndex *index, const char *name); /* or NO_FUNCTION */
const SymbolRole *call_index_role(CallIndex *index, uint32_t function);
const CallerTree *call_index_callers(CallIndex *index, uint32_t function);
/* The same for its self time alone, if the graphs tell that apart; else with no share. Free its nodes. */
CallerTree call_index_self_callers(const CallIndex *index, uint32_t function);
double call_index_children(CallIndex *index, uint32_t function);

/* spinning.c: fills in the profile's `spinning`, and that of each function in the index. */
void spinning_gather(CallProfile *profile);

#endif
