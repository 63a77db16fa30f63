/* A gain is one figure, wherever it is read, and its interval holds what it should. */
#include <string.h>

#include "study/compare/model_error.h"
#include "tests/support/check.h"
#include "tests/support/study.h"

#define WIDE_LOCK                                                                                            \
    FREE_MACHINE "cpus: 8\nlocks: {l: {kind: mcs}}\ndata: {alone: {}}\n"                                     \
                 "parameters: {scale: {between: [100ns, 10us]}, hold: {between: [0.2, 1]}}\n"                \
                 "functions: {parse: [{compute: {exponential: $scale}}], tiny: [{compute: $scale / 1000}],"  \
                 " send: [{lock: l, do: [{compute: $scale * $hold}]}]}\n"                                    \
                 "requests: {r: {do: [{call: parse}, {call: tiny}, {read: alone}, {call: send}]}}\n"

static const StudyOptions QUICK = {.seed = 1, .effort = 0.03, .jobs = 1};

static Comparison *compare_wide(const char *rest)
{
    return compare_and_free(parse_text(WIDE_LOCK "%s", rest), QUICK);
}

static void assert_multiplies_out(const Result *result)
{
    double cost = result->cpu_per_request.mean, sum = 0;
    assert_near(result->throughput.mean * cost, result->cpu_busy.mean * result->cpus, 1e-9);
    for (size_t i = 0; i < result->function_count; i++) {
        sum += result->functions[i].cpu_per_request;
        assert_near(result->functions[i].cpu_per_request, result->functions[i].share * cost, 1e-9);
    }
    assert_near(sum, cost, 1e-9);
    assert_near(result->locks[0].acquisitions, result->throughput.mean, 0.01);
}

static void members_of_any_pace_give_one_gain_and_figures_that_multiply_out(void **state)
{
    (void)state;
    Comparison *comparison = compare_wide("changes: {split: [{split: l, per: cpu}]}");
    const Result *before = comparison->baseline;
    const ChangeResult *change = &comparison->changes[0];
    double gain = change->gain.mean, logs = 0;
    for (size_t i = 0; i < change->members.count; i++)
        logs += change->members.logs[i] / (double)change->members.count;
    assert_near(exp(logs), 1 + gain, 1e-9);
    assert_near(result_function(change->run, "parse")->cpu_per_request,
                result_function(before, "parse")->cpu_per_request, 0.03);
    /* The 8 calls in flight as a run of about 200 starts are in the utilisation alone. */
    assert_near(before->locks[0].acquisitions * before->locks[0].hold_mean, before->locks[0].utilisation,
                0.05);

    double stated = 1.02 * before->throughput.mean;
    assert_false(comparison_anchor(comparison, 1.04 * before->throughput.mean, 0.03));
    for (int is_anchored = 0; is_anchored < 2; is_anchored++) {
        assert_near(change->run->throughput.mean / before->throughput.mean, 1 + gain, 1e-9);
        assert_multiplies_out(before);
        assert_multiplies_out(change->run);
        assert_true(comparison_anchor(comparison, stated, 0.03));
    }
    assert_true(before->throughput.mean == stated && change->gain.mean == gain);
    comparison_free(comparison);
}

static void each_member_costs_about_the_same_events(void **state)
{
    (void)state;
    Result *wide = run_and_free(parse_text(WIDE_LOCK), (StudyOptions){.seed = 1, .effort = 0.1, .runs = 48});
    Scenario *scenario = parse_text(WIDE_LOCK);
    Error error;
    require_ok(scenario_set(scenario, "scale", "1us", NULL, &error), error);
    Result *narrow = run_and_free(scenario, (StudyOptions){.seed = 1, .effort = 0.1, .runs = 48});
    assert_near((double)wide->events_simulated, (double)narrow->events_simulated, 0.25);
    result_free(wide);
    result_free(narrow);
}

static void an_answer_does_not_depend_on_the_other_changes(void **state)
{
    (void)state;
    Comparison *alone = compare_wide("changes: {split: [{split: l, per: cpu}]}");
    Comparison *among = compare_wide("changes: {less: [{shorten: l, by: {between: [1%, 2%]}}], "
                                     "split: [{split: l, per: cpu}], slow: [{set: {scale: 1ms}}]}");
    assert_memory_equal(&alone->changes[0].gain, &among->changes[1].gain, sizeof(Estimate));
    assert_memory_equal(&alone->baseline->throughput, &among->baseline->throughput, sizeof(Estimate));
    assert_int_equal(alone->changes[0].run->method.runs, among->changes[1].run->method.runs);
    comparison_free(alone);
    comparison_free(among);
}

static void the_error_widens_what_moves_waiting_and_nothing_else(void **state)
{
    (void)state;
    Comparison *comparison =
        compare_wide("model_error: 0.35\nchanges: {less: [{shorten: l, by: {between: [10%, 70%]}}], "
                     "tiny: [{remove: tiny}], slight: [{shorten: l, by: 0.1%}], pad: [{pad: alone}], "
                     "same: [{lock: l, kind: mcs}], worse: [{set: {hold: 2}}]}");
    const ChangeResult *less = &comparison->changes[0], *worse = &comparison->changes[5];
    assert_true(less->gain.mean == less->simulated_gain.mean && less->gain.high > less->simulated_gain.high);
    assert_near(less->width.inputs + less->width.edit + less->width.unseen + less->width.model, 1, 1e-9);
    assert_true(less->doubt.explained <= 1 - less->width.model);
    assert_contains(less->width.command, "perf annotate");
    for (size_t i = 1; i <= 2; i++)
        assert_true(comparison->changes[i].gain.low > -0.01 && comparison->changes[i].gain.high < 0.01);
    assert_contains(comparison->changes[3].question, "already alone on its line");
    assert_contains(comparison->changes[4].question, "mcs already");
    assert_true(comparison->changes[3].gain.low < -0.1 && comparison->changes[3].gain.high > 0.1);
    assert_true(worse->stake > 0.5 && worse->gain.high < 0 && !worse->question);
    comparison_free(comparison);
}

static void private_work_is_no_stake_and_a_question_is_never_nought_to_nought(void **state)
{
    (void)state;
    Comparison *comparison = compare_and_free(
        parse_text(FREE_MACHINE "cpus: 8\nmodel_error: 0.35\nparameters: {half: {between: [1us, 100us]}}\n"
                                "functions: {a: [{compute: {exponential: $half}}], b: [{compute: $half}]}\n"
                                "requests: {r: {do: [{call: a}, {call: b}]}}\n"
                                "changes: {half: [{remove: b}], same: [{set: {description: same}}]}"),
        QUICK);
    assert_between(comparison->changes[0].gain.low, 0.97, 1.01);
    assert_between(comparison->changes[0].gain.high, 0.99, 1.03);
    assert_true(comparison->changes[0].stake == 0);
    assert_true(comparison->changes[1].question && isnan(comparison->changes[1].gain.low));
    comparison_free(comparison);
}

static void the_interval_is_that_of_the_mixture(void **state)
{
    (void)state;
    double logs[] = {0.05};
    MemberGains members = {.logs = logs, .count = 1, .mean_error = 0.3};
    Estimate gain = model_error_interval(&members, 1, 0.4);
    /* By numerical integration of N(0.05, 0.3) with half-normals of 0.391 above and 0.196 below. */
    assert_near(log1p(gain.high), 1.0166, 0.005);
    assert_near(log1p(gain.low), -0.6472, 0.005);
    assert_near(model_error_deviation(16, 0.5), 1, 0.002);

    members.mean_error = 0.001;
    gain = model_error_interval(&members, 1, 0.4);
    assert_between(gain.low, 1e-4, 0.05);
    assert_near(log1p(gain.high), 0.05 + 1.96 * model_error_deviation(1, 0.4), 0.005);
}

static void a_fit_that_missed_multiplies_the_error(void **state)
{
    (void)state;
    Scenario *scenario =
        parse_text(WIDE_LOCK "model_error: 0.3\nfitted: {error_factor: 2, unknowns: [], members: []}");
    double model_error;
    Error error;
    require_ok(model_error_read(scenario, &model_error, &error), error);
    assert_near(model_error, 0.6, 1e-12);
    static const char *const wrong[] = {"-1", "3us", "11"};
    for (size_t i = 0; i < COUNT_OF(wrong); i++) {
        require_ok(scenario_set(scenario, "model_error", wrong[i], NULL, &error), error);
        assert_false(model_error_read(scenario, &model_error, &error));
    }
    scenario_free(scenario);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(members_of_any_pace_give_one_gain_and_figures_that_multiply_out),
        cmocka_unit_test(each_member_costs_about_the_same_events),
        cmocka_unit_test(an_answer_does_not_depend_on_the_other_changes),
        cmocka_unit_test(the_error_widens_what_moves_waiting_and_nothing_else),
        cmocka_unit_test(private_work_is_no_stake_and_a_question_is_never_nought_to_nought),
        cmocka_unit_test(the_interval_is_that_of_the_mixture),
        cmocka_unit_test(a_fit_that_missed_multiplies_the_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
