/* Valid scenarios made at random, as YAML. Locks nest in one order, so none can deadlock.
 *
 * They name variables v0, v1..., locks l0..., functions f0... and requests r0.... Each of `data`, `locks`,
 * `functions` and `requests` is a block mapping with one entry on each line. */
#ifndef TESTS_SUPPORT_RANDOM_SCENARIO_H
#define TESTS_SUPPORT_RANDOM_SCENARIO_H

#include "base/text.h"

typedef enum {
    FAULT_NONE,
    FAULT_COUNTER,       /* every request updates `planted`, which nothing reads */
    FAULT_FALSE_SHARING, /* every request reads `planted`, which shares a line with a per-call update */
    FAULT_LOCK,          /* every request holds the exclusive lock `planted` for a long read section */
    FAULT_COUNT
} PlantedFault;

typedef struct {
    uint64_t seed;
    uint32_t cpus; /* 0: from 2 to 32, at random */
    bool server;   /* clients, threads, hooks and a fixed delay; otherwise requests run back to back */
    bool services; /* a table, an allocator, a workqueue, a cache, sleeps and background work too */
    bool calm;     /* shared steps are rare, so that only a planted fault matters */
    bool tables;   /* each request reads a table, which `update` seldom writes, and writes one of its CPU's */
    bool changes;  /* `nothing`; `edit`, which is one at random; and with `tables`, `no-update` */
    PlantedFault fault;
} RandomScenario;

void random_scenario_write(RandomScenario recipe, Text *yaml);

/* How many seeds a test should try: HOTLINE_SEEDS asks for more. */
uint64_t random_scenario_count(uint64_t usual);

#endif
