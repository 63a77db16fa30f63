#include <hotline/hotline.h>
#include <locale.h>
#include <math.h>
#include <stdio.h>

#include "tests/support/check.h"
#include "tests/support/compile.h"
#include "tests/support/scratch.h"

static const char TEXT[] = TEST_MACHINE
    "cpus: 4\ndata: {hits: {}, spare: {}}\nlocks: {\"&q->lock\": {}}\n"
    "requests: {add: {do: [{compute: 2.5us}, {atomic: hits}, {lock: \"&q->lock\", do: [{compute: 20ns}]}]}}\n"
    "changes: {per-cpu: [{split: hits, per: cpu}]}\n";

typedef struct {
    hl_scenario *scenario;
    hl_options *options;
} Fixture;

static int set_up(void **state)
{
    static Fixture fixture;
    fixture = (Fixture){hl_scenario_parse("mine.yaml", TEXT, NULL), hl_options_new(NULL)};
    hl_options_set_runs(fixture.options, 2);
    hl_options_set_duration(fixture.options, 1e-3);
    *state = &fixture;
    return !fixture.scenario;
}

static int tear_down(void **state)
{
    Fixture *fixture = *state;
    hl_scenario_free(fixture->scenario);
    hl_options_free(fixture->options);
    return 0;
}

static double throughput_of(const hl_scenario *scenario, const hl_options *options)
{
    hl_error *error = NULL;
    hl_estimate throughput;
    hl_result *result = hl_run(scenario, options, &error);
    if (!result || !hl_result_figure(result, "throughput", &throughput, &error))
        check_failed(__FILE__, __LINE__, "%s", hl_error_message(error));
    hl_result_free(result);
    return throughput.mean;
}

static void assert_refused(bool done, hl_error **error, const char *words)
{
    assert_false(done);
    assert_true(hl_error_is_input(*error));
    assert_contains(hl_error_message(*error), words);
    hl_error_free(*error);
    *error = NULL;
}

static void a_comparison_agrees_with_its_change_applied(void **state)
{
    const Fixture *fixture = *state;
    hl_comparison *comparison = hl_compare(fixture->scenario, NULL, 0, fixture->options, NULL);
    hl_scenario *changed = hl_scenario_apply(fixture->scenario, "per-cpu", NULL);
    double gain =
        throughput_of(changed, fixture->options) / throughput_of(fixture->scenario, fixture->options) - 1;
    assert_int_equal(hl_comparison_count(comparison), 1);
    assert_string_equal(hl_comparison_name(comparison, 0), "per-cpu");
    assert_true(gain > 0.005);
    assert_near(hl_comparison_gain(comparison, 0).mean, gain, 0.3);
    assert_contains(hl_comparison_cause(comparison, 0), "hits");
    assert_null(hl_comparison_doubt(comparison, 0));
    assert_true(hl_result_is_steady(hl_comparison_result(comparison, 0)));
    assert_null(hl_comparison_result(comparison, 1));
    assert_true(isnan(hl_comparison_gain(comparison, 1).mean));
    hl_comparison_free(comparison);
    hl_scenario_free(changed);
}

static void figures_are_read_by_name(void **state)
{
    const Fixture *fixture = *state;
    hl_result *result = hl_run(fixture->scenario, fixture->options, NULL);
    hl_estimate throughput, value;
    hl_error *error = NULL;
    require(hl_result_figure(result, "throughput", &throughput, NULL));
    require(hl_result_row_figure(result, HL_LOCKS, "&q->lock", "acquisitions", &value, NULL));
    assert_near(value.mean, throughput.mean, 0.01);
    require(hl_result_row_figure(result, HL_REQUESTS, "add", "latency.mean", &value, NULL));
    assert_near(value.mean, 4 / throughput.mean, 0.01);
    assert_true(value.low <= value.mean && value.mean <= value.high);
    assert_string_equal(hl_result_name(result, HL_FUNCTIONS, 0), "add");
    assert_null(hl_result_name(result, HL_LOCKS, 1));
    assert_string_equal(hl_result_bottleneck_kind(result), "cpu");
    assert_contains(hl_result_warning(result, 0), "spare");
    assert_refused(hl_result_figure(result, "latency.p98", &value, &error), &error, "did you mean \"p99\"");
    assert_refused(hl_result_figure(result, "locks", &value, &error), &error, "hl_result_row_figure");
    assert_refused(hl_result_row_figure(result, HL_LINES, "hitz", "transfers", &value, &error), &error,
                   "did you mean \"hits\"");
    hl_result_free(result);
}

static void a_failure_gives_an_error_and_changes_nothing(void **state)
{
    const Fixture *fixture = *state;
    double before = throughput_of(fixture->scenario, fixture->options);
    hl_error *error = NULL;
    assert_refused(hl_scenario_set(fixture->scenario, "cpsu", "2", &error), &error, "did you mean \"cpus\"");
    assert_refused(hl_scenario_apply(fixture->scenario, "per-cup", &error), &error, "per-cpu");
    assert_refused(hl_scenario_parse("bad.yaml", "hotline: 1\ncpsu: 2", &error), &error, "bad.yaml:2:1");
    assert_refused(hl_scenario_load(NULL, &error), &error, "NULL");
    assert_refused(hl_compare(fixture->scenario, NULL, 1, NULL, &error), &error, "NULL");
    assert_null(hl_scenario_load("no-such-scenario", NULL));
    assert_true(throughput_of(fixture->scenario, fixture->options) == before);
    assert_true(hl_scenario_set(fixture->scenario, "cpus", "2", NULL));
    assert_near(throughput_of(fixture->scenario, fixture->options), before / 2, 0.05);
    hl_options_set_duration(fixture->options, NAN);
    assert_refused(hl_run(fixture->scenario, fixture->options, &error), &error, "duration");
}

static bool stop_at_once(void *calls, const char *stage, double fraction)
{
    (void)stage, (void)fraction;
    ++*(int *)calls;
    return false;
}

static void progress_can_stop_a_study(void **state)
{
    const Fixture *fixture = *state;
    int calls = 0;
    hl_error *error = NULL;
    hl_options_set_progress(fixture->options, stop_at_once, &calls);
    assert_null(hl_run(fixture->scenario, fixture->options, &error));
    assert_int_equal(calls, 1);
    assert_false(hl_error_is_input(error));
    assert_string_equal(hl_error_message(error), "interrupted");
    hl_error_free(error);
}

static void simgrid_can_be_run_again_and_again(void **state)
{
    const Fixture *fixture = *state;
    if (!HOTLINE_SIMGRID)
        skip();
    require(hl_scenario_set(fixture->scenario, "load", "{clients: 2}", NULL));
    require(hl_scenario_set(fixture->scenario, "network", "{bandwidth: 10Gbps}", NULL));
    double first = throughput_of(fixture->scenario, fixture->options);
    assert_true(throughput_of(fixture->scenario, fixture->options) == first);
}

/* The shell test makes such a locale. */
static void a_locale_with_decimal_commas_changes_nothing(void **state)
{
    const Fixture *fixture = *state;
    double plain = throughput_of(fixture->scenario, fixture->options);
    locale_t commas = newlocale(LC_NUMERIC_MASK, "de_DE", (locale_t)0);
    if (!commas)
        skip();
    locale_t before = uselocale(commas);
    hl_scenario *scenario = hl_scenario_parse("mine.yaml", TEXT, NULL);
    double throughput = throughput_of(scenario, fixture->options);
    char half[8];
    snprintf(half, sizeof half, "%.1f", 0.5);
    uselocale(before);
    freelocale(commas);
    hl_scenario_free(scenario);
    assert_true(throughput == plain);
    assert_string_equal(half, "0,5");
}

/* One CPU's work, of which the patch skips half. */
static void a_sketch_gives_a_comparison_and_a_profile_alone_gives_fixes(void **state)
{
    (void)state;
    scratch_write("profile.txt", "main;serve 50\nmain;parse 50\n");
    scratch_write("sketch.yaml", "sketch: {files: [profile.txt], machine: graviton2, cpus: 1}\n"
                                 "changes: {patch: [{skip: parse, share: 100%}]}\n");
    scratch_write("spinning.txt", "serve 30\nserve;_raw_spin_lock;native_queued_spin_lock_slowpath 70\n");
    scratch_write("bare.yaml", "sketch: {files: [spinning.txt], machine: graviton2, cpus: 4}\n");
    const char *paths[] = {"sketch.yaml", "bare.yaml", "absent.txt"};
    hl_options *options = hl_options_new(NULL);
    hl_options_set_effort(options, 0.02);
    hl_comparison *comparison = hl_predict(paths, 1, options, NULL);
    assert_string_equal(hl_comparison_name(comparison, 0), "patch");
    assert_near(hl_comparison_gain(comparison, 0).mean, 1, 0.3);
    hl_comparison_free(comparison);
    comparison = hl_predict(paths + 1, 1, options, NULL);
    assert_true(hl_comparison_gain(comparison, 0).mean > 0.2);
    assert_non_null(hl_comparison_result(comparison, hl_comparison_count(comparison) - 1));
    hl_comparison_free(comparison);
    hl_error *error = NULL;
    assert_null(hl_predict(paths + 2, 1, options, &error));
    assert_contains(hl_error_message(error), "absent.txt");
    hl_error_free(error);
    hl_options_free(options);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_comparison_agrees_with_its_change_applied, set_up, tear_down),
        cmocka_unit_test_setup_teardown(figures_are_read_by_name, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_failure_gives_an_error_and_changes_nothing, set_up, tear_down),
        scratch_test(a_sketch_gives_a_comparison_and_a_profile_alone_gives_fixes),
        cmocka_unit_test_setup_teardown(progress_can_stop_a_study, set_up, tear_down),
        cmocka_unit_test_setup_teardown(simgrid_can_be_run_again_and_again, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_locale_with_decimal_commas_changes_nothing, set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
