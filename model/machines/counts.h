/* The sockets, cores and threads of a machine, from as few of them as someone gave. */
#ifndef MODEL_MACHINES_COUNTS_H
#define MODEL_MACHINES_COUNTS_H

#include "base/notes.h"
#include "model/machines/processor.h"

/* What a mail says of a machine. 0 or NULL is not given. */
typedef struct {
    const char *model;
    uint32_t sockets;
    uint32_t cores, threads; /* of the whole machine */
} MachineDescription;

typedef struct {
    uint32_t sockets, socket_cores, smt;
    uint32_t node_cores; /* 0 unless a socket is split into NUMA nodes */
} MachineCounts;

/* `usual` is of the generation's own machine. Each count that had to be guessed gets a sentence in
 * `assumptions`. Fails if the counts contradict one another. */
bool machine_counts_complete(const MachineDescription *given, const ProcessorModel *model,
                             MachineCounts usual, MachineCounts *counts, Notes *assumptions, Error *error);

/* The largest divisor of `number` that is at most `most`. */
uint32_t largest_divisor(uint32_t number, uint32_t most);

#endif
