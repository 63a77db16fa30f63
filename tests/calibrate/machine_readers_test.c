/* The readers of topologies, latencies, counts and curves. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "evidence/readers/evidence.h"
#include "tests/support/check.h"

static EvidenceFile file;

static int forget_file(void **state)
{
    (void)state;
    evidence_free(&file);
    return 0;
}

static const Evidence *load_from(const char *folder, const char *name)
{
    char path[1024];
    Error error;
    evidence_free(&file);
    snprintf(path, sizeof path, "%s/%s", folder, name);
    require_ok(evidence_load(path, &file, NULL, &error), error);
    return evidence_main(&file);
}

static const Evidence *sample(const char *name)
{
    return load_from("tests/calibrate/samples", name);
}

static const Evidence *parse(const char *text)
{
    Error error;
    evidence_free(&file);
    require_ok(evidence_parse("in", text, strlen(text), &file, NULL, &error), error);
    return evidence_main(&file);
}

static void lscpu_gives_sockets_siblings_nodes_and_the_rated_clock(void **state)
{
    (void)state;
    const Evidence *table = sample("lscpu.txt");
    assert_int_equal(table->cpus, 16);
    assert_int_equal(table->topology->smt, 2);
    assert_int_equal(table->topology->package_cores, 4);
    assert_near(evidence_metric(table, "first_node_cpus"), 8, 0);
    assert_near(table->clock.value, 2.3e9, 1e-9);
}

static void lscpu_counts_only_the_cpus_that_are_on_line(void **state)
{
    (void)state;
    assert_int_equal(
        parse("CPU(s): 8\nOn-line CPU(s) list: 0-6:2\nThread(s) per core: 1\nSocket(s): 1\n")->cpus, 4);
}

static void numactl_joins_wrapped_lists_and_leaves_out_nodes_of_memory_alone(void **state)
{
    (void)state;
    const Evidence *table = sample("numactl.txt");
    assert_int_equal(table->cpus, 16);
    assert_int_equal(table->topology->node_count, 2);
    assert_near(evidence_metric(table, "largest_distance"), 21, 0);
}

static void hwloc_gives_each_grouping_of_cores(void **state)
{
    (void)state;
    const Topology *topology = sample("hwloc.xml")->topology;
    assert_int_equal(topology->cpus, 16);
    assert_int_equal(topology->tier_count, 3);
    assert_string_equal(topology->tiers[0].name, "cache");
    assert_int_equal(topology->tiers[0].cores, 2);
    assert_string_equal(topology->tiers[1].name, "package");
    assert_int_equal(topology->line_bytes, 64);
}

static void perf_stat_gives_the_clock_from_cycles_and_cpu_time(void **state)
{
    (void)state;
    const Evidence *table = sample("perf-stat.txt");
    assert_near(table->clock.value, 2.8e9, 1e-9);
    assert_int_equal(table->clock.origin, ORIGIN_COUNTED);
    assert_near(evidence_metric(table, "cycles running"), 0.75, 1e-9);
    assert_true(isnan(evidence_metric(table, "stalled-cycles-backend")));
    table = sample("perf-stat.csv");
    assert_near(evidence_metric(table, "cycles"), 6.2e9, 0);
    assert_near(table->clock.value, 3.1e9, 1e-9);
}

static void a_system_wide_count_gives_no_clock_since_idle_cpus_have_no_cycles(void **state)
{
    (void)state;
    assert_int_equal(parse("Performance counter stats for 'system wide':\n 4000.00 msec cpu-clock\n"
                           " 4000000000 cycles\n 1.0 seconds time elapsed\n")
                         ->clock.origin,
                     ORIGIN_NONE);
}

static void papi_sums_outer_regions_and_does_not_take_the_time_stamp_for_cycles(void **state)
{
    (void)state;
    const Evidence *table = sample("papi.json");
    assert_near(evidence_metric(table, "PAPI_TOT_CYC"), 2.7e6, 0);
    assert_near(table->clock.value, 2.7e9, 1e-9);
}

static void a_matrix_reads_alike_in_each_of_its_forms(void **state)
{
    (void)state;
    static const char *const forms[] = {
        ",,,\n10,,,\n20,30.5,,\n40,50,60,\n",
        "10\n20,30.5\n40,50,60\n",
        ",,,\n10,,,\n\n20,30.5,,\n,,,\n40,50,60,\n",
        "\t\t\t\n10\t\t\t\n20\t30.5\t\t\n40\t50\t60\t\n",
        ";;;\n10;;;\n20;30,5;;\n40;50;60;\n",
        ",10,20,40\n,,30.5,50\n,,,60\n,,,\n",
        "0 9 20 40\n11 0 30.5 50\n20 30.5 0 60\n40 50 60 0\n",
        "cpu,0,1,2,3\n0,,,,\n1,10,,,\n2,20,3.05e1,,\n3,40,50,60,\n",
        "Latency, one way:\n\n     0   1   2   3\n 0\n 1  10±1\n 2  20±0  30.5±2\n 3  40±1  50±1  60±1\n",
    };
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        const Evidence *table = parse(forms[i]);
        assert_int_equal(table->cpus, 4);
        assert_near(table->latencies[1], 10e-9, 1e-9);
        assert_near(table->latencies[1 * 4 + 2], 30.5e-9, 1e-9);
        assert_near(table->latencies[3 * 4 + 2], 60e-9, 1e-9);
    }
}

static void curves_take_their_columns_in_any_order(void **state)
{
    (void)state;
    const Evidence *table =
        parse("Throughput;note;CPUs;Scenario\n1,5e6;first;2;\"a;b.yaml\"\n;;;\n2M;;4;rpc\n");
    assert_int_equal(table->point_count, 2);
    assert_string_equal(table->points[0].scenario, "a;b.yaml");
    assert_near(table->points[0].throughput, 1.5e6, 1e-12);
    assert_near(table->points[1].throughput, 2e6, 1e-12);
}

static void faults_are_named_with_their_place(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {",,\n10,,\n", "in:3: expected the row of CPU 2"},
        {",,\n10,,\n20,,\n", "no latency between CPUs 1 and 2"},
        {",,\n10,,\n20,fast,\n", "in:3:4: \"fast\" is no latency"},
        {",,\n10,,\n20,-3,\n", "is no latency"},
        {",,\n10,,\n20,3e-8,\n", "give nanoseconds"},
        {"CPU(s): 5000\nThread(s) per core: 1\n", "the limit on CPUs"},
        {"CPU(s): 4\nThread(s) per core: 1\nNUMA node0 CPU(s): 3-0\n", "in:3: expected a list"},
        {"available: 2 nodes (0-1)\nnode 0 cpus: 0 1\n", "cut short"},
        {"node 0 cpus: 0\nnode 1 cpus: 1\nnode distances:\nnode 0 1\n0: 10 20\n", "cut short"},
        {"<topology version=\"2.0\">\n<object type=\"Machine\" os_index=\"0\" cpuset=\"0x1\" "
         "nodeset=\"0x1\">\n"
         "<object type=\"NUMANode\" os_index=\"0\" cpuset=\"0x1\" nodeset=\"0x1\"/>\n"
         "<object type=\"PU\" os_index=\"0\" cpuset=\"0x1\" nodeset=\"0x1\"/>\n</object>\n</topology>\n",
         "hwloc cannot load"},
        {"<topology version=\"9.0\">\n</topology>\n", "XML format 9"},
        {"<topology version=\"2.0\">\n<object>\n", "never closed"},
        {"{\"papi_version\":\"7\",\n\"threads\":{", "malformed"},
        {"{\"papi_version\":\"7\",\"threads\":{}}", "no region"},
        {"Performance counter stats for 'x':\n <not supported> cycles\n", "counted no event"},
        {"5,,cycles,9,n/a,,\n7,,cycles,9,100.00,,\n", "in:1: expected perf stat's count"},
        {"benchmark,cpus,throughput\na,1,5\n", "need the columns"},
        {"scenario,cpus,throughput\na,1.5,5\n", "in:2: cpus must be a whole number"},
        {"scenario,cpus,throughput\na,1,0\n", "above 0"},
        {"scenario,cpus,throughput\na,1,5,000\n", "more cells than the header"},
        {"scenario;cpus;throughput\na;1;1,250\n", "decimals or thousands"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Error error;
        EvidenceFile unread;
        assert_false(evidence_parse("in", cases[i][0], strlen(cases[i][0]), &unread, NULL, &error));
        assert_int_equal(error.kind, ERROR_INPUT);
        assert_contains(error.message, cases[i][1]);
    }
}

static void real_output_gives_the_values_known_of_it(void **state)
{
    (void)state;
    static const struct {
        const char *file;
        uint32_t cpus;
        SeenMetric figures[4];
    } known[] = {
        {"lscpu/arm_a64fx_clusters.txt",
         48,
         {{"threads_per_core", 1}, {"nodes", 4}, {"first_node_cpus", 12}}},
        {"lscpu/arm_grace_indented_head.txt", 72, {{"threads_per_core", 1}, {"sockets", 1}}},
        {"lscpu/arm_phytium2500_16nodes.txt", 128, {{"sockets", 2}, {"nodes", 16}, {"first_node_cpus", 8}}},
        {"lscpu/x86_448cpu_8socket.txt",
         448,
         {{"threads_per_core", 2}, {"sockets", 8}, {"nodes", 8}, {"first_node_cpus", 56}}},
        {"lscpu/x86_4socket_stride_ranges.txt",
         64,
         {{"threads_per_core", 2}, {"sockets", 4}, {"nodes", 3}, {"first_node_cpus", 32}}},
        {"numactl/arm_128_wrapped.txt", 128, {{"nodes", 4}, {"largest_distance", 24}}},
        {"numactl/x86_104_numa_off.txt", 104, {{"nodes", 1}, {"largest_distance", 10}}},
        {"numactl/x86_2node_nfs_host.txt", 16, {{"nodes", 2}, {"largest_distance", 20}}},
        {"papi_hl/older_layout_arrays.json",
         0,
         {{"region_records", 2}, {"cycles", 295592}, {"PAPI_TLB_DM", 247}}},
        {"papi_hl/v7_many_regions.json",
         0,
         {{"region_records", 20}, {"cycles", 2311854558}, {"PAPI_L2_DCM", 37384545}}},
        {"papi_hl/v7_one_region.json",
         0,
         {{"region_records", 1}, {"cycles", 465765300}, {"PAPI_TOT_CYC", 659317067}}},
        {"perf_stat/csv_old_no_unit.txt",
         0,
         {{"cycles", 2707404}, {"cycles running", 0.4323}, {"instructions", 2967037}}},
        {"perf_stat/csv_per_socket.txt",
         0,
         {{"cycles", 189544}, {"cycles running", 0.67}, {"instructions", 95578}}},
        {"perf_stat/text_hybrid.txt",
         0,
         {{"cpu_core/cycles/", 53805621962}, {"cpu_core/instructions/", 37782271451}}},
        {"perf_stat/text_kunpeng920_multiplexed.txt",
         0,
         {{"cpu-cycles", 63865354560}, {"instructions", 117790453518}}},
    };
    const char *reference = getenv("HOTLINE_REFERENCE");
    if (!reference)
        skip();
    char folder[512];
    snprintf(folder, sizeof folder, "%s/data/tool-output", reference);
    for (size_t i = 0; i < COUNT_OF(known); i++) {
        const Evidence *table = load_from(folder, known[i].file);
        assert_int_equal(file.count, 1);
        assert_int_equal(strncmp(table->kind, known[i].file, strlen(table->kind)), 0);
        assert_int_equal(table->cpus, known[i].cpus);
        for (size_t f = 0; f < COUNT_OF(known[i].figures) && known[i].figures[f].name; f++)
            assert_near(evidence_metric(table, known[i].figures[f].name), known[i].figures[f].value, 1e-12);
    }
    assert_near(load_from(folder, "perf_stat/text_hybrid.txt")->seconds, 10.397060010, 1e-12);
    assert_true(isnan(evidence_metric(load_from(folder, "lscpu/arm_a64fx_clusters.txt"), "sockets")));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lscpu_gives_sockets_siblings_nodes_and_the_rated_clock),
        cmocka_unit_test(lscpu_counts_only_the_cpus_that_are_on_line),
        cmocka_unit_test(numactl_joins_wrapped_lists_and_leaves_out_nodes_of_memory_alone),
        cmocka_unit_test(hwloc_gives_each_grouping_of_cores),
        cmocka_unit_test(perf_stat_gives_the_clock_from_cycles_and_cpu_time),
        cmocka_unit_test(a_system_wide_count_gives_no_clock_since_idle_cpus_have_no_cycles),
        cmocka_unit_test(papi_sums_outer_regions_and_does_not_take_the_time_stamp_for_cycles),
        cmocka_unit_test(a_matrix_reads_alike_in_each_of_its_forms),
        cmocka_unit_test(curves_take_their_columns_in_any_order),
        cmocka_unit_test(faults_are_named_with_their_place),
        cmocka_unit_test(real_output_gives_the_values_known_of_it),
    };
    return cmocka_run_group_tests(tests, NULL, forget_file);
}
