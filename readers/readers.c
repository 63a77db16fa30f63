#include "readers/scan/reader.h"

/* Formats with a heading come first, and those known only by the shape of their rows last. */
/* clang-format off */
#define READERS(X) \
    X(recording) \
    X(lscpu) X(numactl) X(hwloc) X(papi_hl) X(perf_stat) X(curves) X(latency_matrix) \
    X(lock_stat) X(perf_lock) X(perf_c2c) X(perf_report) X(gprof) X(robot) \
    X(nfsstat_list) X(nfsstat_bsd) X(nfsstat) X(nfsd_counters) X(pahole) X(symbols) X(pmdumptext) X(folded)
/* clang-format on */

#define DECLARE(name) extern const Reader name##_reader;
READERS(DECLARE)

#define ROW(name) &name##_reader,
const Reader *const readers[] = {READERS(ROW)};
const size_t reader_count = COUNT_OF(readers);
