#include "evidence/readers/scan/reader.h"

/* Formats with a heading come first, and those known only by the shape of their rows last. */
/* clang-format off */
#define READERS(X) \
    X(recording) X(traced) X(flame_svg) X(flame_html) \
    X(lscpu) X(lscpu_table) X(numactl) X(hwloc) X(papi_hl) X(perf_stat) X(perf_stat_interval) \
    X(pool_stats) X(mountstats) X(nfsiostat) X(sysstat) X(curves) X(latency_matrix) X(unread) \
    X(lock_stat) X(perf_lock) X(perf_c2c) X(dtrace_lockstat) X(klockstat) X(mutrace) \
    X(offcputime) X(thread_stacks) X(go_stacks) X(async_profiler) \
    X(pmcstat) X(perf_report) X(perf_tree) X(perf_script) X(gprof) X(pprof) X(opreport) X(robot) \
    X(nfsstat_list) X(nfsstat_bsd) X(nfsstat) X(nfsd_counters) X(pahole) X(symbols) X(pmdumptext) \
    X(share_columns) X(folded)
/* clang-format on */

#define DECLARE(name) extern const Reader name##_reader;
READERS(DECLARE)

#define ROW(name) &name##_reader,
const Reader *const readers[] = {READERS(ROW)};
const size_t reader_count = COUNT_OF(readers);
