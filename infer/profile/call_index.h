/* The inside of a CallProfile: its functions by name, and the tree of each one's callers. */
#ifndef INFER_PROFILE_CALL_INDEX_H
#define INFER_PROFILE_CALL_INDEX_H

#include "infer/profile/call_profile.h"

/* Anything smaller is not worth looking up. */
#define LEAST_PROFILED_SHARE 1e-6

typedef struct CallerNode {
    ProfiledFunction *function;
    uint32_t callee; /* an earlier node; node 0 is the function itself */
    double share;    /* of the samples that pass through this chain of callers */
    double onward;   /* the part of that whose next caller is known */
    double in_graph; /* while it is built: the sum within one graph */
    size_t graph;
} CallerNode;

/* Given the profile's tables and catalog. */
void call_index_build(CallProfile *profile);

const SymbolRole *call_index_role(const CallProfile *profile, ProfiledFunction *function);
const CallerTree *call_index_callers(const CallProfile *profile, ProfiledFunction *function);
/* The same for its self time alone, if the graphs tell that apart; else with no share.  */
CallerTree call_index_self_callers(const CallProfile *profile, ProfiledFunction *function);
double call_index_children(const CallProfile *profile, ProfiledFunction *function);

/* spinning.c: fills in the profile's `spinning`, and that of each function in the index. */
void spinning_gather(CallProfile *profile);

#endif
