/* The machine: as a flag or the sketch names or describes it, with what the files tell laid over that. */
#ifndef INFER_GRAPH_MEASURED_MACHINE_H
#define INFER_GRAPH_MEASURED_MACHINE_H

#include "infer/graph/caveats.h"
#include "infer/graph/sources.h"
#include "model/scenario/machine.h"

typedef struct {
    Node *tree; /* or a scalar that names a bundled one; NULL if nothing describes it */
    Machine parameters;
    const char *processor; /* its model, if anything says */
    Inference cpus;        /* all of them */
} MeasuredMachine;

/* `cpus` are those that are stated to be in use. */
bool measured_machine_read(const Sources *sources, Inference cpus, MeasuredMachine *machine, Caveats *caveats,
                           Error *error);
/* A plain one, with room to grow. */
bool measured_machine_assume(uint32_t cpus, MeasuredMachine *machine, Caveats *caveats, Error *error);

#endif
