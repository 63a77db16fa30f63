/* Questions about a profile, which read the same for perf's trees, folded stacks and the robot's traces.
 *
 * Shares are of all the samples, idle ones included. The copies that a compiler makes of a function, such as
 * "walk.isra.0", count as that function. A function that the profile lacks has shares of 0. What comes from
 * the call graphs of a partial profile is a lower bound. */
#ifndef INFER_PROFILE_CALL_PROFILE_H
#define INFER_PROFILE_CALL_PROFILE_H

#include "evidence/readers/evidence.h"
#include "infer/profile/catalog.h"
#include "infer/profile/portions.h"

typedef struct {
    struct CallerNode *nodes;
    size_t count;
} CallerTree;

typedef struct {
    const char *name;
    double self, children; /* `children` is NAN unless it is listed */
    double spinning;       /* the part of `self` that is waiting for a lock */
    double largest_call;   /* of its nodes in the graphs */
    bool self_is_listed;
    const SymbolRole *role; /* may be NULL, for one that is not among the profile's `functions` */
    CallerTree callers;     /* empty until it is asked for */
} ProfiledFunction;

/* The waiting for locks of one kind. A spinlock inside another lock's slow path counts as that other. */
typedef struct {
    const char *kind;
    const char *symbol; /* the function with the most of it */
    double share;       /* self time; or, where none is listed, `most` */
    double most;        /* with all that its slow paths call, as far as the profile says */
    Portions functions; /* in which it was spent */
    /* The nearest ordinary functions above. They add up to `share` if a whole profile's graphs cover most of
     * it, and else to less. */
    Portions callers;
    Portions by_paths; /* the same, each with the largest share that a function of the lock has under it */
} Spinning;

typedef struct {
    const Evidence *table, *graphs;
    const SymbolCatalog *catalog;
    ProfiledFunction *functions; /* with a row, or that the graphs show to spin; most self time first */
    size_t function_count;
    Spinning *spinning; /* largest first */
    size_t spinning_count;
    double idle;     /* in the functions of an idle CPU */
    double listed;   /* the self time that is listed, idle and spinning included */
    bool is_partial; /* only some rows were listed, and an absent function may be large */

    /* The index of every function that has a row or is in a graph: */
    ProfiledFunction **indexed;
    size_t indexed_count;
    NameMap numbers;
    ProfiledFunction **of_call; /* the function of each node of the graphs */
    double whole;               /* of the samples, in the table's own shares */
    bool graphs_overlap;        /* they are not of separate samples, so they may not be added up */
} CallProfile;

/* `graphs` is `table`, or another whose call graphs are of the same run. Where one of `names` means a
 * function, the function goes by that name. It lives in the catalog's arena, but for its map. */
CallProfile *call_profile_new(const Evidence *table, const Evidence *graphs, const SymbolCatalog *catalog,
                              const char *const *names, size_t name_count);
void call_profile_free(CallProfile *profile); /* accepts NULL */

/* NULL unless it has a row, or is in a graph. */
ProfiledFunction *call_profile_find(const CallProfile *profile, const char *function);
/* A function whose name is a likely slip for this one; or NULL. */
const char *call_profile_near(const CallProfile *profile, const char *function);

double call_profile_self(const CallProfile *profile, const char *function);
/* With all that it calls: as listed, or else from the graphs, and never less than its self time. */
double call_profile_children(const CallProfile *profile, const char *function);
/* The part of that which has `caller` somewhere above it. */
double call_profile_under(const CallProfile *profile, const char *function, const char *caller);
/* Its direct callers and callees, each with the share of that edge; largest first. */
Portions call_profile_callers(const CallProfile *profile, const char *function);
Portions call_profile_callees(const CallProfile *profile, const char *function);

/* NULL if there is none of that kind. */
Spinning *call_profile_spinning(const CallProfile *profile, const char *kind);
/* The part of some spinning that has `caller` anywhere above it, and not only next above. */
double call_profile_spinning_under(const CallProfile *profile, const Spinning *spinning, const char *caller);

#endif
