/* Do 95% intervals hold the truth about 95 times in 100? The bounds leave room for the binomial's spread. */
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(intervals_hold_a_queues_known_latency_with_the_stopping_rule_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
