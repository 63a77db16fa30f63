/* The same server, saturated, on more CPUs. */
#ifndef INFER_GROWTH_H
#define INFER_GROWTH_H

#include "infer/import.h"

typedef struct {
    uint32_t cpus;       /* 0: all of `machine` */
    const char *machine; /* NULL: the one that was measured, or a larger one with its processor */
} Growth;

/* A new scenario, with the imported one's fit. Its threads and load grow with the CPUs. A lock that the files
 * barely show is, in half of the ensemble, no lock at all. What that assumes is added to `imported`.
 * With a zeroed `growth` it is a plain copy. */
Scenario *growth_apply(Imported *imported, Growth growth, Notes *notes, Error *error);

#endif
