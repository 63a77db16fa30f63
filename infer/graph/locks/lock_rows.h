/* The rows of a lock table, summed into locks. */
#ifndef INFER_GRAPH_LOCKS_LOCK_ROWS_H
#define INFER_GRAPH_LOCKS_LOCK_ROWS_H

#include "infer/graph/gather.h"

/* Its totals are NAN where the table has none. */
typedef struct {
    const char *name, *kind;
    const LockClass *class;
    GraphObject *object; /* that earlier evidence named; or NULL */
    Place place;
    double acquisitions, contended, wait_total, hold_total, hold_max;
    double read_acquisitions, read_hold_total; /* parts of those */
    uint32_t addresses;                        /* so many instances were seen */
    const char *holder;                        /* that others waited for most often; or NULL */
    Portions callers;
    const SeenLock *recorded; /* if `record` counted it. The totals above then lack the background's. */
    const SeenLockUse *use;   /* that row's */
    double pressure;          /* how soon it would be a limit; above 0 if it is worth simulating */
    bool kind_is_guessed;
    bool is_in_user_space;
    bool sleeps; /* its waits are mostly spent off the CPU */
} TableLock;

typedef struct {
    TableLock *items; /* most waited for first */
    size_t count;
    double spin_waits, all_waits, holds; /* the last of locks that do not sleep */
} TableLocks;

TableLocks lock_rows_sum(const Graph *graph, const Sources *sources, const Evidence *table);

/* The name of a class, or of an unknown lock by a function that takes it. */
const char *lock_name_for(Arena *arena, const LockClass *class, const char *caller);

/* lock_window.c: the seconds that the table covers. It may give the graph its throughput. */
Inference lock_window_find(Graph *graph, const Sources *sources, const Evidence *table,
                           const TableLocks *locks);

#endif
