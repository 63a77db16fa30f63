/* Tables as people cut them down, mark them up and mix them. */
#include "base/memory.h"
#include "tests/support/check.h"
#include "tests/support/inspect.h"

#define SPIN "queued_spin_lock_slowpath"
#define FLAT " 60.00%  tiles  [k] " SPIN "\n  9.00%  tiles  [k] tile_scan\n"
#define LOCK_HEADING                                                                                         \
    "class name con-bounces contentions waittime-min waittime-max waittime-total waittime-avg\n"
#define LOCK_ROW(contended) "a_lock: 1 " contended " 0.10 9.00 5000.00 2.50 3 4000 0.10 9.00 8000.00 2.00\n"
#define GPROF_HEADING " % cumulative self\ntime seconds seconds calls name\n"

static void marked_rows_are_rows(void **state)
{
    (void)state;
    static const RightValue values[] = {
        {"**+ 41.00%  tiles  [k] walk**\n+  3.00%  tiles  [k] copy\n", "functions|walk|share", 0.41},
        {" 50.00%  tiles  [k] copy\n **41.00%**  tiles  [k] **walk**\n", "functions|walk|share", 0.41},
        {" 50.00%  tiles  [k] copy\n *41.00%  tiles  [k] walk*\n", "functions|walk|share", 0.41},
        {"`41.00%  tiles  [k] walk`\n", "functions|walk|share", 0.41},
        {"<b>41.00%</b>  tiles  [k] walk\n", "functions|walk|share", 0.41},
        {" 50.00%  tiles  [k] copy\n=> 41.00%  tiles  [k] walk\n", "functions|walk|share", 0.41},
        {"here: 45.00%  41.00%  tiles  [k] walk\n", "functions|walk|share", 0.41},
        {" 41.00%  tiles  [.] walk(char**, char**)\n", "functions|walk(char**, char**)|share", 0.41},
        {"| Overhead | Command | Symbol |\n|---:|---|---|\n| 41.00% | tiles | [k] walk |\n",
         "functions|walk|share", 0.41},
        {"| test machine | 8 threads 4 cores 1 sockets Example with 4G memory |\n\n"
         "40.00 perf-profile.self.cycles-pp.walk\n",
         "figures|threads_per_core|value", 2},
        {"41.00%  tiles  [kernel.kallsyms]  [k] wa=\nlk\n", "functions|walk|share", 0.41},
        {"Content-Transfer-Encoding: quoted-printable\n\n41.00%  a  [k] wa= \nlk\n", "functions|walk|share",
         0.41},
        {"# CPU,Core,Socket\n0,0,0\n\n1,1,0\n", "cpus", 2},
        {"212- 50.00% a [k] copy\n213: 41.00% a [k] walk\n214-  1.00% a [k] b\n", "functions|walk|share",
         0.41},
        {"contended total wait caller\n\n1 9.00 us a+0x1\n2 8.00 us b+0x1\n3 7.00 us c+0x1\n",
         "locks|+contended", 6},
    };
    assert_texts_give(values, COUNT_OF(values));
}

static void rows_need_no_mark(void **state)
{
    (void)state;
    static const RightValue values[] = {
        {" 41.00%  tiles  [kernel.kallsyms]  walk\n", "functions|walk|share", 0.41},
        {" 41.00%  walk\n  3.00%  copy_page\n", "functions|walk|share", 0.41},
        {" 41.00%  tiles  Map::walk(int, long)\n", "functions|Map::walk(int, long)|share", 0.41},
        {" 45.00%  41.00%  tile_walk\n", "functions|tile_walk|share", 0.41},
        {" 41.00%  walk\n   |\n   --40.00%--serve\n", "functions|walk|callers|serve|share", 0.4},
        {"60000 60.0000 vmlinux _spin_lock\n25000 25.0000 vmlinux walk\n", "functions|walk|share", 0.25},
    };
    assert_texts_give(values, COUNT_OF(values));
}

static void a_graph_gives_its_callers_however_it_was_pasted(void **state)
{
    (void)state;
#define CALLER(name) "functions|" SPIN "|callers|" name "|share"
    static const RightValue values[] = {
        {FLAT
         "\nCallers:\n\n- tiles\n   - 70.00% tile_add\n      - 58.00% _raw_spin_lock\n           58.00% " SPIN
         "\n",
         CALLER("_raw_spin_lock"), 0.58},
        {FLAT "\n- 70.00% tile_add\n   - 58.00% _raw_spin_lock\n        58.00% " SPIN "\n",
         CALLER("_raw_spin_lock"), 0.58},
        {FLAT "\nIt comes from here.\n\n- " SPIN "\n   - 58.00% _raw_spin_lock\n      + 50.00% tile_add\n",
         CALLER("_raw_spin_lock"), 0.58},
        {FLAT "\n   |\n   ---" SPIN "\n      |--75.00%--tile_add\n       --25.00%--tile_del\n",
         CALLER("tile_add"), 0.45},
        {FLAT "\nAfter:\n- 20.00% tile_add\n     5.00% " SPIN "\n", "other_tables|0|functions|" SPIN "|share",
         0.05},
        {"   60.00%  tiles  [k] " SPIN "\n45.00% " SPIN ";tile_add;main\n15.00% " SPIN
         "\n    9.00%  tiles  [k] walk\n",
         CALLER("tile_add"), 0.45},
        {"   60.00%  tiles  [k] " SPIN "\n30 main;tile_add;" SPIN "\n10 main;tile_del;" SPIN "\n",
         CALLER("tile_add"), 0.45},
        {" 60.00%  [k] " SPIN "\n\n         ---serve\n\n            tile_add\n\n            " SPIN "\n",
         CALLER("tile_add"), 0.6},
        {" 60.00%  [k] " SPIN "\n   ---serve\n      tile_add\n      queued_spin_lock_slo\n",
         CALLER("tile_add"), 0.6},
    };
    assert_texts_give(values, COUNT_OF(values));
}

static void a_graph_that_has_lost_its_leaves_is_not_read_upside_down(void **state)
{
    (void)state;
    static const RightValue values[] = {
        {" 60.00%  [k] " SPIN "\n   ---serve\n      tile_add\n      _raw_spin_lock\n",
         "functions|0|callers|#", 0},
        {" 60.00%  [k] walk\n   ---start_thread\n      serve\n", "functions|0|callers|#", 0},
        {" 60.00%  [k] walk\n   ---serve\n      start_thread\n", "functions|0|callers|serve|share", 0.6},
    };
    assert_texts_give(values, COUNT_OF(values));
}

static void labels_under_a_heading_part_its_tables(void **state)
{
    (void)state;
    static const RightValue values[] = {
        {LOCK_HEADING "\nOLD\n" LOCK_ROW("2000") "\nNEW\n" LOCK_ROW("100"), "locks|+contended", 2000},
        {"# Overhead  Command  Symbol\nbefore:\n" FLAT "\nafter:\n 20.00%  tiles  [k] walk\n", "functions|#",
         2},
        {"contended total wait caller\nv6.1:\n7 9.00 us a+0x1\nv6.2:\n2 8.00 us a+0x1\n",
         "other_tables|0|locks|+contended", 2},
        {GPROF_HEADING "Old\n75.0 3.00 3.00 9 walk\nNew\n20.0 1.00 1.00 9 walk\n",
         "other_tables|0|functions|walk|share", 0.2},
    };
    assert_texts_give(values, COUNT_OF(values));
}

static void a_spreadsheets_quotes_and_last_commas_make_no_difference(void **state)
{
    (void)state;
    static const RightValue values[] = {
        {"\"9000\",\"\",\"cycles\",\"5000\",\"100.00\",\"\",\"\"\n", "figures|cycles|value", 9000},
        {"\"9,000\",,\"cycles\",5000,100.00,,,\n", "figures|cycles|value", 9000},
        {"\"contended\",\"total wait\",\"caller\",\n7,900,\"walk+0x1\",\n", "locks|walk+0x1|contended", 7},
        {"\"Time\",\"nfs3.server.calls\",\"disk.all.read\"\n\"10:00:01\",\"4000.000\",\"1.000\"\n",
         "throughput", 4000},
        {",,,\n40,,,\n90,91,,\n", "cpus", 3},
        {",40,90,\n40,,91,\n90,91,,\n", "cpus", 3},
        {",40,90,\n,,91,\n,,,\n", "cpus", 3},
        {"cpu,0,1,\n0,,40,\n1,40,,\n", "cpus", 2},
    };
    assert_texts_give(values, COUNT_OF(values));
}

static void what_tools_really_print_is_read(void **state)
{
    (void)state;
    static const RightValue values[] = {
        {LOCK_HEADING LOCK_ROW("20") "---\na_lock 20 [<1>] touch+0x1\n---\na_lock 5 [<1>] touch+0x1\na_lock "
                                     "15 [<2>] walk+0x1\n",
         "locks|0|holders|0|contended", 15},
        {LOCK_HEADING LOCK_ROW("20"), "locks|0|hold_max", 9e-6},
        {"CPU(s): 1\nThread(s) per core: 1\nnode 0 cpus: 0\n", "other_tables|0|cpus", 1},
        {"a;b 7\na;c;  3\n", "functions|[unknown]|samples", 3},
        {"Name acquired contended total wait\n\n   9  8  7.00 us\n rq_lock  2  1  1.00 us\n",
         "locks|+contended", 9},
        {"  cumulative self\n % cycles cycles calls name\n (K) (K)\n60.00 6.00 6.00 2 walk\n",
         "functions|walk|cycles", 6000},
        {"CPU(s): 16\nThread(s) per core: 2\nCore(s) per socket: 4\n\u5EA7\uFF1A 2\n",
         "figures|sockets|value", 2},
        {"CPU(s): 8\nThread(s) per core: 1\nNUMA \u8282\u70B90 CPU\uFF1A 0-3\nNUMA \u8282\u70B91 CPU\uFF1A "
         "4-7\n",
         "figures|nodes|value", 2},
        {"100\nrpc 0 0 0 0 0\nproc4 2 0 0\n110\nrpc 800 0 0 0 0\nproc4 2 0 1000\n", "throughput", 100},
        {"# started on Mon Jan  5 09:15:00 2026\n\n9000,,cycles,5000,100.00\n", "other_tables|#", 0},
        {"Date:   Mon Jan 5 09:15:00 2026 -0500\n\n" FLAT, "other_tables|#", 0},
    };
    assert_texts_give(values, COUNT_OF(values));
}

static void what_is_not_read_is_refused_by_name(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"           +12.00%  [k] walk\n  0.20%    +31.00%  [k] copy\n", "input:1: this is perf diff"},
        {" 40.00%             [k] walk\n  0.20%    -0.10%  [k] copy\n",
         "perf report --stdio --no-children -i FILE"},
        {"# Baseline  Ratio  Symbol\n 40.00%  0.730000  [k] walk\n", "this is perf diff"},
        {" Percent |\tSource code & Disassembly of tiles\n", "this is perf annotate"},
        {"10:00:01  cswch/s\n10:00:02  1234.00\n", "this is sar"},
        {"Architektur: x86_64\nCPU(s): 8\nListe der Online-CPU(s): 0-7\n", "LC_ALL=C lscpu"},
        {"Type: contentions\n flat flat% sum% cum cum%\n 9 90.00% 90.00% 9 90.00% sync.(*Mutex).Unlock\n",
         "-sample_index=delay"},
        {" 512kB 90.00% 90.00% 512kB 90.00% main.grow\n", "other than time"},
        {"  samples|      %|\n------------------\n   900 90.0000 vmlinux\n   100 10.0000 tiles\n",
         "opreport --symbols"},
        {"tiles 41 [000] 8.000100: sched:sched_switch: prev_comm=tiles\n", "tracepoints"},
        {" Error: switch `b' is not available because no BUILD_BPF_SKEL=1\n", "perf lock record"},
        {"PERFILE2h", "perf's binary recording"},
        {"0,0,0,0\n1,0,0,0\n2,1,0,0\n3,1,0,0\n", "no known table"},
        {"12.50% reads\n 7.50% writes\n", "no known table"},
    };
    assert_texts_refused(cases, COUNT_OF(cases));
}

static void a_cut_row_is_refused_with_its_line(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"4.0 -1.0 3.0 perf-profile.self.cycles-pp.a\n4.0 perf-profile.self.cycles-pp.b\n",
         "input:2: the row has 1"},
        {"flat flat% sum% cum cum%\n9s 90.00% 90.00% 9\n", "input:2: the row is cut short"},
        {"samples % app name symbol name\n900 90.0000 vmlinux\n", "input:2: the row is cut short"},
        {"%SAMP IMAGE FUNCTION CALLERS\n 60.0 kernel\n", "input:2: the row is cut short"},
        {"Count indv cuml rcnt nsec Lock Caller\n30 60% 60% 0.00 20\n", "input:2: the row is cut short"},
        {"Caller Avg Spin Count Max spin Total spin\nwalk+0x1 40 30\n", "input:2: the row is cut short"},
        {"Mutex # Locked Changed Cont. tot.Time[ms] Flags\n7 200 150\n", "input:2: the row is cut short"},
        {"1.000000000 2\n2.000000000 20 cycles\n", "input:1: expected perf stat's count"},
        {"1.000000000 20 cycles\n2.000000000 2\n", "input:2: expected perf stat's count"},
    };
    assert_texts_refused(cases, COUNT_OF(cases));
}

static void what_is_left_out_or_in_doubt_gets_a_warning(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {FLAT "\n# Baseline  Delta  Symbol\n 40.00%  -9.00%  [k] walk\n",
         "input:4: this is perf diff, which is passed over"},
        {"100\nrpc 0 0 0 0 0\nproc4 2 0 0\n110\nrpc 800 0 0 0 0\nproc4 2 0 1000\n", "loses counts"},
        {"Time,rpc.server.rpccnt\n10:00:01,4000.000\n", "loses counts"},
        {"CPU(s): 8\nThread(s) per core: 1\nSockel: 2\n", "LC_ALL=C"},
        {",,,\n40,,,\n90,91,,\n", "its last row is missing"},
        {"a 1 8.0001: 5 cycles: 1f walk (/a)\na 1 8.0002: 5 instructions: 1f walk (/a)\n",
         "only the samples of cycles"},
        {"# CPU,Core,Socket\n0,0,0\n...\n63,31,1\n", "cut short"},
    };
    assert_texts_warn(cases, COUNT_OF(cases));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(marked_rows_are_rows),
        cmocka_unit_test(rows_need_no_mark),
        cmocka_unit_test(a_graph_gives_its_callers_however_it_was_pasted),
        cmocka_unit_test(a_graph_that_has_lost_its_leaves_is_not_read_upside_down),
        cmocka_unit_test(labels_under_a_heading_part_its_tables),
        cmocka_unit_test(a_spreadsheets_quotes_and_last_commas_make_no_difference),
        cmocka_unit_test(what_tools_really_print_is_read),
        cmocka_unit_test(what_is_not_read_is_refused_by_name),
        cmocka_unit_test(a_cut_row_is_refused_with_its_line),
        cmocka_unit_test(what_is_left_out_or_in_doubt_gets_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
