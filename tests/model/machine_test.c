#include <string.h>

#include "model/bundled.h"
#include "model/scenario/machine.h"
#include "tests/support/check.h"

#define LEVELS "levels: [{name: die, cores: 4, handoff: 5ns}, {name: system, cores: 16, handoff: 90ns}]"

static Error error;
static Machine machine;

static bool read_text(const char *text)
{
    Arena arena = {0};
    const Node *tree = machine_parse(&arena, "some/mine.yaml", text, strlen(text), &error);
    Evaluator *evaluator = evaluator_new(tree, NULL);
    bool done = tree && machine_read(tree, evaluator, &machine, &error);
    evaluator_free(evaluator);
    arena_free(&arena);
    return done;
}

static void only_levels_are_required(void **state)
{
    (void)state;
    require_ok(read_text(LEVELS), error);
    assert_string_equal(machine.name, "mine");
    assert_int_equal(machine_cpus(&machine), 16);
    assert_int_equal(machine.line_bytes, 64);
    assert_near(machine.smt_handoff, 5e-9, 0);
}

static void node_and_package_default_to_each_other(void **state)
{
    (void)state;
    static const struct {
        const char *text;
        uint32_t node, package;
    } cases[] = {
        {LEVELS, 4, 4},
        {LEVELS "\nnode: 8", 8, 8},
        {LEVELS "\nnode: 2\npackage: 8", 2, 8},
        {"levels: [{name: die, cores: 2, handoff: 0}, {name: package, cores: 6, handoff: 0}]", 6, 6},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        require_ok(read_text(cases[i].text), error);
        assert_int_equal(machine.node_cores, cases[i].node);
        assert_int_equal(machine.package_cores, cases[i].package);
    }
}

static void cycles_follow_the_clock_and_matrices_give_their_mean(void **state)
{
    (void)state;
    require_ok(
        read_text(
            "atomic: 8 cycles\nclock: 4GHz\nlevels:\n- {name: a, cores: 2, handoff: [[-, 1ns], [3ns, 0]]}\n"
            "- {name: b, cores: 4, handoff: {value: [[9ns, 10ns], [30ns, 9ns]], origin: timed}}"),
        error);
    assert_near(machine.atomic, 2e-9, 1e-12);
    assert_near(machine.levels[1].handoff, 20e-9, 1e-12);
    assert_near(machine.matrix[machine.levels[0].first_cell + 2], 3e-9, 0);
    assert_near(machine.matrix[machine.levels[1].first_cell + 2], 30e-9, 0);
}

static void a_machine_may_extend_another(void **state)
{
    (void)state;
    require_ok(read_text("extends: graviton2\nkeep: 0.125"), error);
    assert_string_equal(machine.name, "mine");
    assert_int_equal(machine_cpus(&machine), 64);
    assert_near(machine.keep, 0.125, 0);
}

static void senseless_machines_are_named(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"smt: 2", "a machine needs `levels`"},
        {"levels: [{name: a, cores: 4, handoff: 0}, {name: b, cores: 6, handoff: 0}]", "do not nest"},
        {"levels: [{name: a, cores: 8, handoff: 0}, {name: b, cores: 4, handoff: 0}]", "do not nest"},
        {"levels: [{name: a, cores: 4, handoff: 0}, {name: a, cores: 8, handoff: 0}]",
         "two levels are named"},
        {"levels: [{name: cpu, cores: 4, handoff: 0}]", "already a scope"},
        {"levels: [{name: a, cores: 4096, handoff: 0}]\nsmt: 2", "limit of 4096 CPUs"},
        {"levels: [{name: a, cores: 3, handoff: [[0, 1ns], [1ns, 0]]}]", "the matrix has 2 rows"},
        {"levels: [{name: a, cores: 2, handoff: [[0, 1ns], [1ns]]}]", "needs 2 hand-offs"},
        {"levels: [{name: a, cores: 2, handoff: 50}]", "no unit"},
        {"levels: [{name: a, cores: 2, handof: 50ns}]", "did you mean \"handoff\""},
        {LEVELS "\nline: 48B", "power of two"},
        {LEVELS "\nnode: 5", "does not divide"},
        {LEVELS "\nkeep: {between: [0.1, 2]}", "keep is 2, and must be from 0 to 1"},
        {LEVELS "\nclock: 0", "clock is 0Hz"},
        {LEVELS "\nhotline: 2\nnovel: 1", "version 2 is newer"},
        {"requests: {}", "a scenario, not a machine"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_false(read_text(cases[i][0]));
        assert_contains(error.message, cases[i][1]);
    }
}

static void bundled_files_are_found_by_name_and_kind(void **state)
{
    (void)state;
    const Bundled *file = bundled_find("graviton2", BUNDLED_LISTED);
    require(file);
    assert_string_equal(bundled_kind_name(file->kind), "machine");
    assert_int_equal(strlen(file->bytes), file->length);
    assert_null(bundled_find("graviton2", BUNDLED_SCENARIOS));
    Arena arena = {0};
    assert_contains(bundled_description(file, &arena), "Graviton2");
    assert_null(machine_load(&arena, "gravitno2", &error));
    assert_contains(error.message, "did you mean \"graviton2\"");
    arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_levels_are_required),
        cmocka_unit_test(node_and_package_default_to_each_other),
        cmocka_unit_test(cycles_follow_the_clock_and_matrices_give_their_mean),
        cmocka_unit_test(a_machine_may_extend_another),
        cmocka_unit_test(senseless_machines_are_named),
        cmocka_unit_test(bundled_files_are_found_by_name_and_kind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
