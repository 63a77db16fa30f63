/* A sketch: what the engineer who has read the code says of its locks and variables. */
#ifndef EVIDENCE_SKETCH_SKETCH_H
#define EVIDENCE_SKETCH_SKETCH_H

#include "base/error.h"
#include "evidence/inference.h"
#include "evidence/use_kind.h"
#include "model/schema/schema.h"

typedef struct {
    const char **items;
    size_t count;
} SketchNames;

/* How many there are of a lock or a variable. Zeroed, there is one. */
typedef struct {
    const char *scope;   /* the scenario's, that has one each; or NULL */
    Inference instances; /* if they are counted, and more than one */
    bool is_unknown, is_stated;
} SketchPer;

typedef struct SketchObject SketchObject;
/* A lock or a variable. */
struct SketchObject {
    const char *name;
    Place place;
    bool is_lock;
    SketchPer per;              /* the same for all on one line */
    const SketchObject *inside; /* a lock; or NULL. These never form a circle. */
    const SketchObject *line;   /* the first of all that share its cacheline, itself included */
    SketchNames writers;        /* of a lock, its takers */
    SketchNames readers;
    Inference per_call; /* its writers' or takers' uses; with none of those, its readers' */
    Inference reads_per_call;
    SketchNames inside_for; /* the users that hold `inside`; empty if that is not stated */

    const char *kind; /* of a lock; NULL if it is not stated */
    SketchNames covers;
    bool is_inlined, inlining_is_stated;
    UseKind update; /* of a variable */
};

/* Threads with a job of their own. */
typedef struct {
    const char *name;
    SketchNames functions;
    Inference threads; /* not given for those that work by the clock */
} SketchRole;

/* What a mail says of a machine. */
typedef struct {
    const char *model;
    Inference sockets, cores, threads;
} SketchMachine;

typedef struct {
    const char *name; /* its path, or its bundled name */
    Place place;
    SketchNames files;        /* from the current folder; or bundled names, if the sketch is bundled */
    const char *machine_name; /* a bundled name or a path; or NULL */
    SketchMachine machine;
    Inference cpus, tasks, throughput, busy;
    Inference ceiling; /* calls a second */
    double call_bytes; /* if its rates were typed in bytes */
    bool throughput_is_in_bytes;
    SketchRole *roles;
    size_t role_count;
    SketchObject *objects; /* the locks, then the variables, each in the order of the file */
    size_t lock_count, object_count;
    SketchNames functions;  /* that it names anywhere */
    Place *function_places; /* of the first so many, which its locks, variables and roles name */
    size_t placed_count;
    SketchNames edited;  /* the other names in its changes, which should be functions */
    const Node *changes; /* or NULL */
} Sketch;

extern const Schema schema_sketch;

/* Whether a file is meant as a sketch, well formed or not. */
bool sketch_is_meant(const char *bytes, size_t length);
/* It lives in `arena`. Its paths start from the folder of `name`. */
Sketch *sketch_parse(Arena *arena, const char *name, const char *bytes, size_t length, Error *error);

bool sketch_names_have(SketchNames names, const char *name);

#endif
