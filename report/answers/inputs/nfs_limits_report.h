/* Whether an NFS server is short of clients, network, threads or disks, or waits at a lock. */
#ifndef REPORT_ANSWERS_INPUTS_NFS_LIMITS_REPORT_H
#define REPORT_ANSWERS_INPUTS_NFS_LIMITS_REPORT_H

#include "evidence/readers/nfs/nfs_limits.h"
#include "report/render/output.h"

/* The table of suspects, and the JSON; the caller shows the answer. Adds nothing if there is none. */
void nfs_limits_report(const NfsLimits *limits, Output *output);

#endif
