#include <math.h>
#include <string.h>

#include "evidence/readers/evidence.h"
#include "tests/support/check.h"
#include "tests/support/inspect.h"

static void each_fixture_gives_its_right_values(void **state)
{
    (void)state;
    static const RightValue values[] = {
        {"lock_stat/table.txt", "locks|#", 4},
        {NULL, "locks|&nn->client_lock|wait_mean", 8e-6},
        {NULL, "locks|0|hold_mean", 1.2e-6},
        {NULL, "locks|0|wait_max", 95.5e-6},
        {NULL, "locks|0|callers|+contended", 6000000},
        {NULL, "locks|&map->tree_sem-R|acquisitions", 900000},
        {"perf_lock/callers.txt", "locks|#", 3},
        {NULL, "locks|0|wait_total", 1.65},
        {NULL, "locks|map_find+0x31|wait_max", 88e-6},
        {NULL, "locks|2|wait_total", 960e-9},
        {NULL, "locks|0|hold_mean", NAN},
        {"perf_lock/addresses.csv", "locks|rename_lock|wait_total", 930e-6},
        {NULL, "locks|ffff888100c3e0a8|contended", 7},
        {"perf_lock/report.txt", "locks|&table->lock|acquisitions", 52000},
        {NULL, "locks|0|wait_mean", 2e-6},
        {"perf_report/graph.txt", "functions|#", 4},
        {NULL, "functions|serve|share", 0.02},
        {NULL, "functions|serve|children", 0.9},
        {NULL, "functions|Codec::encode(char const*, int)|share", 0.11},
        {NULL, "samples", 40000},
        {"perf_report/fractal.txt", "functions|#", 2},
        {NULL, "functions|+share", 0.5},
        {"perf_report/browser.txt", "functions|#", 3},
        {NULL, "functions|queued_spin_lock_slowpath|share", 0.5},
        {"folded/stacks.txt", "samples", 2000},
        {NULL, "functions|handle(Call const&, int)|share", 0.2},
        {NULL, "functions|write_[k]|share", 0.05},
        {"gprof/flat.txt", "functions|find_entry|calls", 1200000},
        {NULL, "functions|mcount|seconds", 1},
        {NULL, "functions|Table::grow(unsigned long)|share", 0.125},
        {"robot/comparison.txt", "functions|native_queued_spin_lock_slowpath|share", 0.612},
        {NULL, "functions|shelf_add.isra.0|children", 0.705},
        {NULL, "functions|shelf_add.isra.0|share", 0.031},
        {NULL, "functions|shelf_ioctl|share", NAN},
        {NULL, "traces|#", 2},
        {NULL, "traces|shelf_add.isra.0|share", 0.705},
        {NULL, "traces|0|callers|#", 4},
        {NULL, "cpus", 48},
        {NULL, "figures|sockets|value", 2},
        {NULL, "figures|shelf.ops|value", 1.2e9},
        {NULL, "other_tables|#", 1},
        {NULL, "other_tables|0|functions|native_queued_spin_lock_slowpath|share", 0.02},
        {NULL, "other_tables|0|traces|#", 3},
        {"robot/one_column.txt", "functions|osq_lock|share", 0.4},
        {NULL, "traces|osq_lock|callers|#", 2},
        {NULL, "other_tables|#", 0},
        {"perf_script/stacks.txt", "samples", 3},
        {NULL, "functions|native_queued_spin_lock_slowpath|share", 0.75},
        {NULL, "functions|0|callers|_raw_spin_lock|share", 0.75},
        {NULL, "functions|Tiles::add(Tile const&, int)|samples", 1},
        {NULL, "functions|[unknown]|share", 0.125},
        {"perf_script/flat.txt", "functions|render_tile|share", 0.75},
        {"pprof/top.txt", "functions|runtime.procyield|seconds", 75},
        {NULL, "functions|sync.(*Mutex).lockSlow|children", 0.8},
        {NULL, "functions|main.tileKey|seconds", 0.45},
        {NULL, "seconds", 30.1},
        {"pprof/gperftools.txt", "functions|SpinLock::SlowLock|samples", 600},
        {"opreport/symbols.txt", "functions|_spin_lock|share", 0.6},
        {NULL, "functions|Tiles::add(Tile const&, int)|samples", 25000},
        {NULL, "functions|libz.so.1|share", 0.1},
        {NULL, "functions|warm_up|share", 1e-5},
        {"pmcstat/top.txt", "functions|+share", 0.725},
        {NULL, "functions|lock_delay|callers|_sx_xlock_hard|share", 0.15},
        {NULL, "functions|tile_find|callers|tile_open|share", 0.105},
        {NULL, "samples", 20000},
        {"pmcstat/graph.txt", "functions|+share", 0.65},
        {NULL, "functions|lock_delay|callers|__mtx_lock_sleep|share", 0.45},
        {"perf_tree/alone.txt", "functions|native_queued_spin_lock_slowpath|share", 0.6},
        {NULL, "functions|tile_close|share", 0.15},
        {NULL, "functions|_raw_spin_lock|children", 0.62},
        {NULL, "functions|+share", 0.9},
        {"dtrace_lockstat/report.txt", "locks|#", 3},
        {NULL, "locks|tile queue|contended", 4000},
        {NULL, "locks|tile queue|wait_total", 0.08},
        {NULL, "locks|tile queue|acquisitions", 80000},
        {NULL, "locks|tile queue|hold_mean", 2.5e-6},
        {NULL, "locks|tile queue|callers|tile_pop|contended", 1000},
        {NULL, "locks|sched lock 3|wait_mean", 900e-9},
        {NULL, "seconds", 5},
        {"dtrace_lockstat/profile.txt", "functions|mutex_delay_default|share", 0.6},
        {"klockstat/python.txt", "locks|tile_open+0x2b|acquisitions", 4000},
        {NULL, "locks|0|wait_total", 0.015},
        {NULL, "locks|0|wait_max", 900e-6},
        {NULL, "locks|0|hold_mean", 2e-6},
        {NULL, "locks|0|contended", NAN},
        {NULL, "locks|tile_walk+0x40|acquisitions", 10},
        {"klockstat/libbpf.txt", "locks|#", 1},
        {NULL, "locks|0|wait_total", 0.012},
        {NULL, "locks|0|hold_mean", 500e-9},
        {"mutrace/summary.txt", "locks|mutex_7|hold_mean", 2.5e-6},
        {NULL, "locks|0|callers|tile_cache_init|contended", 90000},
        {NULL, "locks|0|wait_total", NAN},
        {NULL, "seconds", 4},
        {"lscpu_table/parsable.txt", "cpus", 8},
        {NULL, "figures|threads_per_core|value", 2},
        {NULL, "figures|sockets|value", 2},
        {NULL, "figures|nodes|value", 2},
        {"lscpu_table/extended.txt", "cpus", 2},
        {"perf_stat_interval/text.txt", "figures|cycles|value", 3e9},
        {NULL, "figures|clock|value", 2e9},
        {NULL, "seconds", 2},
        {"perf_stat_interval/mid_run.csv", "figures|context-switches|value", 800},
        {NULL, "seconds", 1},
        {"mail/attached.eml", "functions|osq_lock|share", 0.4},
        {NULL, "other_tables|1|functions|tile_walk|share", 0.41},
        {"perf_c2c/report.txt", "lines|0|remote", 3000},
        {NULL, "lines|0|accesses|1|local_share", 0.8},
        {NULL, "lines|0|accesses|1|offset", 16},
        {NULL, "lines|1|local", 60},
        {NULL, "lines|1|stores", 50},
        {"nfsstat/linux.txt", "calls", 100000},
        {NULL, "requests|READ|count", 30000},
        {NULL, "other_tables|0|calls", 700000},
        {"nfsstat/solaris.txt", "calls", 9000},
        {NULL, "requests|WRITE|count", 6000},
        {"nfsstat_list/list.txt", "calls", 2000},
        {NULL, "requests|READ|count", 1999},
        {"nfsstat_bsd/both.txt", "calls", 7500},
        {NULL, "requests|READDIRPLUS|count", 30},
        {NULL, "other_tables|0|calls", 90000},
        {"nfsd_counters/two_readings.txt", "throughput", 100000},
        {NULL, "threads", 32},
        {NULL, "requests|GETATTR|count", 750000},
        {NULL, "requests|READ|count", 250000},
        {"pmdumptext/headed.txt", "throughput", 51000},
        {NULL, "series|2|mean", 8.5 / 3},
        {NULL, "series|+missing", 2},
        {"pahole/xprt.txt", "size", 104},
        {NULL, "data|busy|offset", 12},
        {NULL, "data|release|offset", 16},
        {NULL, "data|peer.inet.port|size", 4},
        {NULL, "data|peer.path|size", 40},
        {NULL, "data|xpt_mutex|offset", 64},
        {"symbols/map.txt", "data|#", 5},
        {NULL, "data|reply_limit|size", 4},
        {NULL, "data|reply_limit_alias|size", NAN},
        {NULL, "data|rpccnt|size", 4},
    };
    assert_right_values(FIXTURES, values, COUNT_OF(values));
}

#define LOCK_ROW "a_lock: 1 2000 0.10 9.00 5000.00 2.50 3 4000 0.10 9.00 8000.00 2.00\n"
#define LATER_ROW "a_lock: 1 100 0.10 9.00 250.00 2.50 3 4000 0.10 9.00 8000.00 2.00\n"

static void numbers_are_read_in_any_locale(void **state)
{
    (void)state;
    static const RightValue values[] = {
        {"a: 1 2,000 0.10 9.00 1,234,567.50 2.50 3 4,000 0.10 9.00 8.00 2.00\n", "locks|a|wait_total",
         1.2345675},
        {"a: 1 2.000 0,10 9,00 1.234,50 2,50 3 4.000 0,10 9,00 8,00 2,00\n", "locks|a|acquisitions", 4000},
        {"a: 1 2\u202F000 0,10 9,00 1\u202F234,50 2,50 3 4 0,10 9,00 8,00 2,00\n", "locks|a|contended", 2000},
        {"main;serve 12'345\n", "samples", 12345},
        {"main;serve 12,34,567\n", "samples", 1234567},
        {"null getattr\n0 0% 1,234,567 100%\n", "calls", 1234567},
        {"Thu Jan  1 00:00:01 184,780.500\n", "throughput", 184780.5},
    };
    assert_texts_give(values, COUNT_OF(values));
}

static void other_versions_and_flags_are_read(void **state)
{
    (void)state;
    static const RightValue values[] = {
        {"     9.00%  a  [k] walk\n            |\n            ---walk\n               serve\n\n"
         "                          start_thread\n\n     4.00%  a  [k] copy\n",
         "functions|copy|share", 0.04},
        {"# Overhead  Samples  Symbol\n    41.00%   8200  [k] walk\n", "functions|walk|share", 0.41},
        {"# Overhead  Symbol      Shared Object\n    41.00%  [k] walk    [nfsd]\n", "functions|walk|share",
         0.41},
        {"# Overhead  sys  usr  Command  Symbol\n 41.00% 1.00% 40.00% a [.] walk\n", "functions|walk|share",
         0.41},
        {"# Children  Self  Symbol\n 90.00% 80.00%  41.00% 7.00%  [k] walk\n", "functions|walk|share", 0.41},
        {"# Overhead,Command,Symbol\n 41.00%,nfsd ,[k] walk\n", "functions|walk|share", 0.41},
        {"Overhead  Symbol\n  41.00%  walk\n   3.00%  copy\n", "functions|copy|share", 0.03},
        {" %Time Seconds Cumsecs  #Calls   msec/call  Name\n  75.0    3.00    3.00     100     30.0    "
         "walk\n",
         "functions|walk|seconds", 3},
        {"  %  cumulative  self  self total\n time seconds seconds calls ms/call ms/call name\n 75.0 3.00 "
         "3.00 9 1.0 1.0 walk [4]\n",
         "functions|walk|calls", 9},
        {"   42   192.67 us   13.64 us   4.59 us   spinlock   queue_work_on+0x20\n", "locks|0|wait_total",
         192.67e-6},
        {"# output: contended\ttotal wait\taddress\tsymbol\ttype\n7\t90\tffff01\t\tmutex\n",
         "locks|ffff01|contended", 7},
        {" contended   avg wait   caller\n   10   1.50 m   walk+0x1\n", "locks|0|wait_total", 900},
        {"null getattr\n0 0% 123456789100%\n", "requests|GETATTR|count", 123456789},
        {"Version 4: (5 calls)\nnull compound\n0 0% 5 100%\nVersion 4: (9 operations)\nreserved read\n0 0% 9 "
         "100%\n",
         "requests|READ|count", 9},
        {"Time,nfs3.server.calls\n10:00:01,4000.000\n", "throughput", 4000},
        {"$ pmdumptext -t 1 nfs3.server.calls disk.all.read\nThu Jan  1 00:00:01 7.000 9.000\n", "throughput",
         7},
        {"typedef struct {\n  int count; /* 0 4 */\n  /* typedef u8 */ char tag; /* 4 1 */\n} cell_t;\n",
         "data|tag|offset", 4},
    };
    assert_texts_give(values, COUNT_OF(values));
}

static void rows_that_a_mailer_wrapped_are_joined(void **state)
{
    (void)state;
    static const RightValue values[] = {
        {"lock_stat version 0.4\na_lock: 1 2000 0.10\n9.00 5000.00 2.50 3 4000\n0.10 9.00 8000.00 2.00\n",
         "locks|0|hold_mean", 2e-6},
        {" 41.00%  nfsd  [kernel.kallsyms]\n[k] walk\n 3.00%  nfsd  [kernel.kallsyms]  [k]\ncopy\n",
         "functions|copy|share", 0.03},
        {"contended total wait max wait avg wait type caller\n4 8.00 us 3.00 us 2.00 us spinlock\nwalk+0x1\n",
         "locks|walk+0x1|contended", 4},
        {"rpc 9 0 0 0 0\nproc3 22 0 4 0 0 0 0 0 0 0 0 0\n0 0 0 0 0 0 0 0 0 0 5\n", "requests|COMMIT|count",
         5},
    };
    assert_texts_give(values, COUNT_OF(values));
}

static void tables_are_never_added_together(void **state)
{
    (void)state;
    static const RightValue values[] = {
        {"Before:\n" LOCK_ROW "After:\n" LATER_ROW, "other_tables|0|locks|+contended", 100},
        {"lock_stat version 0.4\n" LOCK_ROW "lock_stat version 0.4\n" LATER_ROW, "locks|+contended", 2000},
        {LOCK_ROW LOCK_ROW, "locks|+contended", 2000},
        {" 40.00% a [k] walk\n 9.00% a [k] copy\n\n 20.00% a [k] copy\n", "functions|+share", 0.49},
        {"Server nfs v3:\nnull getattr\n0 0% 5 100%\n\nServer nfs v3:\nnull getattr\n0 0% 9 100%\n", "calls",
         5},
        {"a;b 5\n\nAfter the patch\n\na;b 2\n", "samples", 5},
    };
    assert_texts_give(values, COUNT_OF(values));
}

static void what_is_cut_or_ambiguous_is_refused_with_its_line(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"", "the file is empty"},
        {"\nDear all,\nit is slow.\n", "input:2: no known table"},
        {LOCK_ROW "b_lock: 1 2 0.10 9.00 5.00 2.50 3 4 0.10 9.00\n",
         "input:2: the row of b_lock is cut short"},
        {LOCK_ROW "b_lock: 1 2 0.10 9.00 5.00 2.50 3 4 0.10 9.00 8.00 2.",
         "input:2: the row of b_lock is cut short"},
        {" 40.00% a [k] walk\n 30.00% a [kern", "input:2: the entry is cut short"},
        {" 4.00% 30.00% a [k] walk\n", "input:1: these percentages cannot be Children and Self"},
        {"# Overhead  Command  Shared Object\n 40.00% a b\n", "input:1: the profile has no Symbol column"},
        {"contended total wait max wait avg wait caller\n4 8.00 us 3.0", "input:2: the row is cut short"},
        {"% cumulative self\ntime seconds seconds calls name\n50.00 1.00\n", "input:3: the row is cut short"},
        {"a;b 1\na;c\n", "input:2: the stack has no count"},
        {"a;b 1 2\n", "input:1: the stack has two counts"},
        {"Server nfs v3:\nnull getattr setattr\n0 0% 5 100%\n", "input:2: the 3 names from \"null\" on"},
        {"Getattr Setattr Lookup\n1 2\n", "input:1: these 3 names"},
        {"proc3 22 1 2 3\n", "input:1: proc3 says that it has 22 counters and has 3"},
        {"rpc 9 0 0 0 0\nproc4 2 5 4\nrpc 12 0 0 0 0\nproc4 2 1 11\n", "input:3: proc4 does not follow"},
        {"Thu Jan  1 00:00:01 1.000 2.000\nThu Jan  1 00:00:02 1.000\n", "input:2: the row has 1 values"},
        {"10:00:01\t1.000\n10:00:02\tn/a\n", "input:2: a value in this row"},
        {"00000000 b one\n00000000 b two\n", "input:1: every address is 0"},
        {"struct a {\n int b; /* 0 4 */\n int c; /* 4\n", "input:3: the member's offset and size are cut"},
    };
    assert_texts_refused(cases, COUNT_OF(cases));
}

static void what_may_mislead_gets_a_warning(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"lock_stat version 0.4\n*WARNING* lock debugging disabled!!\n", "disabled lock debugging"},
        {"Version 3: (900 calls)\nnull getattr\n0 0% 5 100%\n", "add up to 5 and the stated total is 900"},
        {"struct a {\n int b; /* 0 4 */\n", "cut short before its closing brace"},
        {"a;b 15\na;c 2", "input:2: the file ends without a line break"},
        {LOCK_ROW "You wrote:\n> " LOCK_ROW, "input:3: this repeats the table at line 1"},
        {" 50.00% a [k] serve\n4O.00% a [k] walk\n", "input:2: this is not read as a row of perf report"},
        {" 90.00% a [k] serve\n 80.00% a [k] walk\n", "not self time"},
    };
    assert_texts_warn(cases, COUNT_OF(cases));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_fixture_gives_its_right_values),
        cmocka_unit_test(numbers_are_read_in_any_locale),
        cmocka_unit_test(other_versions_and_flags_are_read),
        cmocka_unit_test(rows_that_a_mailer_wrapped_are_joined),
        cmocka_unit_test(tables_are_never_added_together),
        cmocka_unit_test(what_is_cut_or_ambiguous_is_refused_with_its_line),
        cmocka_unit_test(what_may_mislead_gets_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
