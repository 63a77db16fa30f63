/* A machine made from what was measured elsewhere. */
#ifndef INFER_MACHINES_MACHINE_FROM_H
#define INFER_MACHINES_MACHINE_FROM_H

#include "base/notes.h"
#include "evidence/readers/evidence.h"
#include "infer/fit/curves/curve_fit.h"

/* A machine's tree in `arena`: `base`, which may be NULL, with what the tables tell laid over it. With no
 * base, it `extends` the generation of the processor that they name, or any machine. Tables of other kinds
 * are passed over. */
Node *machine_from_evidence(Arena *arena, const Evidence *const *tables, size_t count, const Node *base,
                            Notes *notes, Error *error);

typedef struct {
    const char *const *paths;
    size_t path_count;
    const char *base;     /* a bundled name or a path; may be NULL */
    StudyOptions options; /* for fitting curves */
} MachineSources;

/* A point of a throughput curve, beside what the fitted machine gives. */
typedef struct {
    const char *scenario;
    uint32_t cpus;
    double measured, fitted;
} FittedPoint;

typedef struct {
    Node *tree; /* with every figure written out */
    FittedPoint *points;
    size_t point_count;
} MadeMachine;

/* Reads the files, and fits their curves if they hold any. The result lives in `arena`. */
bool machine_from_files(Arena *arena, const MachineSources *sources, MadeMachine *made, Notes *notes,
                        Error *error);

#endif
