/* Real output, from the folder that HOTLINE_REFERENCE names. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "tests/support/check.h"
#include "tests/support/inspect.h"

static const char *reference(const char *folder)
{
    static char path[4096];
    snprintf(path, sizeof path, "%s/%s", getenv("HOTLINE_REFERENCE"), folder);
    return path;
}

static void profiles_give_their_right_values(void **state)
{
    (void)state;
    static const RightValue values[] = {
        {"folded/async_profiler_spaces.txt", "figures|stacks|value", 30},
        {NULL, "samples", 3279},
        {NULL, "functions|PhaseIdealLoop::is_dominator(Node*, Node*) [clone .part.114]|samples", 496},
        {"folded/cksum.txt", "figures|stacks|value", 6},
        {NULL, "samples", 333},
        {NULL, "functions|main|share", 274.0 / 333},
        {"folded/iperf.txt", "figures|stacks|value", 106},
        {NULL, "samples", 200},
        {NULL, "functions|xen_hypercall_xen_version_[k]|samples", 67},
        {"folded/numa_java.txt", "figures|stacks|value", 17},
        {NULL, "samples", 199},
        {NULL, "functions|xen_hypercall_event_channel_op_[k]|samples", 90},
        {"gprof/gnu_blank_calls.txt", "functions|#", 90},
        {NULL, "functions|write|share", 0.342},
        {NULL, "functions|write|seconds", 0.66},
        {NULL, "functions|write|calls", 131073},
        {NULL, "functions|mcount|calls", NAN},
        {NULL, "figures|cumulative|value", 1.93},
        {"gprof/gnu_ms.txt", "functions|#", 152},
        {NULL, "functions|find_char_unquote|share", 0.1818},
        {NULL, "functions|0|calls", 23480},
        {NULL, "figures|cumulative|value", 0.33},
        {"perf_report/callgraph_children_hybrid.txt", "functions|#", 7},
        {NULL, "functions|main|children", 0.5947},
        {NULL, "functions|main|share", 0.2604},
        {NULL, "other_tables|#", 0},
        {"perf_report/flat_cpu_clock.txt", "functions|#", 429},
        {NULL, "functions|array_get_by_key|share", 0.1485},
        {NULL, "functions|+share", 0.9912},
        {"perf_report/flat_nfsd_reexport.txt", "functions|#", 4},
        {NULL, "functions|native_queued_spin_lock_slowpath|share", 0.8291},
        {NULL, "functions|+share", 0.9661},
        {"perf_report/tui_knfsd_6.18.txt", "functions|#", 48},
        {NULL, "functions|ret_from_fork_asm|children", 0.9375},
        {NULL, "functions|0|share", 0},
        {NULL, "functions|native_queued_spin_lock_slowpath|share", 0.672},
        {"perf_report/tui_knfsd_lwq.txt", "functions|#", 36},
        {NULL, "functions|nfsd|children", 0.9633},
        {NULL, "functions|nfsd|share", 0.0001},
        {NULL, "functions|native_queued_spin_lock_slowpath|share", 0.7724},
    };
    assert_right_values(reference("data/tool-output"), values, COUNT_OF(values));
}

static void lock_tables_give_their_right_values(void **state)
{
    (void)state;
    static const RightValue values[] = {
        {"lock_stat/v0.3_memcg.txt", "locks|#", 1},
        {NULL, "locks|&counter->lock|wait_total", 0.82979369},
        {NULL, "locks|0|contended", 1196935},
        {NULL, "locks|0|acquisitions", 45050576},
        {NULL, "locks|0|hold_total", 9.49090836},
        {"lock_stat/v0.3_qdisc_narrowed.txt", "locks|&list->lock#3|wait_total", 56.51639242},
        {NULL, "locks|0|contended", 24643791},
        {NULL, "locks|0|acquisitions", 44904018},
        {NULL, "locks|0|hold_total", 31.31478602},
        {"lock_stat/v0.3_warning_empty.txt", "locks|#", 0},
        {"lock_stat/v0.4_knfsd_6.19_patched.txt", "locks|#", 30},
        {NULL, "locks|&q->lock|wait_total", 54494.47681533},
        {NULL, "locks|&q->lock|contended", 246926366},
        {NULL, "locks|&q->lock|acquisitions", 249185649},
        {NULL, "locks|&q->lock|hold_total", 206.50239225},
        {"lock_stat/v0.4_knfsd_6.19_vanilla.txt", "locks|#", 30},
        {NULL, "other_tables|#", 0},
        {NULL, "locks|&q->lock|wait_total", 63764.38692492},
        {NULL, "locks|0|contended", 273454078},
        {NULL, "locks|0|acquisitions", 274431017},
        {NULL, "locks|0|hold_total", 216.74763761},
        {NULL, "locks|0|callers|__lwq_dequeue|contended", 273454078},
        {"perf_lock/by_caller_verbose_stacks.txt", "locks|#", 2},
        {NULL, "locks|+contended", 207},
        {NULL, "locks|pipe_read+0x57|wait_total", 1550000e-9},
        {"perf_lock/by_lock_no_type.txt", "locks|#", 4},
        {NULL, "locks|+contended", 9},
        {NULL, "locks|rcu_state|wait_total", 4790e-9},
        {"perf_lock/by_lock_slab_names_with_workload.txt", "locks|#", 5},
        {NULL, "locks|+contended", 12300},
        {NULL, "locks|&kmem_cache_node|wait_total", 18170000e-9},
        {"perf_lock/by_thread.txt", "locks|#", 6},
        {NULL, "locks|+contended", 18},
        {NULL, "locks|swapper|wait_total", 11850e-9},
        {"perf_lock/csv_by_caller.txt", "locks|#", 9},
        {NULL, "locks|+contended", 56},
        {NULL, "locks|process_one_work+0x1f0|wait_total", 194232e-9},
    };
    assert_right_values(reference("data/tool-output"), values, COUNT_OF(values));
}

static void call_counts_give_their_right_values(void **state)
{
    (void)state;
    static const RightValue values[] = {
        {"nfsstat_bsd/freebsd8_server.txt", "requests|#", 21},
        {NULL, "requests|+count", 27323},
        {NULL, "requests|ACCESS|count", 6526},
        {NULL, "requests|REMOVE|count", 629},
        {"nfsstat_bsd/macos106_client.txt", "requests|#", 21},
        {NULL, "requests|+count", 45988},
        {NULL, "requests|ACCESS|count", 18353},
        {NULL, "requests|REMOVE|count", 634},
        {"nfsstat_linux/list_client_v4_abridged.txt", "requests|+count", 1548705},
        {NULL, "requests|READDIR|count", 1547278},
        {"nfsstat_linux/list_server_v3.txt", "requests|+count", 43},
        {NULL, "requests|GETATTR|count", 22},
        {"nfsstat_linux/server_and_client_v3_v4_5col_ubuntu.txt", "requests|+count", 3540},
        {NULL, "requests|READ|count", 2677},
        {NULL, "other_tables|0|requests|COMPOUND|count", 90},
        {NULL, "other_tables|1|requests|+count", 246},
        {NULL, "other_tables|2|requests|SERVER_CAPS|count", 9},
        {"nfsstat_linux/server_v3_6col_fedora12.txt", "requests|+count", 45960},
        {NULL, "requests|ACCESS|count", 18336},
        {"nfsstat_linux/server_v4ops_6col_centos7.txt", "calls", 91},
        {NULL, "requests|+count", 249},
        {NULL, "requests|SEQUENCE|count", 83},
        {"nfsstat_solaris/solaris8_client.txt", "requests|+count", 48171346},
        {NULL, "requests|GETATTR|count", 18461695},
        {NULL, "other_tables|0|requests|GETATTR|count", 3909},
        {"nfsstat_solaris/solaris9_server.txt", "requests|+count", 117965148},
        {NULL, "requests|WRITE|count", 69594128},
        {"proc_net_rpc_nfsd/node_exporter_72ops.txt", "threads", 8},
        {NULL, "other_tables|1|requests|GETATTR|count", 112},
        {NULL, "requests|GETATTR|count", 8179},
        {NULL, "figures|calls|value", 18628},
        {"proc_net_rpc_nfsd/pcp_busy_v3_59ops.txt", "threads", 128},
        {NULL, "requests|GETATTR|count", 219996357},
        {NULL, "other_tables|2|requests|GETATTR|count", 7164},
        {NULL, "figures|calls|value", 1796938178},
        {"proc_net_rpc_nfsd/qnap_6.6_proc3_23.txt", "threads", 64},
        {NULL, "other_tables|1|requests|GETATTR|count", 0},
        {NULL, "requests|GETATTR|count", 9501698},
        {NULL, "figures|calls|value", 21646603},
        {"pcp_pmdumptext/headers_space_delimited.txt", "series|6|count", 3},
        {NULL, "series|6|last", 17857142857.143},
        {NULL, "series|+missing", 0},
        {NULL, "throughput", NAN},
        {"pcp_pmdumptext/no_header_first_row_missing.txt", "series|4|count", 20},
        {NULL, "series|4|last", 250},
        {NULL, "series|+missing", 5},
        {"pcp_pmdumptext/scaled_suffix.txt", "series|0|count", 1},
        {NULL, "series|0|last", 0.26e9},
    };
    assert_right_values(reference("data/tool-output"), values, COUNT_OF(values));
}

static void lines_and_layouts_give_their_right_values(void **state)
{
    (void)state;
    static const RightValue values[] = {
        {"perf_c2c/arm_spe_peer_neoverse.txt", "lines|0x422140|remote", 6},
        {NULL, "lines|0|local", 131},
        {NULL, "lines|0|accesses|#", 4},
        {NULL, "lines|1|accesses|#", 3},
        {NULL, "lines|2|accesses|#", 2},
        {"perf_c2c/x86_2016_full.txt", "lines|#", 5},
        {NULL, "lines|0x602180|remote", 9834},
        {NULL, "lines|0|local", 2269},
        {NULL, "lines|4|accesses|#", 11},
        {"perf_c2c/x86_v6.4_pareto_only.txt", "lines|0xff19b3818445c740|remote", 3729},
        {NULL, "lines|0|local", 5791},
        {NULL, "lines|0|accesses|#", 11},
        {"pahole/nfs_fhbase_new.txt", "size", 8},
        {NULL, "figures|members|value", 1},
        {NULL, "data|fb_auth_flex|offset", 4},
        {NULL, "data|fb_auth_flex|size", 0},
        {"pahole/nfsd4_lock.txt", "size", 128},
        {NULL, "figures|members|value", 7},
        {NULL, "data|v.new.owner|offset", 64},
        {NULL, "data|v.new.owner|size", 16},
        {"pahole/page_unions_bitfields.txt", "size", 64},
        {NULL, "figures|members|value", 7},
        {NULL, "data|_refcount|offset", 28},
        {NULL, "data|_refcount|size", 4},
        {"pahole/thread_struct_hex.txt", "size", 4352},
        {NULL, "figures|members|value", 20},
        {NULL, "data|fpu|offset", 192},
        {NULL, "data|fpu|size", 4160},
        {"symbols/System.map_arm32_sunrpc_bss.txt", "data|#", 164},
        {NULL, "data|svc_pool_map|offset", 0xc06bd59c},
        {NULL, "data|svc_pool_map|size", NAN},
        {"symbols/nm_S_vmlinux_x86_64.txt", "data|#", 7},
        {NULL, "data|cpu0_hotpluggable|size", 4},
    };
    assert_right_values(reference("data/tool-output"), values, COUNT_OF(values));
}

static void before_and_after_in_a_post_stay_apart(void **state)
{
    (void)state;
    static const RightValue values[] = {
        {"banks-2009-counter-removal.txt", "other_tables|#", 3},
        {NULL, "throughput", 184982.4182},
        {NULL, "functions|nfsd_choose_ofc|share", 0.0221},
        {NULL, "other_tables|1|functions|nfsd_choose_ofc|share", 0.001},
        {NULL, "other_tables|2|series|0|count", 11},
        {"gallatin-2000-commit-coalescing.txt", "requests|WRITE|count", 48325},
        {NULL, "requests|COMMIT|count", 5932},
        {NULL, "other_tables|0|requests|WRITE|count", 48027},
        {NULL, "other_tables|0|requests|COMMIT|count", 48},
        {"kaplan-arm-page-allocator.txt", "locks|#", 12},
        {NULL, "locks|0|contended", 202787},
        {NULL, "locks|0|wait_mean", 2.9e-6},
        {NULL, "locks|4|wait_mean", 851e-9},
        {NULL, "other_tables|0|locks|nfsd4_sequence+0x114|contended", 1689},
        {"long-2013-rename-lock.txt", "other_tables|#", 0},
        {NULL, "functions|#", 1},
        {NULL, "functions|_raw_spin_lock|share", 0.0846},
    };
    assert_right_values(reference("posts"), values, COUNT_OF(values));
}

int main(void)
{
    if (!getenv("HOTLINE_REFERENCE"))
        return 77;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(profiles_give_their_right_values),
        cmocka_unit_test(lock_tables_give_their_right_values),
        cmocka_unit_test(call_counts_give_their_right_values),
        cmocka_unit_test(lines_and_layouts_give_their_right_values),
        cmocka_unit_test(before_and_after_in_a_post_stay_apart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
