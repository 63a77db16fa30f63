/* What the clients send when the kernel's NFS server is traced. */
#ifndef EVIDENCE_TRACE_NFS_MIX_H
#define EVIDENCE_TRACE_NFS_MIX_H

#include "base/memory.h"
#include "base/notes.h"
#include "evidence/trace/job.h"

typedef struct {
    int version; /* 3 or 4 */
    double weights[NFS_OPERATION_COUNT];
    double calls, read_bytes, write_bytes;
} NfsMix;

/* `version` is v3 or v4.2. `source` is a bundled mix, a scenario or NFS statistics; or NULL. */
bool nfs_mix_read(const char *version, const char *source, NfsMix *mix, Notes *notes, Error *error);

/* The protocol's name for it, and the function of nfsd's that shows a call to be of it. NULL if that version
 * lacks it. */
const char *nfs_operation_name(int version, NfsOperation operation);
const char *nfs_operation_function(int version, NfsOperation operation);

#endif
