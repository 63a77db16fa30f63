#include "evidence/record/perf_pacing.h"
#include "tests/support/check.h"

/* A busy server whose calls take 20 us, and 25 us under perf. Gives the CPU time that perf really added. */
static double serve(PerfPacing *pacing, double switches_in_call)
{
    static const double step = 0.01, alone = 20e-6, sampled = 25e-6;
    ServerProgress now = {0};
    double calls = 0;
    for (int i = 1; i <= 1000; i++) {
        calls += step / (pacing->has_ended ? alone : sampled);
        now = (ServerProgress){i * step, i * step, calls * switches_in_call, 0, 0};
        perf_pacing_advance(pacing, now);
    }
    return now.cpu_seconds - calls * alone;
}

static void what_perf_adds_to_a_server_that_sleeps_between_calls_is_known(void **state)
{
    (void)state;
    PerfPacing pacing = {0};
    double added = serve(&pacing, 1);
    assert_true(added > 0.1 && added < 0.2);
    assert_false(perf_pacing_is_cost_unknown(&pacing));
    assert_near(perf_pacing_cost(&pacing), added, 0.01);
}

static void a_server_that_seldom_switches_is_sampled_throughout(void **state)
{
    (void)state;
    PerfPacing pacing = {0};
    serve(&pacing, 0.001);
    assert_false(pacing.has_ended);
}

static void what_the_library_spends_at_first_is_not_put_down_to_perf(void **state)
{
    (void)state;
    PerfPacing pacing = {0};
    assert_true(perf_pacing_advance(&pacing, (ServerProgress){1, 1.35, 1e4, 1e6, 0.25}));
    perf_pacing_advance(&pacing, (ServerProgress){2, 2.45, 2e4, 2e6, 0.35});
    assert_near(perf_pacing_cost(&pacing), 0.1, 0.01);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_perf_adds_to_a_server_that_sleeps_between_calls_is_known),
        cmocka_unit_test(what_the_library_spends_at_first_is_not_put_down_to_perf),
        cmocka_unit_test(a_server_that_seldom_switches_is_sampled_throughout)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
