/* Files of earlier releases are brought to today's form as they are loaded. */
#include <inttypes.h>

#include "model/scenario/move.h"
#include "tests/support/check.h"
#include "tests/support/compile.h"

#define MODEL "machine: grace\ncpus: 8\nrequests: {r: {do: [{compute: {between: [1us, 2us]}}]}}\n"
#define MEMBERS "unknowns: [requests.r.do.0.compute], members: [[1.5us]]"

static void old_keys_of_a_fit_become_todays(void **state)
{
    (void)state;
    Scenario *scenario = parse_text(
        MODEL "fitted: {machine: grace, work_rate: 4.816GHz, paced: true, solved: [x], " MEMBERS "}");
    const Node *fitted = node_get(scenario->root, "fitted");
    assert_null(node_get(fitted, "paced"));
    assert_null(node_get(fitted, "solved"));
    assert_string_equal(node_get_text(fitted, "reference_rate"), "4.816GHz");
    double today, stored;
    Error error;
    require_ok(move_work_rate(scenario->root, node_get(scenario->root, "machine"), &today, &error), error);
    require_ok(
        quantity_parse_as(node_get_text(fitted, "work_rate"), NO_PLACE, UNIT_FREQUENCY, &stored, &error),
        error);
    assert_near(stored, today, 1e-6);
    scenario_free(scenario);

    scenario = parse_text(MODEL "fitted: {machine: grace, work_rate: 3GHz, " MEMBERS "}");
    fitted = node_get(scenario->root, "fitted");
    assert_null(node_get(fitted, "reference_rate"));
    assert_string_equal(node_get_text(fitted, "work_rate"), "3GHz");
    scenario_free(scenario);
}

static void allowances_with_an_error_become_a_model_error_unless_there_is_one(void **state)
{
    (void)state;
    static const char *const cases[][2] = {{"allowances: {error: 0.17, spillover: 1.2}", "0.25"},
                                           {"allowances: {error: 0.17}\nmodel_error: 0", "0"},
                                           {"allowances: {spillover: 1.2}", "none"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Scenario *scenario = parse_text(MODEL "%s", cases[i][0]);
        const char *model_error = node_get_text(scenario->root, "model_error");
        assert_string_equal(model_error ? model_error : "none", cases[i][1]);
        assert_null(node_get(scenario->root, "allowances"));
        scenario_free(scenario);
    }
}

static void an_unseen_limit_becomes_a_ceiling_and_the_fit_is_not_stale(void **state)
{
    (void)state;
    Scenario *plain = parse_text(MODEL);
    Text yaml = {0};
    text_format(&yaml,
                MODEL "allowances: {unseen_limit: [1%%, 90%%], error: 0.17}\n"
                      "fitted: {model: \"%016" PRIx64 "\", paced: true, " MEMBERS "}",
                scenario_hash(plain));
    Notes notes = {0};
    Error error;
    Scenario *old = scenario_parse("old.yaml", yaml.bytes, yaml.length, &notes, &error);
    require_ok(old, error);
    assert_int_equal(notes.count, 0);
    const Node *ends = node_get(node_get(node_get(old->root, "parameters"), UNSEEN_LIMIT), "between");
    assert_string_equal(ends->items[0]->text, "8.889");
    assert_string_equal(ends->items[1]->text, "800");
    Program *program = program_compile(old, NULL, &notes, &error);
    require_ok(program, error);
    assert_int_equal(program->ceiling_count, 1);
    assert_int_equal(notes.count, 0);
    program_free(program);
    require_ok(scenario_set(old, "allowances.error", "0.2", &notes, &error), error);
    assert_int_equal(notes.count, 1);
    assert_contains(notes.lines[0], "set `model_error` instead");
    notes_free(&notes);
    text_free(&yaml);
    scenario_free(old);
    scenario_free(plain);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(old_keys_of_a_fit_become_todays),
        cmocka_unit_test(allowances_with_an_error_become_a_model_error_unless_there_is_one),
        cmocka_unit_test(an_unseen_limit_becomes_a_ceiling_and_the_fit_is_not_stale),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
