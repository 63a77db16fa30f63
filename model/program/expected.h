/* How often each step of a program runs, worked out from its chances and counts. */
#ifndef MODEL_PROGRAM_EXPECTED_H
#define MODEL_PROGRAM_EXPECTED_H

#include "model/program/program.h"

typedef struct {
    double count;     /* expected, for one start of the entry that the step belongs to */
    bool approximate; /* as in ResolvedAccess */
} Expected;

/* One for each op; release it with free(). */
Expected *expected_of_ops(const Program *program);

/* The op after the last that belongs to an entry, deferred steps included. */
uint32_t program_entry_end(const Program *program, uint32_t entry);

/* The object that an op loads or stores, a lock's word included; or NONE. */
uint32_t program_op_object(const Program *program, const Op *op);

#endif
