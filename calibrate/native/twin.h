/* The native twin: a program's steps, interpreted by real pinned threads on real lines and locks.
 *
 * A step starts once the private work before it has ended. Work after an access does not depend on it, so an
 * out-of-order core may hide the miss. Work after an acquisition waits until the lock is held. */
#ifndef CALIBRATE_NATIVE_TWIN_H
#define CALIBRATE_NATIVE_TWIN_H

#include "calibrate/probes/team.h"
#include "model/program/program.h"

/* Refuses, by name, what real threads cannot run. */
bool twin_check(const Program *program, Error *error);
/* Refuses a lock that has no room where it lies. It runs on `cpu`. */
bool twin_check_layout(const Program *program, uint32_t cpu, Error *error);

typedef struct {
    const Program *program;
    const uint32_t *cpus; /* the system's number for each of the program's CPUs */
    uint64_t seed;
    double duration;
    uint64_t least_requests;  /* of each thread, however long they take */
    double patience;          /* as a team's */
    bool is_rehearsal;        /* no shared access, lock or sleep is made: what is left is the interpreter */
    const Counters *counters; /* may be NULL */
} TwinPlan;

typedef struct {
    double throughput, requests;
    double steps;   /* in one request */
    double excess;  /* of a request's time over its private work, in seconds */
    bool has_slept; /* so its share of the CPU says nothing of how busy the host is */
    TeamOutcome outcome;
} TwinRun;

bool twin_run(const TwinPlan *plan, TwinRun *run, Error *error);

#endif
