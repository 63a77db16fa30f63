/* A profile as one cycle of a task's work, which is the request that is simulated.
 *
 * The profile gives shares and no rates. So a cycle has an unknown CPU time, and each part of it is a share
 * of that: private work directly, and a lock or line through how often it is visited. */
#ifndef INFER_ESTIMATE_SKETCHED_CYCLE_H
#define INFER_ESTIMATE_SKETCHED_CYCLE_H

#include "infer/estimate/sketched/hot_spots.h"

/* A function that the cycle calls so many times, each after a piece of the other work. */
typedef struct {
    const char *function;
    const Term *count;
} CycleVisit;

typedef struct {
    const ProfileFrame *frame;
    const HotSpots *spots;
    Draft *draft;
    Arena *arena;
    const HotSpot *chief; /* the lock that a cycle takes once; NULL if none has a crowd of waiters */
    const Term *busy_cpus;
    const Term *time;       /* the CPU time of a cycle */
    const Term **instances; /* of each spot */
    CycleVisit *visits;
    size_t visit_count;
    double explained; /* the part of the busy time that the steps so far stand for */
} Cycle;

/* cycle.c */
const Term *cycle_instances(const Cycle *cycle, const HotSpot *spot);
/* Declares an unknown, named after `subject`, whose range is a prior's times `scale`. */
const Term *cycle_unknown(const Cycle *cycle, const char *subject, const char *suffix, const char *prior_name,
                          double scale, Unit unit);
const Term *cycle_time_of(const Cycle *cycle, const Term *share);
void cycle_visit(Cycle *cycle, const char *function, const Term *count);
void cycle_observe(const Cycle *cycle, const char *table, const char *row, const char *figure, Range share);
/* The share of the functions that use a line, but for those that only hold its lock. */
double cycle_line_share(const Cycle *cycle, const HotSpot *line);
/* How long a miss on it takes, roughly, with the queue that this share implies. */
double cycle_line_wait(const Cycle *cycle, const HotSpot *line);
/* Whether the function reaches the variable only while it holds, or runs under, the lock that it is inside.
 */
bool cycle_uses_inside(const HotSpot *data, const char *function);
/* Appends what the function does to a variable, if anything. */
bool cycle_access(const Cycle *cycle, DraftSteps *steps, const HotSpot *data, const char *function);

/* sections.c: the functions that take locks, and all that runs under those. */
void sections_compose(Cycle *cycle);
/* line_users.c: the other functions that use variables, or take a lock as readers. */
void line_users_compose(Cycle *cycle);

#endif
