/* pprof's top of Go's mutex and block profiles, which has the columns of a CPU profile. */
#ifndef EVIDENCE_READERS_WAITS_PPROF_DELAY_H
#define EVIDENCE_READERS_WAITS_PPROF_DELAY_H

#include "evidence/readers/scan/reader.h"

/* For a paste that has lost its "Type:" line. */
bool pprof_is_of_delay(Scan *scan, const Evidence *profile);
void pprof_delay_to_locks(Scan *scan, Evidence *profile);

#endif
