/* The stacks of threads that waited, as a table of locks: a row for each function that waited for one.
 *
 * The other waits become the figures `waiting_for_disks` and `waiting_otherwise`, which are parts of all the
 * waiting, as `waiting_for_locks` is. */
#ifndef EVIDENCE_READERS_WAITS_WAIT_TABLE_H
#define EVIDENCE_READERS_WAITS_WAIT_TABLE_H

#include "evidence/readers/contention/lock_table.h"
#include "evidence/readers/waits/wait_frames.h"

typedef struct {
    LockTable locks;
    WaitFrames frames;
    double for_locks, for_disks, otherwise; /* seconds */
    /* /proc/PID/stack leaves out the functions that sleep, a mutex's among them. So there, a stack that ends
     * in ordinary code is taken to wait for a mutex. */
    bool lacks_sleeping_frames;
    const char *guessed; /* the first function that was so taken */
} WaitTable;

typedef struct {
    const char **frames; /* innermost first; they last as long as the file */
    size_t count;
} WaitStack;

WaitTable wait_table_start(Scan *scan, Evidence *table);
/* `waits` is how many made up those seconds; or NAN. */
void wait_table_add(WaitTable *table, WaitStack stack, double seconds, double waits);
/* For a tool that names the lock's type and its taker itself. */
void wait_table_add_lock(WaitTable *table, const char *type, const char *caller, double seconds,
                         double waits);
/* Sorts the rows, and releases the rest. */
void wait_table_finish(WaitTable *table);

/* Makes such a table of a profile of whole stacks, if they are of time off the CPUs. `unit` is the seconds in
 * one of its samples; or 0 if the file does not say. */
void wait_table_if_off_cpu(Scan *scan, Evidence *profile, double unit);

#endif
