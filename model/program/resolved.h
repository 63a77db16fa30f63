/* What a program will really run, worked out without running it. Names point into the program. */
#ifndef MODEL_PROGRAM_RESOLVED_H
#define MODEL_PROGRAM_RESOLVED_H

#include "model/program/program.h"

/* All the steps of one function that do one thing to one object. */
typedef struct {
    const char *function, *object;
    const char *operation; /* read, write, increment, atomic, cas, lock, read_lock or if_free */
    double count;          /* expected, for one request */
    /* Under a branch that only a run can decide. The count then takes locks as free, clocks as not due,
     * caches as warm, and a CPU's allocations as never meeting its frees. */
    bool approximate;
} ResolvedAccess;

typedef struct {
    const char *function;
    double seconds; /* expected private work, for one request */
} ResolvedWork;

/* A request with the server's hooks and the work that it defers, or one round of background work. */
typedef struct {
    const char *name;
    bool background;
    double share;                      /* of the calls; for background work, its rate a second */
    double work_seconds, access_count; /* the sums of what follows */
    ResolvedAccess *accesses;          /* in the order first met, as is `work` */
    ResolvedWork *work;
    size_t access_rows, work_rows;
} ResolvedRequest;

typedef struct {
    const char *name;
    const char *lock_kind;  /* NULL for data */
    uint32_t offset, bytes; /* within the first line of its ResolvedLine */
    bool written;
} ResolvedMember;

/* One line of a region's first instance. What no step touches is left out. */
typedef struct {
    const char *name;   /* of the region */
    uint32_t index;     /* which of that instance's lines */
    uint32_t instances; /* copies included */
    bool straddles;     /* the stride is no whole number of lines, so neighbouring instances share lines */
    ResolvedMember *members; /* by offset */
    size_t member_count;
} ResolvedLine;

typedef struct {
    Arena arena;
    ResolvedRequest *requests; /* background work comes last */
    ResolvedLine *lines;
    size_t request_count, line_count;
} Resolved;

/* `program` must outlive the result. */
Resolved *resolved_new(const Program *program);
void resolved_free(Resolved *resolved);

#endif
