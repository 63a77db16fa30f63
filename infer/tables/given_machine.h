/* The machine: as a flag or the sketch names or describes it, with what the files tell laid over that. */
#ifndef INFER_TABLES_GIVEN_MACHINE_H
#define INFER_TABLES_GIVEN_MACHINE_H

#include "evidence/tables.h"
#include "infer/draft/draft.h"
#include "infer/tables/stated.h"
#include "model/scenario/machine.h"

typedef struct {
    Node *tree; /* or a scalar that names a bundled one; NULL if nothing describes it */
    Machine figures;
    const char *processor; /* its model, if anything says */
    Inference cpus;        /* all of them */
} GivenMachine;

/* `cpus` are those that are stated to be in use. */
bool given_machine_read(const StatedFacts *stated, const Tables *tables, Inference cpus,
                        GivenMachine *machine, Caveats *caveats, Error *error);

#endif
