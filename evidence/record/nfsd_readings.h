/* What the kernel counts of its NFS server, read before and after a recording. */
#ifndef EVIDENCE_RECORD_NFSD_READINGS_H
#define EVIDENCE_RECORD_NFSD_READINGS_H

#include "base/text.h"
#include "evidence/readers/evidence.h"

/* Starts zeroed. */
typedef struct {
    Text counters; /* one reading after the other */
    EvidenceFile lock_stat[2];
    size_t count;
    const char *why_no_lock_stat; /* or NULL */
} NfsdReadings;

/* At most twice. `proc` is where procfs is. */
void nfsd_readings_take(NfsdReadings *readings, Arena *arena, const char *proc);
void nfsd_readings_free(NfsdReadings *readings);

#endif
