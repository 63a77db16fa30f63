/* What mountstats and nfsiostat share: one mount's calls, as its client timed them. */
#ifndef EVIDENCE_READERS_NFS_CLIENT_TIMES_H
#define EVIDENCE_READERS_NFS_CLIENT_TIMES_H

#include "evidence/readers/scan/reader.h"

/* Adds a request with its times, if there were any such calls. */
void client_times_add(Scan *scan, Evidence *table, Word name, SeenRequest times);
/* Adds the figures `queue_time` and `round_trip`, which are means in seconds, and `retransmitted`, a part of
 * the calls. */
void client_times_finish(Scan *scan, Evidence *table, double retransmitted);

#endif
