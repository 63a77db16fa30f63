/* Machines made from what was measured elsewhere. */
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "infer/machines/clusters.h"
#include "infer/machines/machine_from.h"
#include "infer/machines/machine_tree.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"

#define SAMPLE(name) "tests/calibrate/samples/" name
#define FILES(...)                                                                                           \
    (const char *const[])                                                                                    \
    {                                                                                                        \
        __VA_ARGS__, NULL                                                                                    \
    }

static Arena arena;
static Machine machine;
static MadeMachine made;
static char samples[PATH_MAX]; /* for tests that leave the source folder */

static int free_arena(void **state)
{
    (void)state;
    arena_free(&arena);
    return 0;
}

static bool try_making(const char *const *paths, const char *base, Error *error)
{
    MachineSources sources = {paths, 0, base, {.jobs = 1, .effort = 0.2}};
    while (paths[sources.path_count])
        sources.path_count++;
    return machine_from_files(&arena, &sources, &made, NULL, error) &&
           machine_tree_read(made.tree, &machine, error);
}

static void make(const char *const *paths, const char *base)
{
    Error error;
    require_ok(try_making(paths, base, &error), error);
}

static const char *origin_of(const char *figure)
{
    const char *origin = node_get_text(node_get(made.tree, figure), "origin");
    require(origin);
    return origin;
}

static const char *origin_of_level(size_t level)
{
    return node_get_text(node_get(node_get(made.tree, "levels")->items[level], "handoff"), "origin");
}

static void a_matrix_gives_siblings_and_levels_and_the_rest_is_assumed(void **state)
{
    (void)state;
    make(FILES(SAMPLE("latency.csv")), NULL);
    assert_string_equal(node_get_text(made.tree, "extends"), "any-machine");
    assert_int_equal(machine.smt, 2);
    assert_int_equal(machine.level_count, 2);
    assert_int_equal(machine.levels[0].cores, 4);
    assert_near(machine.smt_handoff, 8e-9, 0.05);
    assert_near(machine.levels[0].handoff, 50e-9, 0.05);
    assert_near(machine.levels[1].handoff, 120e-9, 0.05);
    assert_string_equal(origin_of_level(1), "timed");
    for (size_t i = 0; i < machine_parameter_count; i++)
        if (strcmp(machine_parameters[i].name, "smt_handoff") != 0)
            assert_string_equal(origin_of(machine_parameters[i].name), "assumed");
}

static void files_complete_one_another_in_any_order(void **state)
{
    (void)state;
    make(FILES(SAMPLE("numactl.txt"), SAMPLE("latency.csv"), SAMPLE("lscpu.txt"), SAMPLE("perf-stat.txt")),
         NULL);
    assert_string_equal(machine.levels[0].name, "package");
    assert_int_equal(machine.node_cores, 4);
    assert_near(machine.levels[1].handoff, 120e-9, 0.05);
    assert_near(machine.clock, 2.8e9, 1e-9);
    assert_string_equal(origin_of("clock"), "counted");
}

static void a_topology_alone_has_assumed_handoffs_that_grow_outwards(void **state)
{
    (void)state;
    make(FILES(SAMPLE("hwloc.xml")), NULL);
    assert_int_equal(machine_cpus(&machine), 16);
    assert_int_equal(machine.level_count, 3);
    for (size_t i = 0; i < 3; i++) {
        assert_string_equal(origin_of_level(i), "assumed");
        assert_true(i == 0 || machine.levels[i].handoff > machine.levels[i - 1].handoff);
    }
}

static void a_base_lends_its_figures_to_another_topology(void **state)
{
    (void)state;
    make(FILES(SAMPLE("perf-stat.txt")), "xeon-8176");
    Machine base = machine;
    assert_int_equal(machine_cpus(&base), 448);
    make(FILES(SAMPLE("lscpu.txt")), "xeon-8176");
    assert_int_equal(machine_cpus(&machine), 16);
    assert_near(machine.levels[1].handoff, base.levels[1].handoff, 1e-3);
    assert_near(machine.keep, base.keep, 0);
    assert_string_equal(origin_of_level(1), "assumed");
}

static void make_from_lscpu(const char *model, unsigned sockets, unsigned cores, const char *other_sample)
{
    const char *text =
        arena_format(&arena,
                     "CPU(s): %u\nModel name: %s\nThread(s) per core: 2\nCore(s) per socket: %u\n"
                     "Socket(s): %u\n",
                     2 * sockets * cores, model, cores, sockets);
    scratch_write("lscpu.txt", text);
    make(FILES("lscpu.txt", other_sample ? arena_format(&arena, "%s/%s", samples, other_sample) : NULL),
         NULL);
}

static void a_named_processor_lends_its_dies_and_ranges(void **state)
{
    (void)state;
    make_from_lscpu("AMD EPYC 9454 48-Core Processor", 2, 48, NULL);
    assert_string_equal(node_get_text(made.tree, "extends"), "genoa");
    assert_int_equal(machine.level_count, 3);
    assert_int_equal(machine.levels[0].cores, 6);
    /* KCORES measured these on that model; the ranges come from another. */
    const double measured[] = {26.5e-9, 103.4e-9, 197.6e-9};
    for (size_t i = 0; i < COUNT_OF(measured); i++) {
        assert_near(machine.levels[i].handoff, measured[i], 0.05);
        assert_non_null(node_get(node_get(node_get(made.tree, "levels")->items[i], "handoff"), "between"));
    }
    assert_string_equal(origin_of("smt_handoff"), "assumed");
    make_from_lscpu("Intel(R) Xeon(R) Platinum 8180 CPU @ 2.50GHz", 8, 28, NULL);
    assert_string_equal(machine.levels[1].name, "chassis");
    /* A virtual machine that shows each core as a socket. */
    make_from_lscpu("Intel(R) Xeon(R) Gold 6338 CPU @ 2.00GHz", 8, 1, NULL);
    assert_int_equal(machine_cpus(&machine), 16);
}

static void what_was_measured_wins_over_the_generation(void **state)
{
    (void)state;
    static const char model[] = "Intel(R) Xeon(R) Gold 6338 CPU @ 2.00GHz";
    make_from_lscpu(model, 2, 4, "latency.csv");
    assert_string_equal(node_get_text(made.tree, "extends"), "ice-lake");
    assert_string_equal(origin_of_level(1), "timed");
    /* The rated clock leaves the generation's speed as it is, and a counted one changes it. */
    assert_near(machine.clock, 2e9, 0);
    double speed = machine.clock * machine.work_per_cycle;
    make_from_lscpu(model, 2, 4, "perf-stat.txt");
    assert_near(machine.clock * machine.work_per_cycle, speed * 2.8 / 3.4, 1e-3);
}

static void curves_fit_what_they_can_tell(void **state)
{
    (void)state;
    make(FILES(SAMPLE("latency.csv"), SAMPLE("curves.csv")), NULL);
    assert_string_equal(origin_of("atomic"), "fitted");
    assert_near(machine.atomic, 5e-9, 0.15);
    assert_string_equal(origin_of("wake"), "assumed");
    assert_int_equal(made.point_count, 4);
}

static void files_of_two_machines_are_refused(void **state)
{
    (void)state;
    static const char *const texts[] = {"CPU(s): 6\nThread(s) per core: 1\n", ",\n30,\n",
                                        "node 0 cpus: 0 1\n"};
    for (size_t other = 1; other < COUNT_OF(texts); other++) {
        EvidenceFile first, second;
        Error error;
        require_ok(evidence_parse("a", texts[0], strlen(texts[0]), &first, NULL, &error), error);
        require_ok(evidence_parse("b", texts[other], strlen(texts[other]), &second, NULL, &error), error);
        const Evidence *tables[] = {evidence_main(&first), evidence_main(&second)};
        assert_null(machine_from_evidence(&arena, tables, 2, NULL, NULL, &error));
        assert_contains(error.message, "give files of one machine");
        evidence_free(&first);
        evidence_free(&second);
    }
}

enum { SIDE = 48, GROUP = 6, GROUPS = SIDE / GROUP };

/* Rows are dealt over the groups in turn, one pair in a hundred is far off, and all are noisy. */
static Clusters cluster_noisy(double (*between)(size_t, size_t))
{
    double *cells = ARENA_NEW(&arena, double, (size_t)SIDE *SIDE);
    for (size_t row = 0; row < SIDE; row++)
        for (size_t column = 0; column < row; column++) {
            uint64_t key = hash_mix(row, column);
            double value = row % GROUPS == column % GROUPS ? 30 : between(row % GROUPS, column % GROUPS);
            value *= key % 100 == 0 ? (key & 256 ? 4 : 0.25) : 0.95 + 0.1 * hash_fraction(key);
            cells[row * SIDE + column] = cells[column * SIDE + row] = value;
        }
    return clusters_find(&arena, cells, SIDE);
}

static double in_two_halves(size_t from, size_t to)
{
    return from / 4 == to / 4 ? 100 : 200;
}

static double on_a_ring(size_t from, size_t to)
{
    return (from + 1) % GROUPS == to || (to + 1) % GROUPS == from ? 100 : 200;
}

static void stray_pairs_neither_join_nor_split_groups(void **state)
{
    (void)state;
    Clusters clusters = cluster_noisy(in_two_halves);
    assert_int_equal(clusters.count, 3);
    assert_int_equal(clusters.levels[0].size, GROUP);
    assert_int_equal(clusters.levels[1].size, SIDE / 2);
    assert_near(clusters.levels[1].distance, 100, 0.02);
    assert_null(clusters.matrix);
}

static void groups_on_a_ring_get_a_matrix(void **state)
{
    (void)state;
    Clusters clusters = cluster_noisy(on_a_ring);
    assert_int_equal(clusters.count, 2);
    require(clusters.side == GROUPS);
    assert_near(clusters.matrix[1], 100, 0.03);
    assert_near(clusters.matrix[2], 200, 0.03);
    assert_between(clusters.misfit, 0, 0.03);
}

static const char *reference_file(const char *name)
{
    const char *reference = getenv("HOTLINE_REFERENCE");
    if (!reference)
        skip();
    return arena_format(&arena, "%s/data/machines/%s", reference, name);
}

static void published_matrices_give_their_known_levels(void **state)
{
    (void)state;
    static const struct {
        const char *file;
        double siblings;
        struct {
            uint32_t cores;
            double nanoseconds;
        } levels[4];
    } known[] = {
        {"latency/graviton2.csv", 0, {{64, 47.2}}},
        {"latency/graviton3.csv", 0, {{64, 46.4}}},
        {"latency/kunpeng-920.csv", 0, {{32, 35.6}, {64, 80.5}}},
        {"latency/epyc-7773x.csv", 10.1, {{8, 26.1}, {64, 116.6}}},
        {"latency/epyc-9654-2s.csv", 0, {{8, 27.1}, {96, 99.3}, {192, 191.6}}},
        {"latency/xeon-8375c-2s.csv", 8.0, {{32, 51.3}, {64, 107.8}}},
        {"latency/xeon-8275cl-2s.csv", 7.6, {{24, 46.6}, {48, 134.1}}},
    };
    for (size_t i = 0; i < COUNT_OF(known); i++) {
        make(FILES(reference_file(known[i].file)), NULL);
        assert_int_equal(machine.smt, known[i].siblings > 0 ? 2 : 1);
        if (machine.smt > 1)
            assert_near(machine.smt_handoff, known[i].siblings * 1e-9, 0.01);
        assert_int_equal(known[i].levels[machine.level_count].cores, 0);
        for (size_t level = 0; level < machine.level_count; level++) {
            assert_int_equal(machine.levels[level].cores, known[i].levels[level].cores);
            assert_near(machine.levels[level].handoff, known[i].levels[level].nanoseconds * 1e-9, 0.01);
        }
    }
}

static void real_topologies_give_their_cpus_packages_and_nodes(void **state)
{
    (void)state;
    static const struct {
        const char *file;
        uint32_t cpus, package_cores, node_cores;
    } known[] = {{"hwloc/16ia64-8n2s.xml", 16, 1, 2},
                 {"hwloc/256ia64-64n2s2c.xml", 256, 2, 4},
                 {"hwloc/128arm-2pa2n8cluster4co.xml", 128, 64, 32},
                 {"hwloc/192em64t-24n8c2t.xml", 384, 8, 8}};
    for (size_t i = 0; i < COUNT_OF(known); i++) {
        make(FILES(reference_file(known[i].file)), NULL);
        assert_int_equal(machine_cpus(&machine), known[i].cpus);
        assert_int_equal(machine.package_cores, known[i].package_cores);
        assert_int_equal(machine.node_cores, known[i].node_cores);
        assert_true(machine.level_count > 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_matrix_gives_siblings_and_levels_and_the_rest_is_assumed),
        cmocka_unit_test(files_complete_one_another_in_any_order),
        cmocka_unit_test(a_topology_alone_has_assumed_handoffs_that_grow_outwards),
        cmocka_unit_test(a_base_lends_its_figures_to_another_topology),
        scratch_test(a_named_processor_lends_its_dies_and_ranges),
        scratch_test(what_was_measured_wins_over_the_generation),
        cmocka_unit_test(curves_fit_what_they_can_tell),
        cmocka_unit_test(files_of_two_machines_are_refused),
        cmocka_unit_test(stray_pairs_neither_join_nor_split_groups),
        cmocka_unit_test(groups_on_a_ring_get_a_matrix),
        cmocka_unit_test(published_matrices_give_their_known_levels),
        cmocka_unit_test(real_topologies_give_their_cpus_packages_and_nodes),
    };
    if (!realpath(SAMPLE(""), samples))
        return 1;
    return cmocka_run_group_tests(tests, NULL, free_arena);
}
