/* Recording a live server: all that `predict` needs, in one folder. No setting of the host is changed. */
#ifndef EVIDENCE_RECORD_RECORD_H
#define EVIDENCE_RECORD_RECORD_H

#include "evidence/record/counters/process.h"
#include "evidence/record/locks/lock_ledger.h"

typedef struct {
    CountPlan count;    /* what is recorded */
    const char *folder; /* new or empty; with NULL there is only the count */
    bool skips_locks, skips_perf;
} RecordPlan;

typedef struct {
    const char *file, *what;
    const char *missing; /* why it is not there, and how to get it; NULL if it was written */
} RecordedPart;

typedef struct {
    Arena arena;
    ServerCount count; /* less the CPU time that hotline's library and perf added */
    double perf_seconds;
    LockTotals locks; /* with the roles in seconds, and those even if no locks were counted */
    RecordedPart *parts;
    size_t part_count;
} Recording;

/* Only the count must succeed. Release the result with recording_free(), whatever the outcome. */
bool record_server(const RecordPlan *plan, Recording *recording, Notes *notes, Error *error);
void recording_free(Recording *recording);

#endif
