#include "infer/fit/fit.h"

#include <string.h>

#include "study/compare/compare.h"
#include "study/observed/observed.h"
#include "study/runs/study_run.h"
#include "tests/support/check.h"
#include "tests/support/compile.h"

static const StudyOptions QUICK = {.seed = 1, .effort = 0.01};

/* Two CPUs at 100,000 calls a second have 20 us for each. */
#define WORKER                                                                                               \
    FREE_MACHINE "cpus: 2\nparameters: {parse: {between: [0.1us, 10us]}, bulk: {between: [5us, 50us]}, "     \
                 "size: {between: [1, 100]}}\n"                                                              \
                 "functions: {f: [{compute: $parse}]}\nrequests: {r: {call_bytes: $size, do: [{call: f}, "   \
                 "{compute: $bulk}]}}\n"
#define SEEN "observed: {throughput: 100000, functions: {f: 10%%}}\n"

static Fit *fit_of(Scenario *scenario, StudyOptions options)
{
    Error error;
    Fit *fit = study_fit(scenario, &options, NULL, &error);
    require_ok(fit, error);
    return fit;
}

static const FitUnknown *unknown_in(const Fit *fit, const char *name)
{
    for (size_t i = 0; i < fit->unknown_count; i++)
        if (strcmp(fit->unknowns[i].prior.name, name) == 0)
            return &fit->unknowns[i];
    check_failed(__FILE__, __LINE__, "no unknown is named %s", name);
}

static void private_work_is_determined_and_the_rest_keeps_its_range(void **state)
{
    (void)state;
    Scenario *scenario = parse_text(WORKER SEEN);
    Fit *fit = fit_of(scenario, QUICK);
    assert_true(fit->explained);
    assert_near(fit->figures[0].simulated.mean, 100000, 0.007);
    assert_near(unknown_in(fit, "parse")->median, 2e-6, 0.04);
    assert_near(unknown_in(fit, "bulk")->median, 18e-6, 0.02);
    assert_int_equal(unknown_in(fit, "bulk")->finding, FINDING_DETERMINED);
    assert_int_equal(unknown_in(fit, "size")->finding, FINDING_UNDETERMINED);
    assert_contains(fit->verdict, "cannot determine size.");
    fit_free(fit);
    scenario_free(scenario);
}

static void several_points_tell_a_locks_hold_from_the_work_outside_it(void **state)
{
    (void)state;
    Scenario *scenario = parse_text(
        FREE_MACHINE
        "cpus: 8\nparameters: {hold: {between: [0.2us, 20us]}, work: {between: [1us, 100us]}}\nlocks: {l: "
        "{kind: mcs}}\n"
        "requests: {r: {do: [{compute: $work}, {lock: l, do: [{compute: $hold}]}]}}\n"
        "observed: [{at: {cpus: 1}, throughput: 100000}, {throughput: 250000, cpu_busy: {at_least: 90%%}}]");
    Fit *fit = fit_of(scenario, QUICK);
    assert_true(fit->explained);
    assert_string_equal(fit->figures[0].at, "cpus=1");
    assert_near(unknown_in(fit, "hold")->median, 4e-6, 0.03);
    assert_near(unknown_in(fit, "work")->median, 6e-6, 0.04);
    fit_free(fit);
    scenario_free(scenario);
}

static void work_under_a_hot_lock_is_not_taken_for_private(void **state)
{
    (void)state;
    Scenario *scenario =
        parse_text(FREE_MACHINE "cpus: 8\nparameters: {hold: {between: [100ns, 1us]}, work: {between: [2us, "
                                "20us]}}\nlocks: {l: {kind: mcs}}\n"
                                "functions: {f: [{lock: l, do: [{compute: $hold}]}]}\n"
                                "requests: {r: {do: [{compute: {exponential: $work}}, {call: f}]}}\n"
                                "observed: {throughput: 1.2M, functions: {f: 15%%}}");
    Fit *fit = fit_of(scenario, (StudyOptions){.seed = 1, .effort = 0.05});
    assert_true(fit->explained);
    assert_near(unknown_in(fit, "work")->median, 0.85 * 8 / 1.2e6, 0.03);
    fit_free(fit);
    scenario_free(scenario);
}

static void work_under_a_lock_that_readers_share_is_private(void **state)
{
    (void)state;
    Scenario *scenario = parse_text(
        FREE_MACHINE "cpus: 8\nparameters: {work: {between: [2us, 20us]}}\nlocks: {l: {kind: rwsem}}\n"
                     "requests: {r: {do: [{lock: l, mode: read, do: [{compute: $work}]}]}}\n"
                     "observed: {at: {cpus: 4}, throughput: 1M}");
    Fit *fit = fit_of(scenario, QUICK);
    assert_near(unknown_in(fit, "work")->median, 4e-6, 0.02);
    fit_free(fit);
    scenario_free(scenario);
}

static void what_no_values_explain_fails_and_changes_nothing(void **state)
{
    (void)state;
    Scenario *scenario = parse_text(WORKER "observed: {throughput: 1000000}");
    Fit *fit = fit_of(scenario, QUICK);
    assert_false(fit->explained);
    assert_contains(fit->verdict, "where 1,000,000 was observed");
    assert_true(unknown_in(fit, "bulk")->at_edge);
    assert_null(node_get(scenario->root, "fitted"));
    fit_free(fit);
    scenario_free(scenario);
}

static bool still_explains(const Scenario *scenario)
{
    Error error;
    Fit *fit = study_check_fit(scenario, &QUICK, NULL, &error);
    require_ok(fit, error);
    bool explained = fit->explained;
    fit_free(fit);
    return explained;
}

static bool is_extrapolated(Scenario *scenario, const char *cpus)
{
    Error error;
    require_ok(scenario_set(scenario, "cpus", cpus, NULL, &error), error);
    Result *result = study_run(scenario, &QUICK, NULL, &error);
    require_ok(result, error);
    bool extrapolated = result->extrapolated;
    result_free(result);
    return extrapolated;
}

static void a_written_fit_knows_where_it_holds(void **state)
{
    (void)state;
    Scenario *scenario = parse_text(WORKER SEEN);
    fit_free(fit_of(scenario, QUICK));
    Text yaml = {0};
    scenario_write(scenario, NULL, &yaml);
    Scenario *again = parse_text("%s", yaml.bytes);
    assert_true(still_explains(again));
    assert_false(is_extrapolated(again, "2"));
    assert_true(is_extrapolated(again, "16"));
    assert_false(still_explains(again));
    text_free(&yaml);
    scenario_free(again);
    scenario_free(scenario);
}

static Text fitted_part(Scenario *scenario, uint32_t jobs)
{
    StudyOptions options = QUICK;
    options.jobs = jobs;
    fit_free(fit_of(scenario, options));
    Text yaml = {0};
    node_write(node_get(scenario->root, "fitted"), &yaml);
    scenario_free(scenario);
    return yaml;
}

static void neither_jobs_nor_published_changes_a_fit(void **state)
{
    (void)state;
    Text plain = fitted_part(parse_text(WORKER SEEN), 1);
    Text other =
        fitted_part(parse_text(WORKER SEEN "changes: {c: [{remove: [f]}]}\npublished: {c: {gain: 90%%}}"), 3);
    assert_string_equal(plain.bytes, other.bytes);
    text_free(&plain);
    text_free(&other);
}

static void every_form_of_observation_is_read(void **state)
{
    (void)state;
    Scenario *scenario = parse_text(
        WORKER "observed: {tolerance: 20%%, throughput: {value: 150k, tolerance: 0}, bytes: {between: "
               "[5MB/s, 8MB/s]},\n"
               "  latency: {p99: {at_most: 2ms}}, requests: [{name: r, latency: {mean: {at_least: 1us}}}],\n"
               "  functions: {f: {share: 3%%}}, cycles_per_request: 900 cycles}");
    static const struct {
        const char *name;
        double low, high, tolerance;
    } wanted[] = {{"throughput", 150e3, 150e3, 0.01},     {"bytes", 5e6, 8e6, 0.2},
                  {"latency.p99", 0, 2e-3, 0.2},          {"requests.r.latency.mean", 1e-6, INFINITY, 0.2},
                  {"functions.f.share", 0.03, 0.03, 0.2}, {"cycles_per_request", 900, 900, 0.2}};
    Observed observed;
    Error error;
    require_ok(observed_read(scenario, &observed, &error), error);
    assert_int_equal(observed.observation_count, COUNT_OF(wanted));
    for (size_t i = 0; i < COUNT_OF(wanted); i++) {
        const Observation *found = &observed.observations[i];
        assert_string_equal(found->name, wanted[i].name);
        assert_near(found->low, wanted[i].low, 1e-9);
        assert_near(1 / found->high, 1 / wanted[i].high, 1e-9);
        assert_near(found->tolerance, wanted[i].tolerance, 1e-9);
    }
    observed_free(&observed);
    scenario_free(scenario);
}

static void a_wrong_observation_is_named(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"{thruput: 5}", "did you mean \"throughput\""},
        {"{functions: {g: 5%}}", "the model has no function"},
        {"{functions: {f: 5}}", "such as 0.05 or 5%"},
        {"{p99: 5ms}", "as in latency: {p99: 1ms}"},
        {"{speed: 5}", "there are throughput, bytes,"},
        {"{functions: {source: 5%}}", "the model has no function"},
        {"{spin_share: 2}", "a share of 2 is above 1"},
        {"{throughput: 0}", "above 0"},
        {"{throughput: {between: [2, 1]}}", "upside down"},
        {"{throughput: {at_laest: 1}}", "did you mean \"at_least\""},
        {"{latency: {p99: 5}}", "unit"},
        {"{latency: 5ms}", "mapping"},
        {"[{at: {cpsu: 1}, throughput: 5}]", "did you mean \"cpus\""},
        {"{}", "nothing to fit to"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Text text = {0};
        text_format(&text, WORKER "observed: %s", cases[i][0]);
        Error error = {0};
        Scenario *scenario = scenario_parse("test.yaml", text.bytes, text.length, NULL, &error);
        if (scenario) {
            assert_null(study_fit(scenario, &QUICK, NULL, &error));
            scenario_free(scenario);
        }
        assert_int_equal(error.kind, ERROR_INPUT);
        assert_contains(error.message, "test.yaml");
        assert_contains(error.message, cases[i][1]);
        text_free(&text);
    }
}

static void a_saturated_locks_throughput_says_nothing_of_the_work_outside(void **state)
{
    (void)state;
    Scenario *scenario = parse_text(
        FREE_MACHINE "cpus: 32\nparameters: {hold: {between: [0.2us, 3us]}, work: {between: [2us, "
                     "12us]}}\nlocks: {l: {kind: mcs}}\n"
                     "requests: {r: {do: [{compute: $work}, {lock: l, do: [{compute: $hold}]}]}}\nobserved: "
                     "{throughput: 700k}\nchanges: {apart: [{split: l, per: cpu}]}");
    Fit *fit = fit_of(scenario, QUICK);
    assert_int_equal(unknown_in(fit, "hold")->finding, FINDING_DETERMINED);
    assert_int_equal(unknown_in(fit, "work")->finding, FINDING_UNDETERMINED);
    Error error;
    Comparison *comparison = study_compare_changes(scenario, NULL, NULL, 0, &QUICK, NULL, &error);
    require_ok(comparison, error);
    assert_string_equal(comparison->changes[0].doubt.unknown, "work");
    assert_contains(comparison->changes[0].doubt.words, "never touched it");
    comparison_free(comparison);
    fit_free(fit);
    scenario_free(scenario);
}

static void an_unknown_inside_an_observation_is_fitted(void **state)
{
    (void)state;
    Scenario *scenario = parse_text(
        FREE_MACHINE
        "cpus: 1\nparameters: {busy: {between: [0.3, 0.9]}}\nfunctions: {f: [{compute: 4us}]}\n"
        "requests: {r: {do: [{call: f}, {compute: 6us}]}}\nobserved: {functions: {f: 32%% / $busy}}");
    Fit *fit = fit_of(scenario, QUICK);
    assert_near(unknown_in(fit, "busy")->median, 0.8, 0.05);
    assert_near(fit->figures[0].low, 0.4, 0.05);
    fit_free(fit);
    scenario_free(scenario);
}

static void counted_transfers_are_an_upper_bound(void **state)
{
    (void)state;
    Scenario *scenario = parse_text(WORKER "observed: {throughput: 100000, transfers_per_request: 150}");
    Fit *fit = fit_of(scenario, QUICK);
    assert_true(fit->explained && fit->figures[1].explained);
    fit_free(fit);
    scenario_free(scenario);
}

static void answers_repeat_how_little_of_the_profile_was_explained(void **state)
{
    (void)state;
    Scenario *scenario = parse_text(WORKER SEEN);
    fit_free(fit_of(scenario, QUICK));
    Error error;
    Result *result = study_run(scenario, &QUICK, NULL, &error);
    require_ok(result, error);
    require(result->caution_count > 0);
    assert_contains(result->cautions[0], "10% of the profile");
    assert_between(0.1, result_function(result, "f")->share_interval.low,
                   result_function(result, "f")->share_interval.high);
    result_free(result);
    scenario_free(scenario);
}

static void a_rate_is_fitted_without_waiting_for_every_client(void **state)
{
    (void)state;
    const char *const observations[] = {"", ", latency: {mean: 5ms}"};
    double events[2];
    for (size_t i = 0; i < COUNT_OF(observations); i++) {
        Scenario *scenario =
            parse_text(FREE_MACHINE
                       "cpus: 2\nparameters: {work: {between: [5us, 50us]}}\ndata: {x: {}}\nextra_misses: 0\n"
                       "requests: {r: {do: [{repeat: 20, do: [{atomic: x}, {compute: $work / 20}]}]}}\n"
                       "server: {threads: 2}\nload: {clients: 500}\nobserved: {throughput: 100000%s}\n",
                       observations[i]);
        Fit *fit = fit_of(scenario, QUICK);
        assert_near(unknown_in(fit, "work")->median, 20e-6, 0.02);
        events[i] = (double)fit->events_simulated;
        fit_free(fit);
        scenario_free(scenario);
    }
    assert_between(events[0] / events[1], 0, 0.5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_saturated_locks_throughput_says_nothing_of_the_work_outside),
        cmocka_unit_test(a_rate_is_fitted_without_waiting_for_every_client),
        cmocka_unit_test(an_unknown_inside_an_observation_is_fitted),
        cmocka_unit_test(counted_transfers_are_an_upper_bound),
        cmocka_unit_test(answers_repeat_how_little_of_the_profile_was_explained),
        cmocka_unit_test(private_work_is_determined_and_the_rest_keeps_its_range),
        cmocka_unit_test(several_points_tell_a_locks_hold_from_the_work_outside_it),
        cmocka_unit_test(work_under_a_hot_lock_is_not_taken_for_private),
        cmocka_unit_test(work_under_a_lock_that_readers_share_is_private),
        cmocka_unit_test(what_no_values_explain_fails_and_changes_nothing),
        cmocka_unit_test(a_written_fit_knows_where_it_holds),
        cmocka_unit_test(neither_jobs_nor_published_changes_a_fit),
        cmocka_unit_test(every_form_of_observation_is_read),
        cmocka_unit_test(a_wrong_observation_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
