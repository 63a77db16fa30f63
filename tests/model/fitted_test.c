#include "model/edits/change.h"
#include "tests/support/check.h"
#include "tests/support/compile.h"
#include "tests/support/scratch.h"
#include "tests/support/tree.h"

static Arena arena;
static Error error;

static Scenario *load_unfitted(void)
{
    scratch_write(
        "slow.yaml",
        "{clock: 1GHz, levels: [{name: all, cores: 4, handoff: {between: [10ns, 90ns]}}], " EXACT_FIGURES
        "}");
    scratch_write("fast.yaml", "extends: slow.yaml\nclock: 2GHz\nwork_per_cycle: 2");
    scratch_write("model.yaml", "machine: slow.yaml\n"
                                "parameters: {cost: {value: {between: [1us, 9us]}, source: a guess}}\n"
                                "data: {x: {}}\nlocks: {l: {}}\n"
                                "requests: {r: {do: [{compute: $cost}, {lock: l, do: [{read: x}, {compute: "
                                "{one_of: [1ns, 3ns]}}]}]}}\n"
                                "changes: {unlock: [{remove: l}]}\n"
                                "observed: {throughput: {between: [1, 2]}}\n");
    return tree_load("model.yaml", NULL);
}

static Scenario *load_fitted(Notes *notes)
{
    Scenario *scenario = load_unfitted();
    Unknown *unknowns;
    size_t count;
    require_ok(scenario_unknowns(scenario, &arena, &unknowns, &count, &error), error);
    require(count == 3);
    const char *const names[] = {unknowns[2].name, unknowns[0].name, unknowns[1].name};
    const Member members[] = {{names, (const double[]){1e-9, 20e-9, 8e-6}, 3},
                              {names, (const double[]){3e-9, 90e-9, 1e-6}, 3}};
    scenario_set_ensemble(scenario, unknowns, count, members, COUNT_OF(members));
    Scenario *fitted = tree_reload(scenario, "fitted.yaml", notes);
    scenario_free(scenario);
    return fitted;
}

/* The private work and the hand-off of the first member. */
static void assert_first_member(const Scenario *scenario, double work, double handoff)
{
    Member *members;
    size_t count;
    require_ok(scenario_ensemble(scenario, &arena, &members, &count, &error), error);
    require(count == 2);
    Program *program = program_compile(scenario, members, NULL, &error);
    require_ok(program, error);
    double total = 0;
    for (uint32_t i = 0; i < program->op_count; i++)
        total += program->ops[i].code == OP_COMPUTE ? program->ops[i].amount.mean : 0;
    assert_near(total, work, 1e-9);
    assert_near(program->machine.levels[0].handoff, handoff, 1e-9);
    program_free(program);
}

static void unknowns_are_named_in_the_order_of_the_file(void **state)
{
    (void)state;
    Scenario *scenario = load_unfitted();
    Unknown *unknowns;
    size_t count;
    require_ok(scenario_unknowns(scenario, &arena, &unknowns, &count, &error), error);
    scenario_free(scenario);
    require(count == 3);
    assert_string_equal(unknowns[0].name, "machine.levels.all.handoff");
    assert_string_equal(unknowns[1].name, "cost");
    assert_string_equal(unknowns[1].source, "a guess");
    assert_near(unknowns[1].high, 9e-6, 0);
    assert_string_equal(unknowns[2].name, "requests.r.do.1.do.1.compute");
    assert_int_equal(unknowns[2].choice_count, 2);
}

static void an_ensemble_survives_writing_and_edits(void **state)
{
    (void)state;
    Notes notes = {0};
    Scenario *scenario = load_fitted(&notes), *changed = change_apply(scenario, "unlock", NULL, &error);
    require_ok(changed, error);
    assert_int_equal(notes.count, 0);
    assert_first_member(scenario, 8.001e-6, 20e-9);
    assert_first_member(changed, 8.001e-6, 20e-9);
    scenario_free(changed);
    scenario_free(scenario);
}

static void a_changed_model_is_stale_and_keeps_its_new_prior(void **state)
{
    (void)state;
    scenario_free(load_fitted(NULL));
    Notes notes = {0};
    scratch_write("child.yaml", "extends: fitted.yaml\nparameters: {cost: {between: [2us, 8us]}}");
    Scenario *scenario = tree_load("child.yaml", &notes);
    require(notes.count == 1);
    assert_contains(notes.lines[0], "has changed since it was fitted");
    assert_first_member(scenario, 4.001e-6, 20e-9);
    notes_free(&notes);
    scenario_free(scenario);
}

static void moving_scales_the_work_and_leaves_the_old_machine_behind(void **state)
{
    (void)state;
    Notes notes = {0};
    Scenario *scenario = load_fitted(NULL);
    tree_set(scenario, "machine", "slow.yaml", &notes);
    assert_int_equal(notes.count, 0);
    tree_set(scenario, "machine", "graviton2", NULL);
    tree_set(scenario, "machine", "fast.yaml", &notes);
    require(notes.count == 1);
    assert_contains(notes.lines[0],
                    "moved from slow, where it was fitted, to fast: private work is scaled by 0.25");
    assert_string_equal(scenario->moved_from, "slow");
    assert_first_member(scenario, 8.001e-6 / 4, 30e-9);

    tree_set(scenario, "machine", "slow.yaml", NULL);
    assert_null(scenario->moved_from);
    assert_first_member(scenario, 8.001e-6, 20e-9);
    notes_free(&notes);
    scenario_free(scenario);
}

static void a_file_that_names_another_machine_is_moved_too(void **state)
{
    (void)state;
    scenario_free(load_fitted(NULL));
    scratch_write("child.yaml", "extends: fitted.yaml\nmachine: fast.yaml");
    Scenario *scenario = tree_load("child.yaml", NULL);
    assert_first_member(scenario, 8.001e-6 / 4, 30e-9);
    scenario_free(scenario);
}

static void the_users_own_scale_wins_in_either_order(void **state)
{
    (void)state;
    static const char *const sets[][2] = {{"work_scale", "2"}, {"machine", "fast.yaml"}};
    for (size_t first = 0; first < 2; first++) {
        Scenario *scenario = load_fitted(NULL);
        tree_set(scenario, sets[first][0], sets[first][1], NULL);
        tree_set(scenario, sets[!first][0], sets[!first][1], NULL);
        assert_first_member(scenario, 8.001e-6 * 2, 30e-9);
        scenario_free(scenario);
    }
}

static void an_unfitted_scenario_is_not_scaled(void **state)
{
    (void)state;
    Scenario *scenario = load_unfitted();
    tree_set(scenario, "machine", "fast.yaml", NULL);
    assert_at(scenario, "work_scale", "nothing");
    scenario_free(scenario);
}

static double work_of(const Scenario *scenario)
{
    Member *members;
    size_t count;
    require_ok(scenario_ensemble(scenario, &arena, &members, &count, &error), error);
    Program *program = program_compile(scenario, members, NULL, &error);
    require_ok(program, error);
    double total = 0;
    for (uint32_t i = 0; i < program->op_count; i++)
        total += program->ops[i].code == OP_COMPUTE ? program->ops[i].amount.mean : 0;
    program_free(program);
    return total;
}

static void paced_work_follows_the_machine_once_whether_fitted_or_not(void **state)
{
    (void)state;
    scenario_free(load_unfitted());
    scratch_write("paced.yaml",
                  "machine: slow.yaml\n"
                  "parameters: {pace: {slower_than: 2GHz}, cost: {between: [1us * $pace, 4us * $pace]}}\n"
                  "requests: {r: {do: [{compute: $cost}, {compute: 10us * $pace}, {compute: 100us}]}}\n");
    Scenario *scenario = tree_load("paced.yaml", NULL);
    assert_near(work_of(scenario), 4e-6 + 20e-6 + 100e-6, 1e-9);
    tree_set(scenario, "machine", "fast.yaml", NULL);
    assert_near(work_of(scenario), 1e-6 + 5e-6 + 100e-6, 1e-9);

    const Unknown cost = {.name = "cost", .unit = UNIT_TIME};
    scenario_set_ensemble(scenario, &cost, 1, &(Member){&cost.name, (const double[]){0.6e-6}, 1}, 1);
    tree_set(scenario, "machine", "slow.yaml", NULL);
    assert_near(work_of(scenario), 4 * (0.6e-6 + 5e-6 + 100e-6), 1e-9);
    scenario_free(scenario);

    scratch_write("older.yaml",
                  "extends: paced.yaml\nmachine: fast.yaml\n"
                  "fitted: {machine: fast, work_rate: 4GHz, unknowns: [cost], members: [[3.5us]]}\n");
    scenario = tree_load("older.yaml", NULL);
    assert_near(work_of(scenario), 3.5e-6 + 10e-6 + 100e-6, 1e-9);
    scenario_free(scenario);
}

static void a_damaged_ensemble_is_refused(void **state)
{
    (void)state;
    static const char *const cases[][2] = {{"[[1us]]", "1 values for 3 unknowns"},
                                           {"[[1ns, x, 1ns]]", "not a number"}};
    Scenario *scenario = load_fitted(NULL);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Member *members;
        size_t count;
        tree_set(scenario, "fitted.members", cases[i][0], NULL);
        assert_false(scenario_ensemble(scenario, &arena, &members, &count, &error));
        assert_contains(error.message, cases[i][1]);
    }
    scenario_free(scenario);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(unknowns_are_named_in_the_order_of_the_file),
        scratch_test(an_ensemble_survives_writing_and_edits),
        scratch_test(a_changed_model_is_stale_and_keeps_its_new_prior),
        scratch_test(moving_scales_the_work_and_leaves_the_old_machine_behind),
        scratch_test(a_file_that_names_another_machine_is_moved_too),
        scratch_test(the_users_own_scale_wins_in_either_order),
        scratch_test(an_unfitted_scenario_is_not_scaled),
        scratch_test(paced_work_follows_the_machine_once_whether_fitted_or_not),
        scratch_test(a_damaged_ensemble_is_refused),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    arena_free(&arena);
    return failures;
}
