/* A machine from what someone says of it: any of its model, sockets, cores and threads. */
#ifndef INFER_MACHINES_DESCRIBED_H
#define INFER_MACHINES_DESCRIBED_H

#include "model/machines/counts.h"
#include "model/scenario/machine.h"

typedef struct {
    Node *tree;      /* short, for a scenario's `machine:`; it `extends` a bundled file */
    Node *merged;    /* the same with all that it extends, as machine_load() gives */
    Machine machine; /* with every unknown at the middle of its range */
} DescribedMachine;

/* The trees live in `arena`. Each thing that was assumed gets a whole sentence in `assumptions`, which may be
 * NULL. Fails only if the counts contradict one another or pass the limits; the error has no place. */
bool machine_described(Arena *arena, const MachineDescription *given, DescribedMachine *described,
                       Notes *assumptions, Error *error);

#endif
