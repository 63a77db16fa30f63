/* All that the files, the sketch and the flags say, reconciled. Nothing here is guessed. */
#ifndef INFER_TABLES_GIVENS_H
#define INFER_TABLES_GIVENS_H

#include "evidence/sketch/sketch.h"
#include "evidence/tables.h"
#include "infer/draft/draft.h"
#include "infer/tables/call_profile.h"
#include "infer/tables/stated.h"
#include "model/scenario/machine.h"

typedef struct {
    Arena *arena;
    const StatedFacts *stated;
    const Sketch *sketch; /* never NULL: without one, it is empty and has no name */
    Tables tables;
    const Known *known;
    CallProfile *profile; /* or NULL */

    Node *machine_tree; /* for a draft; NULL if nothing describes the machine */
    Machine machine;
    const char *processor; /* its model; or NULL */
    /* A flag wins over the sketch, and the sketch over the files. Each may be a range, or not given. */
    Inference cpus;       /* in use */
    Inference tasks;      /* the threads that do the work */
    Inference throughput; /* calls a second */
    Inference busy;       /* as stated, of the CPUs in use; a profile's idle time is not in it */
} Givens;

/* What a description of the machine leaves open goes into `caveats`. Release with givens_free(). */
bool givens_gather(EvidenceFile *files, size_t count, const StatedFacts *stated, Givens *givens,
                   Caveats *caveats, Error *error);
void givens_free(Givens *givens);

#endif
