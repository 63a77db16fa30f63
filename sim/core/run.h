/* One run of a program: the way into the engine. Runs share nothing, so threads may make them at once. */
#ifndef SIM_CORE_RUN_H
#define SIM_CORE_RUN_H

#include "sim/core/tally.h"

typedef struct {
    uint64_t seed;           /* two programs that differ by edits are paired when it is the same */
    double warmup, duration; /* simulated seconds; `duration` follows the warm-up */
    uint64_t max_events;     /* 0: no limit */
    uint64_t warmup_events;  /* above 0, counting starts afresh after so many */
    uint32_t trace_events;   /* how many to record, from the end of the warm-up */
    bool check_invariants;   /* slow; a broken one fails the run */
    bool general_routes;     /* take no short cuts, so that tests can hold them against this */
    uint32_t more_backlog;   /* calls that may wait, beyond the usual bound, before the run is overloaded */
    /* A disturbance, to see whether the system recovers. Open loops hold their calls back for so many seconds
     * and then send them all; and the first thread to win `jammed_lock` (or NONE) keeps it for as long. */
    double jam;
    uint32_t jammed_lock;
} RunPlan;

/* Without SimGrid: links become a fixed delay of twice their latency plus the time to send the bytes, and
 * never fill, though Tally.link_utilisation still tells how full they would be.
 * Fails on a deadlock, and when simulated time stops advancing. */
Tally *run_program(const Program *program, const RunPlan *plan, Error *error);

/* About the bytes that a run needs for its lines, variables, tables and caches. */
size_t run_footprint(const Program *program);

/* The rest is for carrying messages and disk data on another simulator. */

typedef enum { CARGO_CALL, CARGO_REPLY, CARGO_DISK_READ, CARGO_DISK_WRITE } CargoKind;

typedef struct {
    CargoKind kind;
    uint32_t ticket; /* to give back to run_deliver() */
    uint32_t place;  /* the client, or the device */
    double bytes;
    Picos start; /* never before the time that the engine had reached when run_advance() was called */
} Cargo;

typedef struct {
    void (*send)(void *context, const Cargo *cargo);
    void *context;
    Picos lookahead; /* what the carrier adds to each delivery; disks take it out of their own cost */
} Carrier;

typedef struct Engine Engine;

/* `program` must outlive the engine. `carrier` may be NULL. */
Engine *run_start(const Program *program, const RunPlan *plan, const Carrier *carrier, Error *error);

/* Simulates what happens before `until`. False once the run is over. */
bool run_advance(Engine *engine, Picos until);

/* When the engine next has something to do, if nothing is delivered before. */
Picos run_next_time(const Engine *engine);

/* `time` is not before the last `until`. */
void run_deliver(Engine *engine, uint32_t ticket, Picos time);

/* Frees the engine. */
Tally *run_finish(Engine *engine, Error *error);

#endif
