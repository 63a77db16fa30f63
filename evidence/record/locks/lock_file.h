/* The table of threads and locks, as readers/contention/recording.c reads it. */
#ifndef EVIDENCE_RECORD_LOCKS_LOCK_FILE_H
#define EVIDENCE_RECORD_LOCKS_LOCK_FILE_H

#include "evidence/record/counters/process.h"
#include "evidence/record/locks/lock_ledger.h"

void lock_file_write(const LockTotals *totals, const ServerCount *count, Text *yaml);

#endif
