/* A scenario as typed values, which the estimators build and import/emit/ writes out.
 *
 * Everything lives in the draft's arena, and what these functions return stays where it is. Names are
 * borrowed. Any field that is not marked otherwise may be left NULL or 0. */
#ifndef INFER_DRAFT_DRAFT_H
#define INFER_DRAFT_DRAFT_H

#include "infer/draft/caveats.h"
#include "infer/draft/term.h"
#include "model/scenario/scenario.h"

typedef struct {
    const char *name;
    Inference inference;    /* an unknown, or a plain number if it is exact */
    const Term *definition; /* in place of that */
} DraftParameter;

/* The key that picks one of the CPUs in use, which `predict --at-cpus` knows to grow. */
#define ANY_CPU_KEY "any_cpu"

typedef struct {
    const char *name;
    const Term *count, *zipf;
} DraftKey;

typedef struct {
    const char *name, *per, *comment;
    double size;
} DraftStruct;

/* A variable or a lock. */
typedef struct {
    const char *name, *comment;
    bool is_lock;
    const char *per;  /* a scope or a key; NULL if there is one of it */
    const char *line; /* all that give the same name share a cacheline; they need the same `per` */
    const char *structure;
    double offset, size; /* within that */
    const char *kind, *symbol;
    const Term *spin, *handover;
    const char *sharing; /* of a lock, in a word; left NULL, it follows from `per` */
    const char *doubt;   /* why the files barely show that more CPUs would meet at the lock */
} DraftObject;

typedef enum {
    DRAFT_COMPUTE,
    DRAFT_SLEEP,
    DRAFT_READ,
    DRAFT_WRITE,
    DRAFT_INCREMENT,
    DRAFT_ATOMIC,
    DRAFT_CAS,
    DRAFT_SECTION,
    DRAFT_CALL,
    DRAFT_REPEAT, /* a count that is not whole is rounded at random */
    DRAFT_CHANCE,
    DRAFT_EVERY,
    DRAFT_IF_FREE,
} DraftVerb;

typedef enum { VARIES_NOT, VARIES_EXPONENTIALLY, VARIES_LOGNORMALLY } Variation;

typedef struct DraftStep DraftStep;
typedef struct {
    DraftStep *first, *last;
} DraftSteps;

struct DraftStep {
    DraftVerb verb;
    const char *name;   /* of the variable, lock or function */
    const Term *amount; /* the duration, count or chance */
    Variation variation;
    const Term *sigma; /* of a lognormal */
    const char *at;    /* the key that picks another instance */
    bool is_shared;    /* the section is a reader's */
    DraftSteps body, otherwise;
    DraftStep *next;
};

typedef struct {
    const char *name, *comment;
    DraftSteps steps;
    bool follows_server; /* the server's steps of that name come first */
} DraftFunction;

/* A kind of call; or, with a `rate`, background work. */
typedef struct {
    const char *name;
    const Term *weight, *rate;
    DraftSteps steps; /* after those of every call */
} DraftRequest;

/* With no `clients`, every CPU runs calls back to back. */
typedef struct {
    const Term *threads, *clients, *connections, *outstanding;
    const Term *think; /* the mean of an exponential */
    const char *pools;
    const char *why_wakers_queue; /* if a woken thread does not go ahead of those that wait for a CPU */
} DraftLoad;

typedef struct {
    const char *table, *row; /* "functions" or "locks" and a name; NULL for a figure of the whole */
    const char *figure;      /* as `run` names it; NULL for a function's share */
    const Term *value;       /* or else one or both of the bounds */
    const Term *at_least, *at_most;
    double tolerance; /* relative; 0 for the figure's own */
    const char *comment;
} DraftObservation;

/* Work added to each of the server's own sections of a lock, in the functions that follow the server. */
typedef struct {
    const char *lock;
    const Term *time;
} DraftLengthening;

/* A change that takes a lock away. */
typedef struct {
    const char *name, *lock;
} DraftRelief;

/* The most useful measurement that the files lack. */
typedef struct {
    const char *reason; /* a whole sentence */
    const char *command;
} NextMeasurement;

typedef struct {
    Arena *arena;
    Caveats *caveats;
    const char *server_name; /* that it extends */
    const Scenario *server;
    Node *machine;    /* needed: a machine's tree, or a scalar that names one */
    const Term *cpus; /* needed */
    const char *placement;
    const Term *counts_as;
    bool allows_for_unseen; /* its gains get the `allowances` of priors.tsv */
    double idle_left_out;   /* the part of the tasks' time */
    DraftLoad load;

    DraftParameter **parameters;
    DraftKey **keys;
    DraftStruct **structs;
    DraftObject **objects;
    DraftFunction **functions;
    DraftRequest **requests; /* with none, there is one kind of call */
    DraftObservation **observations;
    DraftLengthening *lengthenings;
    DraftRelief *reliefs;
    size_t parameter_count, key_count, struct_count, object_count, function_count, request_count,
        observation_count, lengthening_count, relief_count;
    DraftSteps call;     /* the steps of every call */
    const Node *changes; /* a sketch's, which take the place of the reliefs */
    const char *requests_comment, *shares_comment;

    /* Parts of the profile's busy time: work under a function's own name, and simulated contention. */
    double named_share, spin_share;
    const char *explained; /* how much the model covers, if those two do not say it */
    NextMeasurement next;  /* left empty, it is chosen from the tables that are missing */
} Draft;

/* "stem_suffix" from any text, as a name that no parameter or key has. */
const char *draft_fresh_name(const Draft *draft, const char *text, const char *suffix);
/* Any text as a part of such a name; it may be empty. */
const char *draft_stem(Arena *arena, const char *text);

/* These declare a parameter, in place of any of that name, and give the term that stands for it. */
const Term *draft_unknown(Draft *draft, const char *name, Inference inference);
const Term *draft_define(Draft *draft, const char *name, const Term *definition);
/* A constant with its source as a note, if it is exact; else as draft_unknown(). */
const Term *draft_figure(Draft *draft, const char *name, Inference inference);
/* "source: reason", as much as there is of it. */
const char *draft_explain(Arena *arena, Inference inference);

/* NULL if there is none of that name. */
const Term *draft_find_parameter(const Draft *draft, const char *name);
DraftObject *draft_find_object(const Draft *draft, const char *name, bool is_lock);
DraftFunction *draft_find_function(const Draft *draft, const char *name);
DraftStruct *draft_find_struct(const Draft *draft, const char *name);

/* Each of these gives the one of that name, which is made if it is not there. */
DraftKey *draft_key(Draft *draft, const char *name, const Term *count);
DraftStruct *draft_struct(Draft *draft, const char *name);
DraftObject *draft_variable(Draft *draft, const char *name);
DraftObject *draft_lock(Draft *draft, const char *name);
DraftFunction *draft_function(Draft *draft, const char *name); /* nothing calls it yet */
DraftRequest *draft_request(Draft *draft, const char *name);

/* Offers the change relieve-STEM, which takes the lock away. */
void draft_relieve(Draft *draft, const char *lock, const char *stem);

DraftObservation *draft_observe(Draft *draft, DraftObservation observation);
/* A figure of the whole, as a value or between the ends of its range. */
DraftObservation *draft_observe_inference(Draft *draft, const char *figure, Inference inference,
                                          double tolerance);

/* These append a step. Fill in its `body` and `otherwise` afterwards. */
DraftStep *draft_step(Draft *draft, DraftSteps *steps, DraftStep step);
DraftStep *draft_compute(Draft *draft, DraftSteps *steps, const Term *time, Variation variation);
DraftStep *draft_sleep(Draft *draft, DraftSteps *steps, const Term *time, Variation variation);
DraftStep *draft_access(Draft *draft, DraftSteps *steps, DraftVerb verb, const char *variable);
DraftStep *draft_section(Draft *draft, DraftSteps *steps, const char *lock, bool is_shared);
DraftStep *draft_call(Draft *draft, DraftSteps *steps, const char *function); /* which it declares */
DraftStep *draft_chance(Draft *draft, DraftSteps *steps, const Term *chance);
/* Where to add steps that are to be done `count` times: `steps` itself, if that is once. */
DraftSteps *draft_repeat(Draft *draft, DraftSteps *steps, const Term *count);

#endif
