/* Do 95% intervals hold the truth about 95 times in 100? The bounds leave room for the binomial's spread. */
#include "base/hash.h"
#include "fit/fit.h"
#include "study/compare/compare.h"
#include "study/runs/study_run.h"
#include "tests/support/check.h"
#include "tests/support/compile.h"

static bool holds(Estimate estimate, double truth)
{
    return estimate.low <= truth && truth <= estimate.high;
}

static void intervals_hold_a_queues_known_latency_with_the_stopping_rule_on(void **state)
{
    (void)state;
    enum { TRIALS = 200 };
    Scenario *scenario = parse_text(FREE_MACHINE "cpus: 1\nload: {rate: 3000}\n"
                                                 "requests: {r: {do: [{compute: {exponential: 100us}}]}}");
    double means = 0, medians = 0, rates = 0, later_batches = 0;
    for (uint64_t seed = 0; seed < TRIALS; seed++) {
        Error error;
        Result *result =
            study_run(scenario, &(StudyOptions){.seed = seed, .effort = 0.03, .jobs = 1}, NULL, &error);
        require_ok(result, error);
        means += holds(result->latency.mean, 1 / 7000.0);
        medians += holds(result->latency.p50, log(2) / 7000);
        rates += holds(result->throughput, 3000);
        later_batches += result->method.runs > 8;
        result_free(result);
    }
    print_message("of %d: mean latency %.0f, median %.0f, throughput %.0f\n", TRIALS, means, medians, rates);
    assert_true(later_batches > TRIALS / 2.0);
    assert_between(means / TRIALS, 0.905, 0.99);
    assert_between(medians / TRIALS, 0.905, 0.99);
    assert_between(rates / TRIALS, 0.905, 0.99);
    scenario_free(scenario);
}

static double draw_between(uint64_t seed, double low, double high)
{
    return low * pow(high / low, hash_fraction(hash_scramble(seed)));
}

/* With an error of the size that the default tolerance stands for. */
static double as_measured(uint64_t seed, double value, double tolerance)
{
    double normal =
        sqrt(-2 * log(hash_fraction(hash_mix(seed, 0)))) * cos(2 * M_PI * hash_fraction(hash_mix(seed, 1)));
    return value * exp(normal * log1p(tolerance) / 2);
}

/* A function's share tells the sum of its two parts, and the change removes one of them. */
static bool fitted_gain_holds_the_truth(uint64_t seed, double *width)
{
    double waste = draw_between(hash_mix(seed, 0), 1, 8), needed = draw_between(hash_mix(seed, 1), 1, 2);
    double rest = draw_between(hash_mix(seed, 2), 10, 40), total = waste + needed + rest;
    Scenario *scenario = parse_text(
        FREE_MACHINE "cpus: 1\nparameters: {waste: {between: [1us, 8us]}, needed: {between: [1us, 2us]}, "
                     "rest: {between: [10us, 40us]}}\n"
                     "functions: {f: [{compute: $waste}, {compute: $needed}]}\n"
                     "requests: {r: {do: [{call: f}, {compute: $rest}]}}\n"
                     "observed: {throughput: %g, functions: {f: %g}}\nchanges: {lean: [{set: {waste: 0us}}]}",
        as_measured(hash_mix(seed, 3), 1e6 / total, 0.02),
        as_measured(hash_mix(seed, 4), (waste + needed) / total, 0.1));
    StudyOptions options = {.seed = seed, .effort = 0.002, .jobs = 1};
    Error error;
    Fit *fit = study_fit(scenario, &options, NULL, &error);
    require_ok(fit, error);
    Comparison *comparison = study_compare_changes(scenario, NULL, NULL, 0, &options, NULL, &error);
    require_ok(comparison, error);
    Estimate gain = comparison->changes[0].gain;
    bool held = fit->explained && holds(gain, waste / (total - waste));
    *width += gain.high - gain.low;
    comparison_free(comparison);
    fit_free(fit);
    scenario_free(scenario);
    return held;
}

static void a_fitted_interval_holds_a_truth_drawn_from_the_priors(void **state)
{
    (void)state;
    enum { TRIALS = 40 };
    double held = 0, width = 0;
    for (uint64_t seed = 0; seed < TRIALS; seed++)
        held += fitted_gain_holds_the_truth(seed, &width);
    print_message("of %d: %.0f, with a mean width of %.3f\n", TRIALS, held, width / TRIALS);
    assert_true(held / TRIALS >= 0.85);
    assert_true(width / TRIALS < 0.12); /* the priors alone give several times that */
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(intervals_hold_a_queues_known_latency_with_the_stopping_rule_on),
        cmocka_unit_test(a_fitted_interval_holds_a_truth_drawn_from_the_priors),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
