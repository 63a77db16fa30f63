/* What import has worked out, on its way from tables to a scenario. Each step fills in its own part. */
#ifndef IMPORT_ESTIMATE_PLAN_H
#define IMPORT_ESTIMATE_PLAN_H

#include <math.h>

#include "base/notes.h"
#include "import/estimate/known.h"
#include "import/import.h"
#include "model/lock_kinds.h"
#include "model/scenario/machine.h"

/* A function, with a part of the busy time or of a lock's use. */
typedef struct {
    const char *name;
    double share;
} Portion;

/* Sums by name. Starts zeroed. */
typedef struct {
    Portion *items;
    size_t count;
    NameMap index;
} Portions;

/* The one table of each sort that is used; any may be NULL. */
typedef struct {
    const Evidence *profile, *locks, *mix, *lines, *rate, *symbols;
    const Evidence **structs, **machine;
    size_t struct_count, machine_count;
} Tables;

/* Time in functions that wait for a lock. */
typedef struct {
    double share;
    const char *symbol, *kind; /* of the largest */
    Portions callers;          /* which add up to `share`; none without call graphs */
} Spinning;

/* Shares of the busy time. */
typedef struct {
    double idle; /* of all the time */
    Portions work;
    Spinning spin, sleep; /* on spinning locks, and before sleeping on others */
} ProfileParts;

/* A lock with the totals of its table, which are NAN where the table has none. */
typedef struct {
    const char *name, *kind;
    const char *per; /* a scope or "file"; NULL if the number of instances is not known */
    const LockClass *class;
    Place place;
    double acquisitions, contended, wait_total, hold_total;
    double read_acquisitions, read_hold_total; /* parts of those */
    uint32_t addresses;                        /* so many instances were seen */
    Portions callers;
    bool sleeps;
    bool is_major;     /* it has a large part of all the waiting */
    bool is_in_server; /* `name` is then the server's */
} PlannedLock;

typedef struct {
    double low, high;
} Range;

typedef enum { WINDOW_NOT_NEEDED, WINDOW_KNOWN, WINDOW_UNKNOWN } WindowState;

typedef struct {
    Arena *arena;
    const StatedFacts *stated;
    Notes *notes;
    Imported *result;
    Known known;
    Tables tables;
    ProfileParts parts;

    PlannedLock *locks; /* most waited for first */
    size_t lock_count;
    bool locks_from_profile; /* their waits are then shares of the busy time, until the window is set */
    double spin_waits, sleep_waits, holds; /* totals, over all rows of the table */

    double throughput;
    const char *throughput_source; /* NULL if it is assumed */
    WindowState window_state;
    Range window; /* the seconds that the lock table covers */
    const char *window_source;
    uint32_t cpus;
    const char *cpus_source; /* NULL if they are assumed */
    double busy;
    bool busy_is_known;
    uint32_t threads;

    Node *machine_tree; /* or a scalar that names a bundled one; NULL until one is assumed */
    Machine machine;
} Plan;

void portions_add(Arena *arena, Portions *portions, const char *name, double share);
/* Puts the largest first, and ends the adding. */
void portions_sort(Portions *portions);
double portions_sum(const Portions *portions);
double portions_share(const Portions *portions, const char *name); /* 0 if it is not there */

/* Records a guess, for the user to check. */
void plan_assume(Plan *plan, const char *format, ...) PRINTF_LIKE(2);
/* "file:line", for a comment. */
const char *plan_source(const Plan *plan, Place place);

bool plan_choose_tables(Plan *plan, EvidenceFile *files, size_t count, Error *error);
void plan_split_profile(Plan *plan);
void plan_gather_locks(Plan *plan);
/* Sets the profile aside if it spins on other locks than the table waits for. */
void plan_check_profile_against_locks(Plan *plan);
bool plan_read_machine(Plan *plan, Error *error);
/* The throughput, CPUs and window, each from the best that there is. */
void plan_settle_scale(Plan *plan);
bool plan_complete_machine(Plan *plan, Error *error);
/* Keeps the locks that are worth simulating. */
void plan_select_locks(Plan *plan);
void plan_advise_measurement(const Plan *plan);

static inline double range_middle(Range range)
{
    return sqrt(range.low * range.high);
}

static inline double plan_cpu_per_call(const Plan *plan)
{
    return plan->cpus * plan->busy / plan->throughput;
}

/* That the lock table covers. */
static inline double plan_calls(const Plan *plan)
{
    return plan->throughput * range_middle(plan->window);
}

static inline double plan_far_handoff(const Plan *plan)
{
    uint32_t level = 0;
    while (level + 1 < plan->machine.level_count && plan->machine.levels[level].cores < plan->cpus)
        level++;
    return plan->machine.levels[level].handoff;
}

#endif
