/* Rare and heavy work: intervals hold the answer that can be derived, and what runs cannot see is said. */
#include "study/runs/unseen.h"
#include "tests/support/check.h"
#include "tests/support/study.h"

#define assert_holds(estimate, truth) assert_between(truth, (estimate).low, (estimate).high)

#define RARE_STALL(stall, odds)                                                                              \
    FREE_MACHINE "cpus: 4\nrequests: {r: {do: [{compute: {empirical: [1us, " stall "], weights: [" odds      \
                 ", 1]}}]}}\n"                                                                               \
                 "changes: {no-stall: [{set: {requests.r.do: [{compute: 1us}]}}]}"

static void runs_are_long_enough_for_a_rare_outcome(void **state)
{
    (void)state;
    Comparison *comparison =
        compare_and_free(parse_text(RARE_STALL("20ms", "19999")), (StudyOptions){.seed = 1, .runs = 16});
    assert_holds(comparison->baseline->throughput, 2e6);
    assert_near(comparison->baseline->throughput.mean, 2e6, 0.15);
    assert_holds(comparison->changes[0].gain, 1);
    assert_int_equal(comparison->baseline->caution_count, 0);
    comparison_free(comparison);
}

static void an_outcome_too_rare_for_the_runs_is_named_and_is_in_the_intervals(void **state)
{
    (void)state;
    Comparison *comparison = compare_and_free(parse_text(RARE_STALL("1s", "999999")),
                                              (StudyOptions){.seed = 1, .effort = 0.005, .runs = 4});
    assert_true(is_cautioned(comparison->baseline, "too short to see the rare long work in r"));
    assert_holds(comparison->baseline->throughput, 2.001e6);
    assert_holds(comparison->changes[0].gain, 0.999);
    comparison_free(comparison);
}

/* Together they meet many stalls, but none has the share of them that a long run would have under way. */
static void many_runs_shorter_than_the_rare_work_have_not_seen_it(void **state)
{
    (void)state;
    Program *program = compile_text(RARE_STALL("20ms", "19999"));
    Result result = {.cpus = 4, .cpu_busy.mean = 1, .throughput.mean = 2e6, .method.duration = 3e-3};
    assert_near(unseen_find(program, 100, &result).extra, 0.5, 0.01);
    result.method.warmup = 30e-3;
    assert_true(unseen_find(program, 100, &result).extra == 0);
    arena_free(&result.arena);
    program_free(program);
}

static void a_heavy_tail_is_in_the_interval_wherever_it_is_drawn(void **state)
{
    (void)state;
    static const char *const steps[] = {
        "{compute: {lognormal: 10us, sigma: 3}}",
        "{sleep: {lognormal: 10us, sigma: 3}}",
        "{repeat: {empirical: [1, 9000001], weights: [999999, 1]}, do: [{compute: 1us}]}",
        "{compute: 1us}, {chance: 1e-6, do: [{repeat: 9000, do: [{compute: 1ms}]}]}",
    };
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        Result *result = run_and_free(parse_text(FREE_MACHINE "cpus: 4\nrequests: {r: {do: [%s]}}", steps[i]),
                                      (StudyOptions){.seed = 1, .effort = 0.01, .runs = 4});
        assert_holds(result->throughput, 400.1e3);
        assert_true(is_cautioned(result, "too short to see"));
        result_free(result);
    }
}

static void clients_that_now_and_then_think_long_send_at_their_mean_rate(void **state)
{
    (void)state;
    Result *result = run_and_free(
        parse_text(FREE_MACHINE "cpus: 4\nrequests: {r: {do: [{compute: 1us}]}}\n"
                                "load: {clients: 2000, think: {empirical: [1ms, 10s], weights: [99, 1]}}"),
        (StudyOptions){.seed = 1, .runs = 16, .effort = 0.5});
    assert_holds(result->throughput, 19800);
    assert_near(result->throughput.mean, 19800, 0.08);
    result_free(result);
}

static uint64_t events_with(const char *more_load)
{
    Result *result = run_and_free(
        parse_text(FREE_MACHINE "cpus: 4\nrequests: {r: {do: [{compute: 1us}]}}\nload: [{clients: 8}%s]",
                   more_load),
        (StudyOptions){.seed = 1, .runs = 2, .effort = 0.2});
    uint64_t events = result->events_simulated;
    result_free(result);
    return events;
}

static void one_idle_client_makes_no_run_longer(void **state)
{
    (void)state;
    assert_near((double)events_with(", {clients: 1, think: 1s}"), (double)events_with(""), 0.2);
}

static void a_rare_long_call_is_no_overload(void **state)
{
    (void)state;
    Result *result = run_and_free(
        parse_text(FREE_MACHINE
                   "cpus: 1\nrequests: {fast: {do: [{compute: 10us}]}, slow: {do: [{compute: 100ms}]}}\n"
                   "load: [{rate: 30k, mix: {fast: 1}}, {rate: 1, mix: {slow: 1}}]"),
        (StudyOptions){.seed = 1, .runs = 12, .effort = 0.3});
    assert_false(result->overloaded || result->stalled);
    /* Pollaczek and Khinchine: 1 x (100 ms)^2 / 2 / (1 - 0.4). */
    assert_holds(result->latency.mean, 8.35e-3);
    result_free(result);
}

static void a_rare_pause_under_a_lock_is_no_overload(void **state)
{
    (void)state;
    for (uint64_t seed = 1; seed <= 3; seed++) {
        Result *result = run_and_free(
            parse_text(TEST_MACHINE
                       "cpus: 8\nlocks: {l: {kind: mutex}}\nload: {clients: 8, rate: 30k}\n"
                       "requests: {r: {do: [{compute: 10us}, {lock: l, do: [{compute: 100ns}]}]}}\n"
                       "background: {gc: {rate: 1, do: [{lock: l, do: [{compute: 100ms}]}]}}"),
            (StudyOptions){.seed = seed, .runs = 8, .effort = 0.05});
        assert_false(result->overloaded || result->two_states);
        result_free(result);
    }
}

static void work_too_rare_to_be_seen_still_overloads(void **state)
{
    (void)state;
    Result *result = run_and_free(
        parse_text(FREE_MACHINE
                   "cpus: 1\nrequests: {fast: {do: [{compute: 10us}]}, slow: {do: [{compute: 80s}]}}\n"
                   "load: [{rate: 30k, mix: {fast: 1}}, {rate: 0.01, mix: {slow: 1}}]"),
        (StudyOptions){.seed = 1, .runs = 4, .effort = 0.02});
    assert_true(result->overloaded);
    result_free(result);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(runs_are_long_enough_for_a_rare_outcome),
        cmocka_unit_test(an_outcome_too_rare_for_the_runs_is_named_and_is_in_the_intervals),
        cmocka_unit_test(many_runs_shorter_than_the_rare_work_have_not_seen_it),
        cmocka_unit_test(a_heavy_tail_is_in_the_interval_wherever_it_is_drawn),
        cmocka_unit_test(clients_that_now_and_then_think_long_send_at_their_mean_rate),
        cmocka_unit_test(one_idle_client_makes_no_run_longer),
        cmocka_unit_test(a_rare_long_call_is_no_overload),
        cmocka_unit_test(a_rare_pause_under_a_lock_is_no_overload),
        cmocka_unit_test(work_too_rare_to_be_seen_still_overloads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
