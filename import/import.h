/* From a server's tool output to a scenario whose `observed` is what the files hold. */
#ifndef IMPORT_IMPORT_H
#define IMPORT_IMPORT_H

#include "model/scenario/scenario.h"
#include "readers/evidence.h"

/* What the user knows beyond the files. 0 or NULL is not stated. */
typedef struct {
    double throughput; /* calls a second */
    double seconds;    /* that a lock table covers, or between two readings of counters */
    double busy;       /* the part of the CPUs' time that is not idle */
    uint32_t cpus, threads, clients;
    const char *machine, *server;    /* bundled names or paths */
    const char *const *spin_symbols; /* functions in which the profile's program spins */
    size_t spin_symbol_count;
} StatedFacts;

typedef struct {
    Arena arena;
    Scenario *scenario; /* its relative paths start from the current folder */
    /* Parts of the profile's busy time, NAN without a profile: work under a function's own name, and spinning
     * that is simulated. The rest is lumped together. */
    double named_share, spin_share;
    const char *explained; /* that, in whole sentences */
    const char **assumptions;
    size_t assumption_count;
    const char *missing; /* the most useful measurement that the files lack; a whole sentence */
    const char *command; /* that would supply it */
} Imported;

/* Contradictions between the files are warnings. Release the result with imported_free(). */
bool import_files(EvidenceFile *files, size_t count, const StatedFacts *stated, Imported *imported,
                  Notes *notes, Error *error);
void imported_free(Imported *imported);

#endif
