/* The table of locks, as readers/contention/recording.c reads it. */
#ifndef RECORD_LOCKS_LOCK_FILE_H
#define RECORD_LOCKS_LOCK_FILE_H

#include "calibrate/probes/process.h"
#include "record/locks/lock_ledger.h"

void lock_file_write(const LockTotals *totals, const ServerCount *count, Text *yaml);

#endif
