/* hotline's side of the ledger: making it, having a program write to it, and adding it up. */
#ifndef EVIDENCE_RECORD_LOCKS_LOCK_LEDGER_H
#define EVIDENCE_RECORD_LOCKS_LOCK_LEDGER_H

#include "evidence/readers/evidence.h"
#include "evidence/record/ledger.h"
#include "evidence/record/threads/census.h"

#define LOCK_LIBRARY "libhotline-locks.so"

typedef struct {
    Ledger *ledger;
    int file, library;
    double start_seconds;
    uint64_t start_ticks;
    const char *environment[3]; /* NAME=VALUE, for the program; ends in NULL */
} LockLedger;

typedef struct {
    SeenLock *locks; /* most acquisitions first */
    size_t lock_count;
    uint32_t threads;     /* that took one */
    SeenThreads roles;    /* their CPU times add up to 1 */
    double own_seconds;   /* that the library itself used */
    double least_seconds; /* that the program's calls would have taken without it */
} LockTotals;

bool lock_ledger_open(LockLedger *ledger, Arena *arena, Error *error);
void lock_ledger_close(LockLedger *ledger);

/* The length of a tick, from all the time since it was opened. */
double lock_ledger_tick(const LockLedger *ledger);

/* So far, by all threads. */
double lock_ledger_acquisitions(const LockLedger *ledger);
double lock_ledger_own_seconds(const LockLedger *ledger);

/* Notes say what has no name, and what was not counted. */
LockTotals lock_totals(Arena *arena, const LockLedger *ledger, const ThreadCensus *census, Notes *notes);

#endif
