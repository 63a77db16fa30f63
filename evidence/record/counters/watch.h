/* The threads of a live server, with counters on each. */
#ifndef EVIDENCE_RECORD_COUNTERS_WATCH_H
#define EVIDENCE_RECORD_COUNTERS_WATCH_H

#include <sys/resource.h>

#include "evidence/record/counters/process.h"

/* Start with the plan and the census, and end by freeing the arena. */
typedef struct {
    const CountPlan *plan;
    Arena arena;
    ThreadCensus *census;
    pid_t *threads;
    size_t thread_count, process_count; /* when the counters were attached */
    Counting **countings;
    size_t counting_count; /* 0 if the counters could not be attached */
    double cpu_at_attach;
    struct rlimit descriptors; /* the limit before it was raised for the counters */
} Watch;

/* Fails if the census has nothing to count. */
bool watch_find(Watch *watch, Error *error);

uint32_t watch_cpus(const Watch *watch);

void watch_attach(Watch *watch, Notes *notes);
/* The counts for the time in which the threads used `cpu_seconds`. */
Counts watch_finish(Watch *watch, double cpu_seconds, Notes *notes);

#endif
