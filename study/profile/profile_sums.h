/* The inside of a profile, shared by the file that adds to it and the one that reads it. */
#ifndef STUDY_PROFILE_PROFILE_SUMS_H
#define STUDY_PROFILE_PROFILE_SUMS_H

#include "base/names.h"
#include "study/profile/profile.h"

/* The sums for one thing: a function, a lock, a caller of a lock, and so on. Each uses the fields that it
 * has. */
typedef struct {
    const char *name, *object;
    size_t parent; /* the row of its lock, line or calling path; else NAME_MISSING */
    OpTally sums;
    double weighted; /* its utilisation or rate, times the duration */
    uint32_t instances;
    LockKind kind;
    bool writes;
    Histogram *latencies;
} ProfileRow;

typedef struct {
    ProfileRow *rows; /* in the order first seen */
    size_t count;
    NameMap index;
} ProfileTable;

typedef enum {
    ROWS_REQUESTS,
    ROWS_FUNCTIONS,
    ROWS_PATHS,
    ROWS_LOCKS,
    ROWS_LOCK_CALLERS,
    ROWS_LINES,
    ROWS_LINE_OBJECTS,
    ROWS_LINE_USERS,
    ROWS_DISKS,
    ROWS_CEILINGS,
    ROWS_BACKGROUNDS,
    ROWS_KINDS
} ProfileTableKind;

struct Profile {
    Arena arena;
    ProfileTable tables[ROWS_KINDS];
    const char *machine;
    uint32_t cpus, threads;
    uint32_t fewest_cpus, most_cpus; /* among the runs */
    Metric metric;
    OpTally all;
    double requests, calls; /* simulated, and the real ones that they count as */
    double duration, cpu_time, cycles, offered, bytes, queue_wait, fixed_load;
    /* Each times the duration. */
    double busiest_cpu, thread_utilisation, link_utilisation, interconnect_utilisation, in_flight, round_trip;
    uint64_t runs, events, requests_simulated;
};

#endif
