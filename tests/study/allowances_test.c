/* What is added to a gain that rests on a profile. */
#include "study/compare/allowances.h"

#include "tests/support/check.h"
#include "tests/support/compile.h"
#include "tests/support/study.h"

static double doubling[] = {M_LN2, M_LN2, M_LN2};

static SimulatedGains doubled(double line_part, double cpus, double idle)
{
    return (SimulatedGains){doubling, COUNT_OF(doubling), 2, line_part, cpus, idle};
}

static Estimate allowed(Allowances allowances, SimulatedGains simulated)
{
    return allowances_apply(&allowances, &simulated);
}

static void each_allowance_moves_what_it_should(void **state)
{
    (void)state;
    Estimate blurred = allowed((Allowances){.error = 0.1}, doubled(0, 64, 0));
    assert_near(blurred.mean, 1, 1e-4);
    assert_near(blurred.high, expm1(pow(sqrt(M_LN2 + 0.1) + 0.196, 2) - 0.1), 1e-4);
    Estimate cut_off = allowed((Allowances){.error = 5}, doubled(0, 64, 0));
    assert_true(cut_off.low > expm1(-0.1) && cut_off.low < 0);
    assert_true(cut_off.high > expm1(2) && cut_off.high < expm1(2 * 1.15));
    Allowances half_used = {.least_use = 0.5, .most_use = 0.5};
    assert_near(allowed(half_used, doubled(0, 64, 0)).mean, 0.5, 1e-4);
    assert_near(allowed(half_used, doubled(0, 1, 0)).mean, 1, 1e-4);
    assert_near(allowed((Allowances){.spillover = 1}, doubled(0, 64, 0)).mean, 1, 1e-4);
    assert_true(allowed((Allowances){.spillover = 1}, doubled(1, 64, 0)).mean > 2);
}

static void half_of_the_idle_time_shrinks_as_waiting_does(void **state)
{
    (void)state;
    assert_near(allowed((Allowances){0}, doubled(0, 64, 0.08)).mean, pow(2, 1 - log(0.92) / 4) - 1, 1e-4);
    assert_near(allowed((Allowances){0}, doubled(0, 64, 1)).mean, pow(2, 1.5) - 1, 1e-4);
}

static void the_density_is_that_of_the_interval(void **state)
{
    (void)state;
    enum { STEPS = 2000 };
    Allowances allowances = {.least_use = 0.01, .most_use = 0.6, .spillover = 1, .error = 0.2};
    SimulatedGains simulated = doubled(1, 64, 0.2);
    Estimate gain = allowances_apply(&allowances, &simulated);
    double step = (log1p(gain.high) - log1p(gain.low)) / STEPS, chance = 0;
    for (int i = 0; i < STEPS; i++)
        chance += step * exp(allowances_log_density(&allowances, &simulated,
                                                    expm1(log1p(gain.low) + (i + 0.5) * step)));
    assert_near(chance, 0.95, 1e-3);
}

static void a_change_that_does_nothing_gains_nothing_and_the_width_adds_up(void **state)
{
    (void)state;
    Scenario *scenario = parse_text(
        FREE_MACHINE
        "cpus: 8\nlocks: {l: {kind: mcs}}\ncounts_as: 3\n"
        "requests: {r: {do: [{compute: 1us}, {lock: l, do: [{compute: 1us}]}]}}\nallowances: {unseen_limit: "
        "[1%%, 60%%], error: 0.1}\n"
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
    assert_contains(less->cause, "by between 10% and 70%");
    comparison_free(comparison);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_allowance_moves_what_it_should),
        cmocka_unit_test(half_of_the_idle_time_shrinks_as_waiting_does),
        cmocka_unit_test(the_density_is_that_of_the_interval),
        cmocka_unit_test(a_change_that_does_nothing_gains_nothing_and_the_width_adds_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
