/* What `hotline trace` found: the shared objects, and the steps of each kind of call. */
#ifndef EVIDENCE_READERS_CONTENTION_SEEN_TRACE_H
#define EVIDENCE_READERS_CONTENTION_SEEN_TRACE_H

#include "base/memory.h"
#include "evidence/use_kind.h"

/* What takes as long as a line from another core; a miss that other work overlaps; and an atomic on a line
 * that is there. */
enum { INSTRUCTIONS_FOR_HANDOFF = 300, INSTRUCTIONS_FOR_MISS = 100, INSTRUCTIONS_FOR_ATOMIC = 25 };

typedef struct {
    const char *name;
    double threads, share; /* of all instructions */
    bool grows;
} SeenPool;

typedef struct {
    const char **items;
    size_t count;
} SeenNames;

typedef struct SeenObject SeenObject;

struct SeenObject {
    const char *name;
    const char *kind;          /* of a lock; NULL for a variable */
    const SeenObject *line;    /* the first on its cacheline, which may be itself */
    const char *sharing;       /* global, per-node, hashed, per-thread or per-cpu */
    double instances, busiest; /* if it is hashed */
    double stride;             /* from one instance to the next, if several are on a line; else 0 */
    double batch;              /* of the per-CPU counter whose lock it is; else 0 */
    bool is_falsely_shared;
    const char *source; /* file and line; or NULL */
    /* From the steps, for one call. A lock's writers are its takers, and its reads its shared holds. */
    double writes, reads, instructions_held;
    SeenNames writers, readers;
    UseKind commonest_write;
};

typedef struct SeenStep SeenStep;

typedef struct {
    SeenStep *items;
    size_t count;
} SeenSteps;

/* A use of `object`, with `steps` inside it if it is a hold; or else `work`; or else `steps`, so many times.
 */
struct SeenStep {
    const SeenObject *object;
    UseKind kind;
    double work;   /* instructions */
    double stalls; /* as many more as would take the time of its misses and atomics, on lines that are not
                      listed */
    double repeats;
    const char *function; /* or NULL */
    SeenNames callers;    /* the innermost first */
    SeenSteps steps;
};

/* A kind of call; or what the threads of one role, which serve none, do for each call. */
typedef struct {
    const char *name;
    bool is_call;
    double share; /* of the calls; 1 for a role */
    SeenSteps steps;
} SeenPath;

typedef struct {
    const char *command;
    const char *kernel; /* if that is what was traced */
    double cpus;
    double calls;        /* 0 if nothing said what a call is */
    double instructions; /* of a call */
    double code_bytes;   /* that nine tenths of those come from; 0 if it is not known */
    SeenPool *roles;
    SeenObject *objects; /* the most costly first */
    SeenPath *paths;
    size_t role_count, object_count, path_count;
} SeenTrace;

#endif
