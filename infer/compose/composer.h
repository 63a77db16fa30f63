/* What the parts of the composer share.
 *
 * A call is a number of cycles. In each, every use of a lock or line happens with the chance that its count
 * gives it, and private work fills the rest; so uses are spread through the work, whatever their order was.
 * What the evidence did not count follows from its shares by operational laws, times a factor that the solver
 * corrects. */
#ifndef INFER_COMPOSE_COMPOSER_H
#define INFER_COMPOSE_COMPOSER_H

#include "infer/compose/compose.h"
#include "infer/graph/priors.h"

/* Arithmetic as a scenario has it, which may be multiplied as it stands; and its value with every unknown at
 * the middle of its range. */
typedef struct {
    const char *text;
    double middle;
    Arena *arena; /* for the text of what is made from it */
} Amount;

/* How an object is to be simulated. */
typedef struct {
    Amount instances;
    Amount count; /* of a lock's exclusive holds in a call; it has no text if each use has its own */
    Amount work;  /* in one of them, where no use says */
    Amount hold_factor, turns;
    Amount use;         /* of a line that the profile does not show; of an inner lock, its part of the hold */
    double pass;        /* from one holder to the next, at the least */
    Amount solved_pass; /* that as the runs find it, less any herd, if the count follows from it */
    double holders;     /* the CPUs that hold it, on average */
    const char *guarded;
    Node *key;           /* that counts its instances; or NULL */
    bool goes_by_visits; /* each hold is one visit of its taker to the data inside */
    const char *ceiling; /* on the work in its holds */
    Node *declaration;
} ObjectDesign;

typedef struct {
    Amount visits; /* in a call, outside any lock; it has no text if there are none */
    double spent;  /* the share that the steps so far stand for */
    Amount inner_visits, own_work;
} SiteDesign;

typedef struct {
    const char *name;
    double share, framed; /* with all that it calls: in the profile, and in the steps so far */
} EditedFunction;

typedef struct {
    const Graph *graph;
    Arena *arena;
    Node *root, *parameters, *cycle;
    Node *beside_calls;    /* steps that every call ends with */
    Amount cycles;         /* of a call; it has no text until some use is added */
    const char *of_busy;   /* turns a share of the samples into one of the busy time */
    const char *of_window; /* turns a count for the middle of the lock table's window into one for any */
    ObjectDesign *objects;
    SiteDesign *sites;
    EditedFunction *edited; /* the graph's, the largest first */
    double contention;      /* the share that waiting stands for, with the visits that it is part of */
    double unlisted;        /* the part of the busy time that the steps so far take beside that */
    double asleep;          /* the threads that sleep in a hold, or behind the background's */
    bool is_interrupted;    /* by the background's holds */
    const char *full_hold;  /* the factor on the holds of a lock that set the rate; or NULL */
} Composer;

/* amounts.c */
const char *format(const Composer *composer, const char *pattern, ...) PRINTF_LIKE(2);
Amount amount_written(const Composer *composer, double middle, const char *pattern, ...) PRINTF_LIKE(3);
Amount amount_of(const Composer *composer, double number);
Amount amount_of_time(const Composer *composer, double seconds);
Amount amount_of_share(const Composer *composer, double share); /* as a part of the busy time */
Amount time_between_calls(const Composer *composer);
Amount amount_times(Amount left, Amount right);
Amount amount_scaled(Amount amount, double factor);
Amount amount_over(Amount left, Amount right);
Amount amount_plus(Amount left, Amount right); /* the left may have no text */
/* Any text as a part of a parameter's name. */
const char *compose_stem(const Composer *composer, const char *text);
/* These declare the parameter SUBJECT_SUFFIX. The first declares none for a number that is exact. */
Amount compose_unknown(const Composer *composer, const char *subject, const char *suffix, Inference number);
Amount compose_prior(const Composer *composer, const char *subject, const char *suffix, const char *name);
Amount compose_define(const Composer *composer, const char *subject, const char *suffix, Amount definition);
Amount compose_factor(const Composer *composer, const char *subject);
/* These give what is under `key`, and make it if it is not there. */
Node *compose_map(const Composer *composer, Node *parent, const char *key);
Node *compose_list(const Composer *composer, Node *parent, const char *key);
Node *compose_entry(const Composer *composer, const char *section, const char *key);
/* Puts nothing for NULL. */
Node *compose_put(const Composer *composer, Node *map, const char *key, const char *text);
/* These append a step. The second gives its `do`. */
Node *compose_step(const Composer *composer, Node *steps, const char *verb, const char *operand);
Node *compose_block(const Composer *composer, Node *steps, const char *verb, const char *operand);
Node *compose_repeat(const Composer *composer, Node *steps, Amount count); /* `steps` itself, for once */
void compose_work(const Composer *composer, Node *steps, Amount mean);     /* exponential */
/* `factor`, unless it is NULL, is solved to match it. `table` is NULL for a metric of the whole. */
Node *compose_observe(const Composer *composer, const char *table, const char *row, const char *metric,
                      const char *value, const char *factor);

static inline ObjectDesign *design_of(const Composer *composer, const GraphObject *object)
{
    return &composer->objects[object->number];
}

static inline SiteDesign *site_design(const Composer *composer, const GraphSite *site)
{
    return &composer->sites[site->number];
}

/* objects.c */
void compose_objects(const Composer *composer);

/* lock_rates.c: how often each lock is taken, and for how long. */
void design_locks(Composer *composer);
Amount count_of_use(const Composer *composer, const GraphUse *use); /* in a call; not for one inside a lock */

/* visits.c: how often each function goes to its lines. */
bool is_part_of_visit(const GraphUse *use);
void design_visits(Composer *composer);
/* The same for a function's uses inside a lock, if its time tells that; else it has no text. */
Amount design_inner_visits(Composer *composer, const GraphSite *site, const GraphObject *lock);
/* Whether that goes for all of the lock's users, and they only take it exclusively. */
bool holds_are_visits(const Composer *composer, const GraphObject *lock);
Amount own_work_of_visit(const Composer *composer, const GraphSite *site);

/* Lets waiting for lines cost later functions time too, as far as there is room for that. */
void design_skid(const Composer *composer);

/* steps.c */
void compose_uses(Composer *composer);

/* pieces.c: adds steps that a site runs so often in a call, under the callers that a change may name. Without
 * a count they are one cycle's, and stand for `share` of the samples either way. */
void compose_piece(Composer *composer, const GraphSite *site, Amount count, double share, Node *steps);
/* The CPU time that has one without a count. */
Amount time_of_piece(const Composer *composer, const GraphSite *site);

/* paths.c: gives the cycles of an instruction. */
Amount compose_paths(const Composer *composer);

/* private_work.c: gives the part of the busy time that has a function's name. */
double compose_private_work(Composer *composer, Amount factor);

/* ceilings.c: the limits outside the code, and those in it that no evidence shows. `passes` are those of a
 * call. */
void compose_ceilings(const Composer *composer, Node *steps, const char *passes);
Node *compose_ceiling(const Composer *composer, Node *steps, const char *name, const char *description,
                      const char *key, const char *amount);
/* For that much of the work in one of the lock's holds. */
void compose_held_ceiling(const Composer *composer, Node *steps, const GraphObject *lock, Amount work);

/* load.c: the requests, and the threads and ceilings that they pass through. */
void compose_load(Composer *composer, Amount work_factor);

#endif
