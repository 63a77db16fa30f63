/* The edits `shorten` and `skip`, against what can be derived. */
#include <string.h>

#include "model/edits/change.h"
#include "study/compare/compare.h"
#include "tests/support/check.h"
#include "tests/support/compile.h"

/* Lines cost next to nothing here, so a saturated lock gives one call for each hold. */
static const char model[] =
    "machine: {atomic: 0.1ns, hit: 0.1ns, levels: [{name: package, cores: 16, handoff: 1ns}]}\n"
    "data: {x: {}, y: {}}\nlocks: {l: {kind: mcs}, inner: {kind: mcs, per: cpu}}\n"
    "functions:\n"
    "  leaf: [{compute: {exponential: 6us}}, {atomic: x}, {lock: inner, do: [{compute: 2us}]}]\n"
    "  nested: [{lock: l, do: [{compute: 2us}, {call: leaf}]}]\n"
    "  flat: [{acquire: l}, {compute: 10us}, {release: l}, {atomic: x}]\n"
    "requests: {r: {do: [{call: nested}, {call: flat}, {compute: 4us}]}}\n";

static Comparison *compared;

static int forget(void **state)
{
    (void)state;
    comparison_free(compared);
    compared = NULL;
    return 0;
}

static const ChangeResult *compare(Scenario *scenario, uint32_t runs)
{
    forget(NULL);
    Error error;
    StudyOptions options = {.seed = 1, .runs = runs, .duration = 0.1, .jobs = 1};
    compared = study_compare_changes(scenario, NULL, NULL, 0, &options, NULL, &error);
    require_ok(compared, error);
    scenario_free(scenario);
    return compared->changes;
}

static const ChangeResult *changed(int cpus, const char *edits)
{
    return compare(parse_text("%scpus: %d\nchanges: {c: [%s]}\n", model, cpus, edits), 3);
}

static double per_call(const ChangeResult *change, const char *lock)
{
    return result_lock(change->run, lock)->acquisitions / change->run->throughput.mean;
}

static void a_saturated_lock_gains_what_its_holds_lose(void **state)
{
    (void)state;
    assert_near(changed(16, "{shorten: l, by: 50%}")->gain.mean, 1, 0.03);
    assert_near(changed(16, "{shorten: l, by: 50%}, {shorten: l, by: 50%}")->gain.mean, 3, 0.03);
    assert_near(changed(16, "{shorten: l, by: 100%, within: nested}")->gain.mean, 1, 0.03);
}

static void shortened_work_is_still_done_by_the_same_functions(void **state)
{
    (void)state;
    const ChangeResult *change = changed(1, "{shorten: l, by: 30%}");
    assert_between(change->gain.mean, -1e-3, 1e-3);
    assert_near(result_function(change->run, "leaf")->share, 8.0 / 24, 0.02);
    assert_near(per_call(change, "inner"), 1, 1e-3);
    assert_near(result_lock(change->run, "l")->hold_mean, 7e-6, 0.02);
}

static void a_skipped_section_is_gone_unlocked_or_merged(void **state)
{
    (void)state;
    assert_near(changed(1, "{skip: l, share: 75%}")->gain.mean, 24.0 / 9 - 1, 0.04);
    const ChangeResult *change = changed(1, "{skip: l, share: 75%, body: unlocked}");
    assert_between(change->gain.mean, -1e-3, 1e-3);
    assert_near(per_call(change, "l"), 0.5, 0.04);
    change = changed(1, "{skip: l, share: 75%, body: merged}");
    assert_between(change->gain.mean, -0.04, 0.04);
    assert_near(result_lock(change->run, "l")->hold_mean, 40e-6, 0.04);
}

static void a_use_inside_another_is_skipped_once(void **state)
{
    (void)state;
    assert_near(per_call(changed(1, "{skip: [nested, l, inner], share: 50%}"), "inner"), 0.5, 0.04);
    assert_near(per_call(changed(1, "{skip: inner, share: 50%}, {skip: inner, share: 50%}"), "inner"), 0.25,
                0.06);
    assert_near(per_call(changed(1, "{skip: l, share: 50%, within: flat}"), "l"), 1.5, 0.02);
}

static void the_uses_that_remain_draw_what_they_drew(void **state)
{
    (void)state;
    const ChangeResult *change = changed(1, "{skip: [leaf, l, x], share: 0, within: nested}");
    assert_true(change->run->throughput.mean == compared->baseline->throughput.mean);
}

static void the_size_of_an_edit_is_drawn_even_after_a_fit(void **state)
{
    (void)state;
    static const char form[] = "%scpus: 16\nwork_scale: {between: [1, 2]}\nchanges: {c: [%s]}\n";
    Scenario *scenario = parse_text(form, model, "{shorten: l, by: {between: [20%, 75%]}}"),
             *other = parse_text(form, model, "{skip: l, share: {between: [1%, 2%]}, body: merged}");
    assert_true(scenario_hash(scenario) == scenario_hash(other));
    compare(other, 2);
    Unknown scale = {.name = "work_scale", .low = 1, .high = 2};
    Member members[20];
    for (size_t i = 0; i < COUNT_OF(members); i++)
        members[i] = (Member){&scale.name, &scale.high, 1};
    scenario_set_ensemble(scenario, &scale, 1, members, COUNT_OF(members));
    Estimate gain = compare(scenario, 24)->gain;
    assert_between(gain.low, -0.2, 0.35);
    assert_between(gain.high, 2, 4);
}

static void edits_that_cannot_be_made_say_why(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"{skip: x, share: 5%, body: merged}", "names no lock"},
        {"{skip: l, share: 100%, body: merged}", "none is left"},
        {"{shorten: x, by: 5%}", "no lock is named"},
        {"{shorten: inner, by: 5%, within: flat}", "would do nothing"},
        {"{set: {functions.flat: [{acquire: l}, {repeat: 1, do: [{release: l}]}]}}, {skip: l, share: 5%}",
         "in one piece"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Error error;
        Scenario *scenario = parse_text("%schanges: {c: [%s]}\n", model, cases[i][0]);
        assert_null(change_apply(scenario, "c", NULL, &error));
        assert_contains(error.message, cases[i][1]);
        scenario_free(scenario);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_saturated_lock_gains_what_its_holds_lose),
        cmocka_unit_test(shortened_work_is_still_done_by_the_same_functions),
        cmocka_unit_test(a_skipped_section_is_gone_unlocked_or_merged),
        cmocka_unit_test(a_use_inside_another_is_skipped_once),
        cmocka_unit_test(the_uses_that_remain_draw_what_they_drew),
        cmocka_unit_test(the_size_of_an_edit_is_drawn_even_after_a_fit),
        cmocka_unit_test(edits_that_cannot_be_made_say_why),
    };
    return cmocka_run_group_tests(tests, NULL, forget);
}
