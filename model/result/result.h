/* The answer of a study: what many runs of one scenario showed.
 *
 * Times are in seconds and shares are fractions of busy CPU time. Counts and waits are per simulated second.
 * A figure that the runs cannot support is NaN, such as the latency of an overloaded server. No text is
 * NULL unless it says so. */
#ifndef MODEL_RESULT_RESULT_H
#define MODEL_RESULT_RESULT_H

#include <math.h>

#include "model/program/program.h"
#include "model/result/metrics.h"

/* `low` and `high` bound a 95% interval, which holds both noise and the doubt about unknowns. They are NaN
 * where there was too little to give one. */
typedef struct {
    double mean, low, high;
    double noise; /* half the width of the 95% interval of `mean` that random draws alone would give */
} Estimate;

#define NO_ESTIMATE ((Estimate){NAN, NAN, NAN, NAN})

typedef struct {
    LATENCY_METRICS(FIGURE_MEMBER)
} Latency;

typedef struct {
    const char *name;
    REQUEST_METRICS(FIGURE_MEMBER)
    Latency latency;
} RequestResult;

typedef struct {
    const char *name;
    FUNCTION_METRICS(FIGURE_MEMBER)
} FunctionResult;

/* Under which the time to wake and switch threads is reported. */
#define SCHEDULER_FUNCTION "[scheduler]"

/* A function that takes a lock. */
typedef struct {
    const char *name;
    CALLER_METRICS(FIGURE_MEMBER)
} LockCaller;

typedef struct {
    const char *name;
    LockKind kind;
    uint32_t instances;
    LOCK_METRICS(FIGURE_MEMBER)
    LockCaller *callers; /* most waiting first */
    size_t caller_count;
} LockResult;

/* One function's use of one variable or lock on a line. */
typedef struct {
    const char *function, *object;
    bool writes;
    USER_METRICS(FIGURE_MEMBER)
} LineUser;

/* A region of lines under one name. */
typedef struct {
    const char *name;
    uint32_t line_count;
    LINE_METRICS(FIGURE_MEMBER)
    bool false_sharing;   /* a tenth or more of the transfers would go if each variable had its own line */
    const char **objects; /* the variables and locks that live there */
    size_t object_count;
    LineUser *users; /* those who suffer most come first */
    size_t user_count;
} LineResult;

/* A call path, for folded stacks. Spinning on a lock with a `symbol` is a path of its own, under the taker.
 */
typedef struct {
    const char *function;
    uint32_t caller; /* an earlier path, or NONE */
    double share;    /* self time; may be 0 */
} PathResult;

/* A disk, a ceiling or a kind of background work. */
typedef struct {
    const char *name;
    double value;
} NamedValue;

typedef enum {
    BOTTLENECK_CPU, /* named after the function with the largest share */
    BOTTLENECK_LOCK,
    BOTTLENECK_LINE,
    BOTTLENECK_INTERCONNECT,
    BOTTLENECK_THREADS,
    BOTTLENECK_NETWORK,
    BOTTLENECK_DISK,
    BOTTLENECK_LOAD, /* nothing is full: the clients ask for no more */
    BOTTLENECK_CEILING,
} BottleneckKind;

typedef struct {
    BottleneckKind kind;
    const char *name;
    const char *words; /* whole sentences */
    double utilisation;
} Bottleneck;

/* Which unknown widens an interval most. */
typedef struct {
    const char *unknown; /* NULL if there is none, or the runs cannot tell */
    double explained;    /* the part of the variance that goes with it */
    const char *words;   /* whole sentences; "" without unknowns */
} Sensitivity;

typedef enum {
    STOP_PRECISE, /* the noise became small */
    STOP_BUDGET,  /* the budget of events ended first */
    STOP_ASKED,   /* the number of runs was given */
} StopReason;

typedef enum {
    ENSEMBLE_NONE,   /* no unknowns, or one value of each: intervals hold noise alone */
    ENSEMBLE_PRIORS, /* unknowns were drawn from their ranges */
    ENSEMBLE_FITTED,
} EnsembleKind;

/* How the figures were made. */
typedef struct {
    uint64_t seed;
    uint32_t runs;
    double warmup, duration; /* of one run */
    StopReason stop;
    EnsembleKind ensemble;
    bool has_model_error;
    uint32_t members, unknowns;
    bool simgrid;
} Method;

typedef struct {
    Arena arena;
    const char *scenario, *machine;
    uint32_t cpus, threads;
    uint32_t fewest_cpus, most_cpus; /* if their number is an unknown, of which `cpus` is the mean; else 0 */
    double clock;
    Metric metric;

    WHOLE_METRICS(FIGURE_MEMBER)
    Latency latency;

    RequestResult *requests;   /* in the scenario's order */
    FunctionResult *functions; /* largest share first */
    LockResult *locks;         /* most waiting first */
    LineResult *lines;         /* largest stall_share first */
    PathResult *paths;
    NamedValue *disks;       /* utilisations */
    NamedValue *ceilings;    /* utilisations, by their descriptions */
    NamedValue *backgrounds; /* completed a second */
    size_t request_count, function_count, lock_count, line_count, path_count, disk_count, ceiling_count,
        background_count;

    bool profiled; /* it is of the unchanged system, whose functions' shares were observed; not stored */
    Bottleneck bottleneck;
    Sensitivity doubt; /* about the metric */
    Method method;
    uint64_t requests_simulated, events_simulated; /* of all runs */

    /* Each mark has its sentence among `cautions`, which belong beside the figures wherever those go. */
    bool overloaded;   /* work arrives faster than it is done: latencies are NaN */
    bool unsettled;    /* still drifting at the end: the intervals are widened by the drift */
    bool stalled;      /* some calls or threads stopped making progress; it is `unsettled` too */
    bool two_states;   /* it may collapse, and not recover; it is `unsettled` too */
    bool extrapolated; /* far from every point that was fitted */
    const char **cautions;
    size_t caution_count;
    size_t fit_caution_count; /* the first so many are the fit's own; not stored */
} Result;

/* CPU time a request that a change takes from one function; negative if it adds some. */
typedef struct {
    const char *function;
    double before, after;
    double saved;                   /* before - after */
    double stall_saved, spin_saved; /* parts of `saved`; the rest is private work */
    double slowed_saved;            /* the part of that which busy siblings on the core account for */
} Saving;

/* What a gain's interval is made from. All are in the logarithm of the speed-up. */
typedef struct {
    double *logs; /* of each member; without an ensemble there is one */
    size_t count;
    double noise;      /* the standard deviation that random draws give one of them; 0 if none ran twice */
    size_t repeats;    /* the runs that showed it */
    double mean_error; /* the same of their mean */
} MemberGains;

/* The parts of a gain's variance. They add up to 1, or are all 0. */
typedef struct {
    double inputs, edit, unseen, model;
    const char *words;   /* whole sentences; NULL if the scenario has no `model_error` */
    const char *command; /* the measurement that would narrow it most; NULL if it has no width */
    const char *purpose; /* follows the command in a sentence */
} GainWidth;

typedef struct {
    const char *name;
    const Node *edits; /* a list; may be NULL */
    Estimate gain;     /* in the baseline's metric; positive is better */
    Result *run;       /* NULL only with `failure` */
    const char *cause; /* whole sentences, to follow "Why: " */
    const char *why;   /* its gist, in one sentence and with no name that is the model's own */
    const char *next_limit;
    const char *question;    /* NULL, or why its edits found nothing to act on, as a clause */
    Estimate simulated_gain; /* without the scenario's `model_error` */
    MemberGains members;
    double stake; /* -log(1 - r), where r is the waiting that it moves, as a part of a call's CPU time */
    GainWidth width;
    Saving *savings; /* largest in size first */
    size_t saving_count;
    Sensitivity doubt;   /* about the gain */
    const char *failure; /* NULL unless it could not be run, and the study was told to keep going */
} ChangeResult;

typedef struct {
    Arena arena;
    Result *baseline;
    ChangeResult *changes;
    size_t change_count;
} Comparison;

/* These accept NULL. */
void result_free(Result *result);
void comparison_free(Comparison *comparison);

/* NULL if there is none of that name. */
const RequestResult *result_request(const Result *result, const char *name);
const FunctionResult *result_function(const Result *result, const char *name);
const LockResult *result_lock(const Result *result, const char *name);
const LineResult *result_line(const Result *result, const char *name);

/* Adds a sentence to `cautions`. */
void result_caution(Result *result, const char *sentence);

/* The figure that `metric` names. */
Estimate result_metric(const Result *result);

/* The words that JSON uses. */
const char *bottleneck_kind_name(BottleneckKind kind);
const char *metric_name(Metric metric);
const char *stop_reason_name(StopReason reason);
const char *ensemble_kind_name(EnsembleKind kind);

#endif
