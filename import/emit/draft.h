/* The scenario as it is being written from a plan. Each step adds its own sections. */
#ifndef IMPORT_EMIT_DRAFT_H
#define IMPORT_EMIT_DRAFT_H

#include "import/emit/base_server.h"
#include "import/estimate/plan.h"

/* The work that is not listed by name. A piece of it follows each use of something shared. */
#define OTHER_WORK "other_work"

typedef struct {
    Plan *plan;
    Arena *arena;
    Node *root;
    BaseServer base;
    Node *calls;              /* the steps of every call, beyond the server's own */
    Portions spent;           /* seconds a call that functions spend in the steps written so far */
    Portions stalling;        /* functions whose waits for cachelines are not known */
    Text pieces;              /* terms that add up to the pieces of other work in a call */
    double most_guessed_hold; /* seconds a call, in sections whose length no file gives */
    const char *spin_symbol;
    bool has_load;
} Draft;

/* Starts the sections in their order; draft_write() leaves out those that stay empty. */
void draft_start(Draft *draft, Plan *plan);
void draft_write(const Draft *draft, Text *yaml);
void draft_free(Draft *draft);

Node *draft_section(const Draft *draft, const char *name);
/* The mapping or list under `key`, which is made if it is not there. */
Node *draft_map(Draft *draft, Node *parent, const char *key);
Node *draft_list(Draft *draft, Node *parent, const char *key);
Node *draft_put(Draft *draft, Node *map, const char *key, const char *text);
/* Appends {word: text} to a list, and returns it. */
Node *draft_step(Draft *draft, Node *steps, const char *word, const char *text);

const char *draft_quantity(Draft *draft, double value, Unit unit);
const char *draft_percent(Draft *draft, double share);
/* A name that no other parameter has, from any text and a suffix. */
const char *draft_parameter_name(Draft *draft, const char *text, const char *suffix);
/* Declares an unknown and returns "$name". If the range is empty, it is a plain parameter. */
const char *draft_unknown(Draft *draft, const char *name, Range range, Unit unit, const char *source);
/* Puts {between: [low, high]} under `key`. */
Node *draft_between(Draft *draft, Node *map, const char *key, const char *low, const char *high);
/* Puts a figure under `parent` in `observed`. */
Node *draft_observe(Draft *draft, Node *parent, const char *key, const char *value, double tolerance);

/* The name under which a function of the files goes in the scenario. */
const char *draft_function_name(const char *function);
/* The steps of a function, to add to. One that no call runs yet is added to every call. */
Node *draft_function(Draft *draft, const char *function);
/* Appends `step`, to be made `count` times a call with other work between, to a function's steps. */
void draft_repeat(Draft *draft, const char *function, const char *count, Node *step);

void draft_load(Draft *draft);
void draft_mix(Draft *draft);
void draft_locks(Draft *draft);
void draft_lines(Draft *draft);
void draft_layout(Draft *draft);
void draft_work(Draft *draft);

/* The least and most instances that a lock's table allows. */
Range lock_instances(const Plan *plan, const PlannedLock *lock);

#endif
