/* The stated limits. docs/scenario.md lists them. */
#ifndef BASE_LIMITS_H
#define BASE_LIMITS_H

enum {
    LIMIT_DOCUMENT_BYTES = 16 << 20, /* of one scenario or machine file */
    LIMIT_NESTING = 100,
    LIMIT_NODES = 1000000, /* YAML values of a scenario and its bases, with aliases written out */
    LIMIT_EXTENDS_DEPTH = 16,
    LIMIT_EXTENDS_FILES = 64,
    LIMIT_EXPRESSION_DEPTH = 200, /* brackets, and parameters that use parameters */
    LIMIT_CPUS = 4096,
    LIMIT_LEVELS = 8,
    LIMIT_THREADS = 65536,
    LIMIT_DEVICES = 4096, /* of all disks together */
    LIMIT_CLIENTS = 100000,
    LIMIT_CALLS_IN_FLIGHT = 1000000,
    LIMIT_INSTANCES = 8 << 20, /* of all data and locks together; also of lines, and of one key's values */
    LIMIT_KEYS = 256,          /* enough for one to each line and lock of a trace */
    LIMIT_LOOP_DEPTH = 8,
    LIMIT_LOCK_DEPTH = 12,
    LIMIT_STEPS = 1000000,          /* with every call written out */
    LIMIT_STEP_DEPTH = 1000,        /* of calls and blocks within one another */
    LIMIT_REPEATS = 10000000,       /* the turns of nested loops, multiplied */
    LIMIT_BYTES = 1 << 30,          /* of one size: a variable, a message, a disk operation */
    LIMIT_EDITS = 2000,             /* of one change */
    LIMIT_EDITED_BYTES = 256 << 20, /* the memory that they may make a scenario take */
    LIMIT_SIMULATED_SECONDS = 3600,
    LIMIT_SWEEP_POINTS = 10000,
    LIMIT_TRIAL_SECONDS = 60, /* of real time, in `native` */
    LIMIT_CURVE_POINTS = 10000,
    LIMIT_RUNS = 10000,
    LIMIT_OBSERVED_POINTS = 64,
    LIMIT_FITTED_UNKNOWNS = 500,
    LIMIT_FITTED_MEMBERS = 1000,
    LIMIT_TOOL_OUTPUT_BYTES = 256 << 20,
    LIMIT_TABLES = 100000,      /* in one file of tool output */
    LIMIT_TABLE_ROWS = 2000000, /* functions, locks or symbols in one of them */
    LIMIT_INSPECTED_ROWS = 300000,
    LIMIT_TRACED_CPUS = 64,
    LIMIT_TRACED_TASKS = 1000000,
    LIMIT_TRACED_EVENTS = 8000000, /* that are kept, however long the run */
    LIMIT_CALL_KINDS = 16,
    LIMIT_CALL_GRAPH_NODES = 16000000,
};

#define LIMIT_NATIVE_REQUEST_SECONDS 0.1
#define LIMIT_RATE 1e10              /* of arrivals or background work, a second */
#define LIMIT_SHORTEST_SECONDS 1e-12 /* the clock's tick: shorter work is none */

#endif
