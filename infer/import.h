/* From a server's tool output, and perhaps a sketch, to a scenario whose `observed` is what the files hold.
 *
 * Each kind of evidence adds to one graph/, from which compose/ makes the scenario. */
#ifndef INFER_IMPORT_H
#define INFER_IMPORT_H

#include "evidence/readers/evidence.h"
#include "evidence/readers/nfs/nfs_limits.h"
#include "infer/graph/sources.h"
#include "infer/questions/large_rows.h"
#include "infer/questions/unseen.h"
#include "model/scenario/scenario.h"

typedef struct {
    const char *name, *kind;
    const char *sharing; /* global, per-thread, hashed, several, unknown, or per some other scope */
    const char *doubt;   /* why the files barely show that more CPUs would meet at it; or NULL */
} ImportedLock;

typedef struct {
    Arena arena;
    Scenario *scenario; /* its relative paths start from the current folder */
    /* Parts of the profile's busy time, NAN without a profile: work under a function's own name, and spinning
     * that is simulated. The rest is lumped together. */
    double named_share, spin_share;
    const char *explained; /* that, in whole sentences */
    Notes assumptions, questions;
    const char *caution; /* on the evidence, for the answer to start with; or NULL */
    const char *basis; /* what even the shortest advice must say of the files, in whole sentences; or NULL */
    NextMeasurement missing; /* the most useful one that the files lack */
    ImportedLock *locks;     /* those that the files or the sketch gave */
    size_t lock_count;
    const char *processor; /* the machine's model; or NULL */
    double throughput;     /* as stated; 0 if it is assumed, or known only as a range */
    double call_bytes;     /* if that was stated in bytes; else 0 */
    double fixed_threads;  /* that serve calls, if no role grows with the CPUs; else 0 */
    bool has_rate, rates_are_assumed, is_traced;
    bool has_lock_table, has_line_table;
    bool locks_are_own;       /* the program's, and not the kernel's */
    bool has_own_changes;     /* a sketch gave them */
    const char *after_change; /* whole sentences on a profile from after a change; or NULL */
    NfsLimits nfs_limits;
    LargeRows large_rows;
    NextMeasurement deciding;
    bool shows_sharing; /* the files say what is shared, and not only where the time goes */
} Imported;

/* Contradictions between the files are warnings. Release the result with imported_free(). */
bool import_files(EvidenceFile *files, size_t count, const ImportFlags *flags, Imported *imported,
                  Notes *notes, Error *error);
/* The same for paths, each of tool output, of a folder of it or of a sketch, or a bundled patch's name. */
bool import_paths(const char *const *paths, size_t count, const ImportFlags *flags, Imported *imported,
                  Notes *notes, Error *error);
void imported_free(Imported *imported);

#endif
