/* Lists and ranges of values, the shapes of curves, and Slurm's limits. */
#include "study/sweep/scaling.h"
#include "study/sweep/slurm.h"
#include "tests/support/check.h"

static void values_are_lists_ranges_and_doublings(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"a=1,2, 4 ", "1|2|4|"},
        {"a=1..4", "1|2|3|4|"},
        {"a=10..35:10,100", "10|20|30|100|"},
        {"a=1..20:x2", "1|2|4|8|16|"},
        {"a=1..6:x1.5", "1|2|3|5|"},
        {"a=0.1..0.3:0.1", "0.1|0.2|0.3|"},
        {"a=500us..1.5ms:500us", "500us|1ms|1.5ms|"},
        {"a=2,1..3", "2|1|3|"},
        {"a={b: 1, c: [2, 3]},\"x,y\"", "{b: 1, c: [2, 3]}|\"x,y\"|"},
        {"a=../m.yaml,2025/../m.yaml", "../m.yaml|2025/../m.yaml|"},
        {"locks.\"a=b\".kind=mcs", "mcs|"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Grid grid = {0};
        Error error;
        require_ok(grid_vary(&grid, cases[i][0], &error), error);
        Text values = {0};
        for (size_t v = 0; v < grid.axes[0].count; v++)
            text_format(&values, "%s|", grid.axes[0].values[v]);
        assert_string_equal(text_string(&values), cases[i][1]);
        text_free(&values);
        grid_free(&grid);
    }
}

static void values_that_make_no_sense_are_named(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"cpus", "expected PATH=VALUES"},
        {"=1", "expected PATH=VALUES"},
        {"a=", "a value is missing"},
        {"a=1,,2", "a value is missing"},
        {"a=8..1", "upside down"},
        {"a=1us..9us", "needs a step"},
        {"a=1..9:0", "above 0"},
        {"a=1..9:x1", "factor above 1"},
        {"a=0..9:x2", "start above 0"},
        {"a=1..1e15", "sweep limit"},
        {"a=1..2:x1.0000001", "sweep limit"},
        {"a=1..101", "sweep limit"},
        {"b=1", "given twice"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Grid grid = {0};
        Error error;
        require_ok(grid_vary(&grid, "b=1..100", &error), error);
        assert_false(grid_vary(&grid, cases[i][0], &error));
        assert_contains(error.message, cases[i][1]);
        assert_int_equal(error.kind, ERROR_INPUT);
        grid_free(&grid);
    }
}

static void curves_run_along_cpus_in_rising_order(void **state)
{
    (void)state;
    Grid grid = {0};
    Error error;
    require_ok(grid_vary(&grid, "work=1,2", &error) && grid_vary(&grid, "cpus=8,2,4", &error) &&
                   grid_vary(&grid, "machine=a,b", &error),
               error);
    assert_int_equal(grid_curve_count(&grid), 4);
    size_t points[3];
    grid_curve(&grid, 3, points);
    Text text = {0};
    for (size_t i = 0; i < COUNT_OF(points); i++) {
        grid_describe(&grid, points[i], SIZE_MAX, &text);
        text_add(&text, "; ");
    }
    assert_string_equal(text_string(&text),
                        "work=2, cpus=2, machine=b; work=2, cpus=4, machine=b; work=2, cpus=8, machine=b; ");
    text_free(&text);
    grid_free(&grid);
}

static const double cpus[] = {1, 2, 4, 8, 16, 32, 64};

static void the_usl_is_recovered_from_its_own_curve(void **state)
{
    (void)state;
    const Usl truth = {.lambda = 5e6, .sigma = 0.04, .kappa = 0.0024};
    double throughputs[COUNT_OF(cpus)];
    for (size_t i = 0; i < COUNT_OF(cpus); i++)
        throughputs[i] = 5e6 * cpus[i] / (1 + 0.04 * (cpus[i] - 1) + 0.0024 * cpus[i] * (cpus[i] - 1));
    Usl usl;
    require(usl_fit(cpus, throughputs, COUNT_OF(cpus), &usl));
    assert_near(usl.lambda, truth.lambda, 1e-6);
    assert_near(usl.sigma, truth.sigma, 1e-6);
    assert_near(usl.kappa, truth.kappa, 1e-6);
    assert_near(usl.peak_cpus, 20, 1e-6);
    assert_between(usl.worst_error, 0, 1e-6);
    assert_false(usl_fit(cpus, throughputs, 2, &usl));
}

static void a_superlinear_curve_gets_no_negative_coefficient(void **state)
{
    (void)state;
    const double throughputs[] = {1, 2.2, 4.8, 10, 21, 45, 100};
    Usl usl;
    require(usl_fit(cpus, throughputs, COUNT_OF(cpus), &usl));
    require(usl.sigma == 0 && usl.kappa == 0 && isinf(usl.peak_cpus));
    assert_between(usl.worst_error, 0.1, 0.5);
}

static void the_knee_is_where_growth_stops_for_good(void **state)
{
    (void)state;
    static const struct {
        double y[COUNT_OF(cpus)];
        size_t knee;
    } cases[] = {
        {{1, 2, 4, 8, 8.1, 8, 8.1}, 3},        {{1, 2, 4, 3, 2, 1, 1}, 2},
        {{1, 2, 4, 4, 16, 17, 17}, 4},         {{1, 2, 4, 8, 16, 32, 64}, NO_POINT},
        {{5, 5.1, 5, 5.1, 5, 5, 5}, NO_POINT}, {{9, 8, 7, 6, 5, 4, 3}, NO_POINT},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_int_equal(scaling_knee(cpus, cases[i].y, COUNT_OF(cpus)), cases[i].knee);
}

static void an_array_keeps_within_both_of_slurms_limits(void **state)
{
    (void)state;
    assert_int_equal(slurm_array_limit("MaxArraySize            = 40\nMaxJobCount = 9\n"), 40);
    assert_int_equal(slurm_array_limit("MaxArraySize = 40\nSchedulerParameters = defer,max_array_tasks=7\n"),
                     7);
    assert_int_equal(slurm_array_limit("MaxArraySize = 0\n"), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(values_are_lists_ranges_and_doublings),
        cmocka_unit_test(values_that_make_no_sense_are_named),
        cmocka_unit_test(curves_run_along_cpus_in_rising_order),
        cmocka_unit_test(the_usl_is_recovered_from_its_own_curve),
        cmocka_unit_test(a_superlinear_curve_gets_no_negative_coefficient),
        cmocka_unit_test(the_knee_is_where_growth_stops_for_good),
        cmocka_unit_test(an_array_keeps_within_both_of_slurms_limits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
