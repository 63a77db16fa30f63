/* What is added to a gain that rests on a profile. */
#include "study/compare/allowances.h"

#include "tests/support/check.h"
#include "tests/support/compile.h"
#include "tests/support/study.h"

static double doubling[] = {M_LN2, M_LN2, M_LN2};

static Estimate allowed(Allowances allowances, double line_part, double cpus)
{
    return allowances_apply(&allowances, &(SimulatedGains){doubling, COUNT_OF(doubling), 2, line_part, cpus});
}

static void each_allowance_moves_what_it_should(void **state)
{
    (void)state;
    Estimate blurred = allowed((Allowances){.error = 1}, 0, 64);
    assert_near(blurred.mean, 1, 1e-4);
    assert_true(blurred.low < 0.5 && blurred.high > 2 && blurred.high < expm1(2 * 1.15));
    assert_near(allowed((Allowances){0.5, 0.5, 0, 0}, 0, 64).mean, 2 * cbrt(1.125 / 2) - 1, 1e-4);
    assert_near(allowed((Allowances){0.5, 0.5, 0, 0}, 0, 1).mean, 1, 1e-4);
    assert_near(allowed((Allowances){.spillover = 1}, 0, 64).mean, 1, 1e-4);
    assert_true(allowed((Allowances){.spillover = 1}, 1, 64).mean > 2);
}

static void a_change_that_does_nothing_gains_nothing_and_the_width_adds_up(void **state)
{
    (void)state;
    Scenario *scenario = parse_text(
        FREE_MACHINE
        "cpus: 8\nlocks: {l: {kind: mcs}}\ncounts_as: 3\n"
        "requests: {r: {do: [{compute: 1us}, {lock: l, do: [{compute: 1us}]}]}}\nallowances: {unseen_limit: "
        "[1%%, 60%%], error: 0.5}\n"
        "changes: {same: [{set: {description: same}}], less: [{shorten: l, by: {between: [10%%, 70%%]}}]}");
    Comparison *comparison = compare_and_free(scenario, (StudyOptions){.seed = 1, .effort = 0.02});
    assert_near(comparison->baseline->throughput.mean, 3e6, 0.02);
    assert_near(comparison->baseline->latency.mean.mean, 8e-6 / 3, 0.02);
    assert_true(comparison->changes[0].gain.high == 0 && !comparison->changes[0].width.words);
    const ChangeResult *less = &comparison->changes[1];
    assert_true(less->gain.low < less->simulated_gain.low);
    assert_near(less->width.inputs + less->width.edit + less->width.unseen + less->width.model, 1, 1e-9);
    assert_true(less->width.edit > 0.4);
    assert_contains(less->width.command, "perf annotate");
    comparison_free(comparison);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_allowance_moves_what_it_should),
        cmocka_unit_test(a_change_that_does_nothing_gains_nothing_and_the_width_adds_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
