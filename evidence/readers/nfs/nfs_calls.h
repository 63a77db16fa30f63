/* What the readers of NFS statistics share: the names of procedures, and which table is the server's load. */
#ifndef EVIDENCE_READERS_NFS_NFS_CALLS_H
#define EVIDENCE_READERS_NFS_NFS_CALLS_H

#include "evidence/readers/scan/reader.h"

/* The name of procedure `number` in version 2 or 3, or of that operation in version 4; NULL if it has none.
 */
const char *nfs_procedure_name(unsigned version, size_t number);
bool nfs_is_procedure(Word name);

/* Under the protocol's name for it, in capitals. */
void nfs_calls_add(Arena *arena, Evidence *table, Word name, double count);
double nfs_calls_sum(const Evidence *table);
/* Cautions if the rows do not add up to the total that the table states. */
void nfs_calls_check_total(Scan *scan, Evidence *table, double stated);

/* One report has a table for each side and version. Of the tables from `first` on, all become secondary
 * but the busiest: a server's if there is one, and version 4's operations sooner than its compounds. */
void nfs_calls_choose_main(EvidenceFile *file, size_t first);

/* One reading of /proc/net/rpc/nfsd. */
typedef struct NfsdSnapshot NfsdSnapshot;

/* Adds tables of the calls between two readings, given in either order. */
bool nfsd_snapshots_subtract(EvidenceFile *file, const NfsdSnapshot *one, const NfsdSnapshot *other,
                             Notes *notes, Error *error);

#endif
