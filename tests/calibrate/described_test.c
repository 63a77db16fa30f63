/* Machines made from what a mail says of them. */
#include <string.h>

#include "infer/machines/described.h"
#include "tests/support/check.h"

static Arena arena;
static Error error;
static DescribedMachine made;
static const Machine *const machine = &made.machine;
static const char *assumed;

static int free_arena(void **state)
{
    (void)state;
    arena_free(&arena);
    return 0;
}

static bool try_describing(MachineDescription given)
{
    Notes notes = {0};
    bool done = machine_described(&arena, &given, &made, &notes, &error);
    assumed = "";
    for (size_t i = 0; i < notes.count; i++)
        assumed = arena_format(&arena, "%s%s\n", assumed, notes.lines[i]);
    notes_free(&notes);
    return done;
}

static void describe(const char *model, uint32_t sockets, uint32_t cores, uint32_t threads)
{
    require_ok(try_describing((MachineDescription){model, sockets, cores, threads}), error);
}

static const Node *handoff_of(size_t level)
{
    return node_get(node_get(made.tree, "levels")->items[level], "handoff");
}

static void missing_counts_follow_from_the_others_and_the_model(void **state)
{
    (void)state;
    static const struct {
        MachineDescription given;
        uint32_t socket_cores, cpus, smt;
    } cases[] = {
        {{"Ice Lake", 2, 48, 96}, 24, 96, 2},
        {{.model = "Sapphire Rapids"}, 56, 224, 2},
        {{"Xeon 6740E", 2, 192, 192}, 96, 192, 1},
        {{"Xeon E5-2695 v2", .cores = 24}, 12, 48, 2},
        {{"Xeon E7-4820 v3", 4, 40, 80}, 10, 80, 2},
        {{"Xeon Platinum 8380H", 4, 112, 224}, 28, 224, 2},
        {{.model = "Xeon Gold 6138"}, 20, 80, 2},
        {{"xeon-8468", 2, 96, 96}, 48, 96, 1},
        {{"Xeon Gold 6252", .threads = 192}, 24, 192, 2},
        {{"Xeon Gold 6252", 2, .threads = 48}, 24, 48, 1},
        {{"Xeon Gold 6252", .sockets = 1}, 24, 48, 2},
        {{"Skylake", .cores = 16}, 16, 32, 2},
        {{"Skylake", .cores = 112}, 28, 224, 2},
        {{.model = "AMD EPYC 7V12 48-Core Processor"}, 48, 192, 2},
        {{.model = "Graviton3"}, 64, 64, 1},
        {{"Graviton4", .threads = 7}, 7, 7, 1},
        {{NULL, 2, .threads = 480}, 120, 480, 2},
        {{.threads = 384}, 96, 384, 2},
        {{.threads = 1}, 1, 1, 1},
        {{0}, 32, 128, 2},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        require_ok(try_describing(cases[i].given), error);
        assert_int_equal(machine->package_cores, cases[i].socket_cores);
        assert_int_equal(machine_cpus(machine), cases[i].cpus);
        assert_int_equal(machine->smt, cases[i].smt);
    }
}

static void each_guess_is_stated_and_nothing_else(void **state)
{
    (void)state;
    describe("Sapphire Rapids", 0, 0, 0);
    assert_contains(assumed, "typical one: 2 sockets of 56 cores");
    assert_contains(assumed, "Each core has 2 threads");
    describe("Frobnitz 9", 2, 8, 8);
    assert_contains(assumed, "\"Frobnitz 9\" is no processor that hotline knows");
    describe("Xeon Gold 6242", 2, 32, 64);
    assert_string_equal(assumed, "");
}

static void more_sockets_than_the_model_allows_are_numa_nodes(void **state)
{
    (void)state;
    describe("Xeon Platinum 8592+", 4, 128, 256);
    assert_int_equal(machine->package_cores, 64);
    assert_int_equal(machine->node_cores, 32);
    assert_contains(assumed, "the 4 given are NUMA nodes, in 2 sockets");
    describe("Xeon 6972P", 3, 96, 192);
    assert_int_equal(machine->package_cores, 96);
    assert_int_equal(machine->node_cores, 32);
    describe("Kunpeng 920", 8, 256, 256);
    assert_int_equal(machine->node_cores, 32);
}

static void only_the_measured_model_keeps_published_handoffs(void **state)
{
    (void)state;
    describe("Intel(R) Xeon(R) CPU E5-2680 v4 @ 2.40GHz", 0, 0, 0);
    assert_string_equal(node_get_text(handoff_of(1), "origin"), "published");
    assert_near(machine->levels[1].handoff, 127.5e-9, 1e-9);
    describe("Xeon Platinum 8176", 8, 0, 0);
    assert_near(machine->levels[1].handoff, 145e-9, 1e-9);
    assert_near(machine->levels[2].handoff, 330e-9, 1e-9);
    describe("Xeon Platinum 8176", 16, 0, 0);
    assert_string_equal(node_get_text(handoff_of(2), "origin"), "assumed");
    describe("Xeon E5-2630 v4", 0, 0, 0);
    assert_string_equal(node_get_text(handoff_of(0), "origin"), "assumed");
    /* KCORES measured 39.2 ns on this one. */
    assert_string_equal(node_get(handoff_of(0), "between")->items[0]->text, "39ns");
    assert_string_equal(node_get_text(made.tree, "extends"), "xeon-e5-2680v4");
}

static void large_machines_have_slower_links(void **state)
{
    (void)state;
    describe("Skylake", 2, 56, 112);
    double two = machine->levels[1].handoff;
    describe("Skylake", 4, 112, 224);
    assert_int_equal(machine->level_count, 2);
    assert_true(machine->levels[1].handoff > two);
    describe("Skylake", 8, 224, 448);
    assert_int_equal(machine->level_count, 3);
    assert_int_equal(machine->levels[1].cores, 112);
    assert_true(machine->levels[2].handoff > 1.5 * two);
    describe("EPYC 7773X", 2, 0, 0);
    assert_true(machine->levels[2].handoff > machine->levels[1].handoff);
}

static void dies_divide_the_socket(void **state)
{
    (void)state;
    describe("EPYC 9454", 0, 0, 0);
    assert_int_equal(machine->levels[0].cores, 6);
    describe("Rome", 1, 64, 128);
    assert_int_equal(machine->levels[0].cores, 4);
    describe("Genoa", 1, 8, 16);
    assert_int_equal(machine->level_count, 1);
    assert_near(machine->levels[0].handoff, 27.1e-9, 0.01);
}

static void counts_that_contradict_are_refused(void **state)
{
    (void)state;
    static const struct {
        MachineDescription given;
        const char *message;
    } cases[] = {
        {{NULL, 2, 48, 24}, "48 cores cannot have 24 threads"},
        {{NULL, 2, 2, 96}, "2 cores cannot have 96 threads"},
        {{NULL, 4, 18, 36}, "18 cores do not divide among 4 sockets"},
        {{NULL, 4, .threads = 2}, "2 threads do not divide among 4 sockets"},
        {{NULL, .threads = UINT32_MAX}, "limit of 4096 CPUs"},
        {{.sockets = 512}, "above the limit of 4096"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_false(try_describing(cases[i].given));
        assert_contains(error.message, cases[i].message);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(missing_counts_follow_from_the_others_and_the_model),
        cmocka_unit_test(each_guess_is_stated_and_nothing_else),
        cmocka_unit_test(more_sockets_than_the_model_allows_are_numa_nodes),
        cmocka_unit_test(only_the_measured_model_keeps_published_handoffs),
        cmocka_unit_test(large_machines_have_slower_links),
        cmocka_unit_test(dies_divide_the_socket),
        cmocka_unit_test(counts_that_contradict_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, free_arena);
}
