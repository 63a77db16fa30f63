/* A machine: its topology and what coherence costs on it. Times are in seconds. */
#ifndef MODEL_SCENARIO_MACHINE_H
#define MODEL_SCENARIO_MACHINE_H

#include "base/limits.h"
#include "model/values/evaluate.h"

#define MACHINE_UNNAMED "unnamed"
#define MACHINE_ASSUMED "assumed"

enum { MACHINE_NAME_SIZE = 64, MACHINE_MATRIX_SIDE = 32, MACHINE_MATRIX_CELLS = 2048 };

typedef struct {
    char name[MACHINE_NAME_SIZE];
    uint32_t cores; /* in one group */
    double handoff; /* one way; of a matrix, the mean off its diagonal */
    /* If not 0, matrix[first_cell + from * side + to] is the hand-off between groups of the level below. */
    uint32_t side, first_cell;
    double interval; /* the least time between two transfers into one group of the level below; 0: none */
} Level;

/* Holds no pointer, so it can be copied and sent to a worker. */
typedef struct {
    char name[MACHINE_NAME_SIZE];
    Level levels[LIMIT_LEVELS]; /* innermost first */
    uint32_t level_count;
    double matrix[MACHINE_MATRIX_CELLS];
    uint32_t smt;
    uint32_t line_bytes;
    uint32_t node_cores, package_cores; /* these two scopes exist whatever the levels are called */

    double clock;               /* hertz */
    double work_per_cycle;      /* relative; with `clock`, it scales private work between machines */
    double hit;                 /* a load or store on a line that the CPU holds */
    double atomic;              /* a read-modify-write on a line that it owns */
    double keep;                /* the part of a hand-off for which the old owner still hits */
    double reader_interval;     /* between readers of a shared line, in hand-offs */
    double retry;               /* the pipeline flush after a failed compare-and-swap or a spin */
    double increment_transfers; /* for a plain x++: from 1 to 2 */
    double overlap;             /* how much of an access the private work after it can hide */
    double writer_interval;     /* between writers that queue for a line, in hand-offs */
    double near_interval;       /* the same within one group of the first level */
    double near_first;      /* the part of a group's waiters that is served before a line leaves it again */
    double home_detour;     /* how far a transfer between groups goes by way of the line's home */
    double jitter;          /* relative, either way, of transfers */
    double parallel_stores; /* the part of a plain store's miss that overlaps with the one before */
    double link_interval;   /* the `interval` of each level above the first that gives none */
    double memory;          /* fetching a line that no CPU holds, from the CPU's own node */
    double residency;       /* a line untouched for this long leaves the caches; 0: never */
    double smt_handoff;
    double smt_slowdown;   /* of private work while a sibling is busy */
    double wake;           /* from waking a thread until an idle CPU starts on it */
    double context_switch; /* CPU time to wake a thread, and again to switch to it */
    double system_call;    /* into the kernel for a futex, and out again */
    double timeslice;
    double htm_begin, htm_abort;
    double cas_transfers; /* for a load and then a compare-and-swap: from 1 to 2 */
    double migration;     /* the chance that a load takes a written line whole, leaving no copy behind */
    double store_overlap; /* how much more of a plain store's miss the store buffer can hide */
} Machine;

/* One row for each of the doubles above, from model/scenario/machine_parameters.h. It drives parsing,
 * defaults, help and switching effects off. */
typedef struct {
    const char *name;
    Unit unit;
    size_t offset;
    const char *fallback; /* the default as it would be typed; NULL if it follows from other figures */
    double least, most;
    const char *off; /* the value that takes the effect out of the model; NULL if it is no effect */
    const char *help;
} MachineParameter;

extern const MachineParameter machine_parameters[];
extern const size_t machine_parameter_count;

/* Also sets the evaluator's clock. */
bool machine_read(const Node *node, Evaluator *evaluator, Machine *machine, Error *error);

/* A bundled name or a path, as a tree with its `extends` merged. */
Node *machine_load(Arena *arena, const char *name, Error *error);
/* The same for a file that has been read already. */
Node *machine_parse(Arena *arena, const char *name, const char *bytes, size_t length, Error *error);

/* A machine's name as it goes in a sentence: "graviton3", or "an unnamed machine". */
const char *machine_words(const char *name);

static inline uint32_t machine_cpus(const Machine *machine)
{
    return machine->levels[machine->level_count - 1].cores * machine->smt;
}

#endif
