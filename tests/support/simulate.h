/* One run of a scenario given as text, and sums over its tally. Each fails the test if the run fails. */
#ifndef TESTS_SUPPORT_SIMULATE_H
#define TESTS_SUPPORT_SIMULATE_H

#include "sim/core/run.h"
#include "tests/support/compile.h"

/* A machine on which only private work takes time. */
#define COSTLESS_MACHINE                                                                                     \
    "hotline: 1\nmachine: {levels: [{name: package, cores: 1024, handoff: 0ns}], hit: 0ns, atomic: 0ns,\n"   \
    "  retry: 0ns, wake: 0ns, context_switch: 0ns, htm_begin: 0ns, htm_abort: 0ns, system_call: 0ns}\n"

typedef struct {
    Program *program;
    Tally *tally;
} Simulation;

/* These take the program. The second warms up for a tenth of the duration. */
Simulation simulate_plan(Program *program, RunPlan plan);
Simulation simulate(Program *program, double duration);
void simulation_free(Simulation simulation);

/* Simulates, and frees everything. */
double simulate_throughput(Program *program, double duration);

double simulation_throughput(Simulation simulation);
double simulation_latency(Simulation simulation);

/* Of the steps with this code. */
OpTally simulation_sum(Simulation simulation, OpCode code);

#endif
