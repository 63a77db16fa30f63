/* What a call does, by all the evidence: the roles of the threads, the sites that they run, the objects that
 * those use, and the ceilings outside. Each kind of evidence only adds to it or narrows it.
 *
 * Everything lives in its arena, in lists that keep the order of their adding. A share is of all the
 * profile's samples, of which `busy_part` were taken on busy CPUs. A number that nothing gave is 0. */
#ifndef INFER_GRAPH_GRAPH_H
#define INFER_GRAPH_GRAPH_H

#include "evidence/readers/contention/seen_trace.h"
#include "evidence/readers/nfs/nfs_limits.h"
#include "evidence/sketch/sketch.h"
#include "infer/profile/call_profile.h"
#include "model/lock_kinds.h"
#include "model/scenario/machine.h"
#include "model/scenario/scenario.h"
#include "model/values/queueing.h"

/* Names in square brackets are the model's own, and no answer shows them. */
#define UNNAMED_CODE "[other]"

typedef struct GraphUse GraphUse;
typedef struct GraphObject GraphObject;

/* A kind of thread. */
typedef struct GraphRole {
    const char *name;
    double threads;       /* that share its work */
    double share;         /* of the CPU time of all roles */
    bool grows;           /* with the CPUs */
    bool is_background;   /* its work goes by the clock, and not by the calls */
    bool may_go_by_clock; /* it serves no calls, and nothing tells whether they are why it works */
    Inference capacity;   /* the CPUs' worth of that work that it can do, if this may not be `threads` */
    struct GraphRole *next;
} GraphRole;

/* A function. */
typedef struct GraphSite {
    const char *function;
    double share;         /* its own time, with that of the lock functions that it calls as a reader */
    double private_share; /* the part of that which is sure to be work */
    bool is_bare_atomic;  /* it does nothing else */
    const GraphRole *role;
    GraphUse *uses;
    struct GraphSite *next;
    size_t number;
} GraphSite;

/* A variable or a lock. */
struct GraphObject {
    const char *name;
    const char *source; /* "file:line" of the evidence for it; NULL if it is inferred */
    bool is_lock;
    const char *scope;   /* that has one each, such as "node"; or NULL */
    Inference instances; /* without a scope; not given if there is one */
    bool is_suspected;   /* nothing but the names of its users says that it is there */
    bool grows;          /* so that they are those of the traced CPUs, and more CPUs have more */
    bool is_uncounted;   /* nothing but a prior gave those */
    double busiest;      /* the part of its uses that go to one instance, if they are uneven */
    const char *sharing; /* in a word, if that does not follow from the above */
    const char *doubt;   /* why the files barely show that more CPUs would meet at it */
    GraphObject *line;   /* the first object on its cacheline; itself, if it is alone */
    const char *line_name, *structure;
    double offset, size, structure_size;
    GraphUse *uses;
    size_t use_count, uses_of_kind[USE_KIND_COUNT];
    GraphObject *next;
    size_t number;
    bool is_traced;           /* so that its uses are among the trace's steps */
    const GraphObject *guard; /* the lock under which alone it is written; or NULL */

    /* Of a lock: */
    const char *kind;
    const char *symbol; /* under which a profile shows its spinning, if its kind does not say */
    SketchNames covers; /* functions that run while it is held */
    double covered;     /* the share that is seen to be spent holding it */
    double spin;        /* the share that is spent waiting for it */
    double waiters;     /* on average, by a lock table */
    double found_taken; /* the part of its takers that waited, if the waits were counted and not timed */
    bool waiters_sleep; /* so that they are not among the busy CPUs */
    bool is_inlined;    /* its spinning is its takers' own time */
    bool inlining_is_stated;
    bool is_in_user_space;  /* so that its holder may be preempted */
    bool is_timed;          /* some use has its `hold` */
    bool is_recorded;       /* its holds were counted on too few CPUs for its waits to tell anything */
    Inference hold_error;   /* what those holds may be out by, as a factor */
    bool is_full;           /* they filled the recording, so that they set its rate */
    bool is_in_server;      /* the server that is extended declares it */
    double server_per_call; /* and takes it so often, */
    double server_hold;     /* for about so long */
};

/* A part of the mean hold that only some holds have. */
typedef struct {
    double part, chance;
} HoldEpisode;

/* A site's access to an object. */
struct GraphUse {
    GraphSite *site;
    GraphObject *object;
    UseKind kind;
    const GraphObject *inside; /* the innermost lock that is held meanwhile; or NULL */
    Inference per_call;        /* if it was counted */
    double weight;             /* or else, among the object's uses */
    double hold;               /* its mean length, without the holds inside it */
    HoldEpisode tail, sleep;   /* work that is far longer than the usual, and time off the CPU */
    GraphUse *next_of_site, *next_of_object;
};

/* A rate that something outside the code allows. */
typedef struct {
    const char *name, *description;
    Inference rate; /* calls a second */
} GraphCeiling;

typedef struct {
    Arena *arena;
    /* For the user, in whole sentences: */
    Notes *warnings;                /* of files that contradict each other; may be NULL */
    Notes *assumptions, *questions; /* guesses to check, and what only the user can say */
    Text basis;          /* what even the shortest advice must say of the files; each starts with a space */
    const char *caution; /* that the answer must start with; or NULL */

    Node *machine_tree; /* or a scalar that names a bundled one */
    Machine machine;
    bool machine_is_assumed; /* and so has more CPUs than there were */
    const char *processor;   /* its model; or NULL */
    Inference cpus;          /* in use */
    Inference busy_cpus;
    Inference tasks, clients;
    Inference throughput; /* calls a second; it has no source if it is assumed */
    Inference busy_part;
    Inference window; /* that the lock table covers. Counts and waiters are for the middle of its range. */
    double call_bytes;
    bool busy_is_unknown;  /* the files show only threads that sleep on locks */
    bool is_usage_counted; /* so that the CPU time of a call is measured, and not only shares of it */

    const char *server_name; /* a graph that is given whole, and extended; or NULL */
    const Scenario *server;
    double server_work; /* seconds a call */
    Portions mix;       /* the kinds of call */
    const char *mix_source;

    GraphRole *roles;
    GraphSite *sites;
    GraphObject *objects;
    GraphCeiling *ceilings;
    size_t site_count, object_count, ceiling_count;

    const SeenTrace *trace; /* which knows the order of a call's steps, and the work between them; or NULL */
    CallProfile *profile;   /* which knows the sites' callers; or NULL */
    SketchNames edited;     /* the functions that `changes` name */
    const Node *changes;
    bool has_all_locks;       /* since each was counted, whether or not it was waited for */
    double error_factor;      /* if the evidence is in doubt, the model's error is so many times the usual */
    double overlap;           /* the threads that ran together, on average, in a recording */
    double fixed_threads;     /* all that serve calls, if every role is known and none grows */
    const char *unseen_prior; /* for the limits that this much evidence may yet lack */
    double unseen_part;       /* of the work, in which those may lie */
    double proven_speedup;    /* that a profile from after a change shows, with no such limit met */

    /* What the files say with no model: */
    const char *after_change; /* whole sentences on that profile; or NULL */
    NfsLimits nfs_limits;
} Graph;

/* These give the one that is there, or add it. */
GraphSite *graph_site(Graph *graph, const char *function);
GraphUse *graph_use(Graph *graph, const char *function, GraphObject *object, UseKind kind,
                    const GraphObject *inside);
/* A new one, whose name is made to differ from the others'. */
GraphObject *graph_add_object(Graph *graph, const char *name, bool is_lock);
GraphRole *graph_add_role(Graph *graph, GraphRole role);
/* The one that stands for all the code of a role whose functions are not known. */
GraphSite *graph_site_of_role(Graph *graph, const GraphRole *role);

/* NULL if there is none. */
GraphSite *graph_find_site(const Graph *graph, const char *function);
GraphObject *graph_find_object(const Graph *graph, const char *name);
GraphRole *graph_find_role(const Graph *graph, const char *name);

/* Puts the two, and all on their lines, on one cacheline. */
void graph_join_lines(Graph *graph, GraphObject *first, const GraphObject *second);

bool graph_takes(const GraphSite *site, const GraphObject *lock);
bool graph_covers(const Graph *graph, const char *function); /* whether any lock does */

/* These are for the middle of each range. */
double graph_busy_cpus(const Graph *graph);
double graph_instances(const Graph *graph, const GraphObject *object);
double graph_cpus_in(const Graph *graph, double share); /* that a share of the samples stands for */
double graph_cpu_per_call(const Graph *graph);
double graph_background_share(const Graph *graph); /* of the CPU time, where that was counted; under 1 */
double graph_waiters(const Graph *graph, const GraphObject *lock); /* at all its instances */
double graph_handoff(const Graph *graph);                          /* between two of the CPUs, on average */

static inline bool graph_is_background(const GraphSite *site)
{
    return site->role && site->role->is_background;
}

static inline bool graph_has_clients(const Graph *graph)
{
    return graph->server || graph->mix.count || inference_is_given(graph->clients);
}

static inline const LockTraits *graph_traits(const GraphObject *lock)
{
    return lock_traits_named(lock->kind);
}

/* So many wait for it that it sets the rate. */
static inline bool graph_is_crowded(const Graph *graph, const GraphObject *lock)
{
    const double part_of_cpus = 0.1;
    return graph_waiters(graph, lock) > part_of_cpus * graph_busy_cpus(graph);
}

/* Its waiters could spin, and most are asleep. */
static inline bool graph_spinners_gave_up(const Graph *graph, const GraphObject *lock)
{
    return lock->waiters_sleep &&
           (lock->spin > 0 || (graph_traits(lock)->spins_first && graph->busy_is_unknown));
}

#endif
