/* Profiles and lock tables in the forms that people post. */
#include <math.h>

#include "evidence/readers/evidence.h"
#include "tests/support/check.h"
#include "tests/support/inspect.h"

#define BOX(title, x, y, width)                                                                              \
    "<g><title>" title "</title><rect x=\"" #x "\" y=\"" #y "\" width=\"" #width "\"/></g>\n"
#define FLAMES                                                                                               \
    BOX("all (10 samples, 100%)", 0, 30, 100)                                                                \
    BOX("f (10 samples, 100%)", 0, 20, 100) BOX("g (6 samples, 60%)", 0, 10, 60)

static void flame_graphs_are_profiles_with_call_graphs(void **state)
{
    (void)state;
    static const RightValue values[] = {
        {"flame_svg/flames.svg", "functions|osq_lock|share", 0.65},
        {NULL, "functions|osq_lock|callers|Shelf<int>::add(char const*)|share", 0.6},
        {NULL, "functions|serve|share", 0.15},
        {NULL, "samples", 2000},
        {"flame_html/perf.html", "functions|osq_lock|callers|serve|share", 0.75},
        {"flame_html/pooled.html", "functions|SpinPause|callers|org/example/Shelf.add|share", 0.6},
        {NULL, "functions|org/example/Shelf.find|share", 0.3},
        {"flame_html/named.html", "functions|org/example/Shelf.add|share", 0.1},
    };
    assert_right_values(FIXTURES, values, COUNT_OF(values));
    static const RightValue forms[] = {
        {"<html><body><svg>\n" FLAMES "</svg></body></html>\n", "functions|g|share", 0.6},
        {"<svg>\n" BOX("all (10 samples, 100%)", 0, 30, 100) BOX("g (10 samples, 100%)", 0, 20, 100)
             BOX("start_thread (10 samples, 100%)", 0, 10, 100) "</svg>\n",
         "functions|g|callers|start_thread|share", 1},
        {"MIME-Version: 1.0\nContent-Type: multipart/mixed; boundary=b\n\n--b\n\nSee the graph.\n--b\n"
         "Content-Type: text/html\nContent-Disposition: attachment\nContent-Transfer-Encoding: "
         "quoted-printable\n\n"
         "<html>flame\nf(0,0,4,3,'all')\nf(1,0,3,=\n1,'f')\nf(1,3,1,1,'g')\n</html>\n--b--\n",
         "functions|f|share", 0.75},
        {"<html>flame\nvar a = "
         "{\"name\":\"root\",\"value\":4,\"children\":[{\"name\":\"f\",\"value\":3}]}\n</html>\n",
         "functions|f|share", 0.75},
    };
    assert_texts_give(forms, COUNT_OF(forms));
}

static void shares_side_by_side_are_two_profiles(void **state)
{
    (void)state;
    static const RightValue values[] = {
        {"share_columns/two.txt", "functions|shelf_find|share", 0.5},
        {NULL, "functions|serve|children", 0.9},
        {NULL, "functions|serve|share", NAN},
        {NULL, "other_tables|0|functions|shelf_find|share", 0.1},
    };
    assert_right_values(FIXTURES, values, COUNT_OF(values));
}

#define LOCKSTAT "Adaptive mutex spin: 90 events in 10.000 seconds (9 events/sec)\n\n"
#define KLOCKSTAT_ROW(caller)                                                                                \
    "Caller Avg Wait Count Max Wait Total Wait\n" caller "+0x8f 1.0 ms 10 2.0 ms 10.0 ms\n up+0x10\n"        \
    " Max PID 12, COMM a, Lock no-ksym (0x1)\n\n"

static void nothing_is_split_dropped_or_cut(void **state)
{
    (void)state;
    static const RightValue values[] = {
        {"    60.00%  a  [.] f\n            |\n            ---f\n               |\n                "
         "--30.00%--g\n\n"
         "               0x55bbc616b235\n               operator%\n\n    40.00%  a  [.] h\n",
         "functions|+share", 1},
        {" 50.00%  a  [.]\nRun<Key\nconst&>::Seek\n 20.00%  a  [.] g\n",
         "functions|Run<Key const&>::Seek|share", 0.5},
        {" 50.00%  a                                          [.] TLS init\nfunction for stats\n 20.00%  a  "
         "[.] g\n",
         "functions|TLS init function for stats|share", 0.5},
        {" 50.00%  a  [.] g\n 20.00%  a  [.] Run<Key\nconst&>::Seek\nThat is all\n",
         "functions|Run<Key const&>::Seek|share", 0.2},
        {" 50.00%  a  [.] g\n 20.00%  a  [.] Run<Key, Val\nThat is all\n", "functions|Run<Key, Val|share",
         0.2},
        {"- 80.00% serve\n   - 60.00% shelf_add\n      - 42.00% _raw_spin_lock\n"
         "           67.00% native_queued_spin_lock_slowpath\n",
         "functions|native_queued_spin_lock_slowpath|share", 0.42},
        {"%SAMP IMAGE FUNCTION CALLERS\n 10.0 kernel f g ...\n", "functions|f|callers|#", 1},
        {"%SAMP IMAGE FUNCTION CALLERS\n 10.0 kernel f ...\n 9.0 kernel h g\n", "functions|h|callers|g|share",
         0.09},
        {KLOCKSTAT_ROW("f") KLOCKSTAT_ROW("g"), "locks|+wait_total", 0.02},
        {LOCKSTAT "ops/s indv cuml rcnt nsec Lock Caller\n 9 100% 100% 0.00 1000 mtx f+0x3\n",
         "locks|mtx|contended", 90},
        {LOCKSTAT "Count indv cuml rcnt Lock Caller\n 90 100% 100% 0.00 mtx f+0x3\n", "locks|mtx|contended",
         90},
        {LOCKSTAT "Count indv cuml rcnt nsec Lock Caller\n 90 100% 100% 0.00 1 mtx f+0x3\n\n"
                  "Recursive lock entry detected: 5 events in 10.000 seconds (1 events/sec)\n\n"
                  "Count indv cuml rcnt (N/A) Lock Caller\n 5 100% 100% 0.00 0 rw f+0x1\n",
         "locks|+contended", 90},
        {"Profiling interrupt: 900 events in 10.000 seconds (90 events/sec)\n\n"
         "Count genr cuml rcnt nsec CPU+PIL Caller\n 450 50% ---- 0.00 900 cpu[0] f\n",
         "functions|f|children", 0.5},
        {" Mutex # Locked Changed Cont. cont.Time[ms] tot.Time[ms] avg.Time[ms] Flags\n"
         " 1 1000 900 500 20.000 10.000 0.010 W-...r\n   5000 700 90.000 40.000 0.001\n",
         "locks|mutex_1|read_acquisitions", 5000},
        {" 0 18 45 27 0 0 0x404040\n ------\n 100.00% 100.00% 0.00% 0.00% 0.00% 0x8 0 1 0x55 2 2 0 4 1  [.] "
         "Cache<int, long>::find(int) const  srv  srv.cc:11  0\n",
         "lines|0|accesses|#", 1},
        {"# output: type, caller, avg wait, contended, total wait\nspinlock, f+0x1, 1000, 500, 500000\n",
         "locks|f+0x1|contended", 500},
        {"Time,kernel.all.load,nfs3.server.calls\n10:00:01,2.500,4000.000\n", "throughput", 4000},
        {"nfs3.server.calls,Time\n4000.000,10:00:01\n", "throughput", 4000},
        {"6:  &a->lock: 1 600 0.10 9.00 900.00 1.50 3 3000 0.10 9.00 3000.00 1.00\n"
         "41:  &b->lock: 1 200 0.10 9.00 900.00 4.50 3 3000 0.10 9.00 3000.00 1.00\n",
         "locks|&b->lock|contended", 200},
        {"\"disk.dev.read[\"\"sda\"\"]\"\tnfs3.server.calls\tTime\tRemarks\n7.000\t4000.000\t10:00:"
         "01\tgood\n",
         "series|disk.dev.read[\"sda\"]|mean", 7},
        {" type; symbol; address; total wait;# output: contended;Remarks\n mutex; big_lock; ff40; "
         "9000;3.1E+02;good\n",
         "locks|big_lock|contended", 310},
        {"Socket;Core;# CPU\n0;0;0.0\n0;1;1.0\n1;2;2.0\n1;3;3.0\n", "figures|sockets|value", 2},
        {"scenario,cpus,throughput\na.yaml,1,20\na.yaml,2,30\nTotal,3,50\n", "figures|points|value", 2},
        {"3000.000\tMon Mar  3 10:00:01\n5000.000\tMon Mar  3 10:00:02\n", "throughput", 4000},
        {"900, , cycles, 17, 100.00, ,\n, , , , , 0.36, stalled cycles per insn\n50, , branches, 17, 100.00, "
         ",\n",
         "figures|branches|value", 50},
        {"1.2e+09,,cycles,1e9,100.00,,\n", "figures|cycles|value", 1.2e9},
        {"# Socket,Core,CPU\n0,0,0\n0,1,1\n1,2,2\n1,3,3\n", "figures|sockets|value", 2},
    };
    assert_texts_give(values, COUNT_OF(values));
}

static void what_cannot_be_read_is_refused_with_the_cause(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"<svg>\n" FLAMES, "the flame graph is cut short"},
        {"<svg>\n" FLAMES "<g>\n</svg>\n", "not well-formed XML"},
        {"<svg>\n<circle r=\"1\"/></svg>\n", "a drawing with no flame graph's frames"},
        {"<svg>\n" BOX("f (10 bytes, 100%)", 0, 20, 100) "</svg>\n", "a flame graph of memory"},
        {"<html>flame\nf(0,0,4,3,'all')\n", "page is cut short"},
        {"<html>flame\n<h1>Allocation profile</h1>\nf(0,0,4,3,'all')\n</html>\n", "not of CPU time"},
        {LOCKSTAT "Count genr cuml rcnt nsec Lock Caller\n 90 100% ---- 0.00 1 mtx f\n", "run it without -g"},
        {"# output: contended, total wait, type, caller\nn/a, 900, mutex, f\n",
         "input:2: cell 1 of this row"},
        {"f() 50% 40%\ng() 10% 5%\nh() 3%\n", "input:3: the row has 1 shares"},
        {"read_iops 50% 40%\nwrite_iops 10% 5%\n", "no known table"},
    };
    assert_texts_refused(cases, COUNT_OF(cases));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(flame_graphs_are_profiles_with_call_graphs),
        cmocka_unit_test(shares_side_by_side_are_two_profiles),
        cmocka_unit_test(nothing_is_split_dropped_or_cut),
        cmocka_unit_test(what_cannot_be_read_is_refused_with_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
