/* What must be so of any result, over seeded random scenarios. HOTLINE_SEEDS asks for more of them. */
#include "tests/support/check.h"
#include "tests/support/random_scenario.h"
#include "tests/support/study.h"

static const double ROUNDING = 1e-9;

static uint64_t seed; /* of the scenario in hand, for the message */

#define holds(condition)                                                                                     \
    ((condition) ? (void)0 : check_failed(__FILE__, __LINE__, "seed %d: %s", (int)seed, #condition))

static bool is_share(double value)
{
    return value >= 0 && value <= 1 + ROUNDING;
}

static bool is_in_order(Estimate estimate)
{
    return !(estimate.low > estimate.mean * (1 + ROUNDING)) &&
           !(estimate.mean > estimate.high * (1 + ROUNDING));
}

static void check_shares(const Result *result)
{
    double functions = 0, paths = 0, stalls = 0, spins = 0, calls = 0;
    for (const FunctionResult *each = result->functions; each < result->functions + result->function_count;
         each++) {
        holds(is_share(each->share) && each->stall_share + each->spin_share <= each->share + ROUNDING);
        functions += each->share;
    }
    for (size_t i = 0; i < result->path_count; i++)
        paths += result->paths[i].share;
    for (size_t i = 0; i < result->line_count; i++) {
        holds(is_share(result->lines[i].utilisation) &&
              result->lines[i].false_transfers <= result->lines[i].transfers);
        stalls += result->lines[i].stall_share;
    }
    for (size_t i = 0; i < result->lock_count; i++)
        spins += result->locks[i].spin_share;
    for (size_t i = 0; i < result->request_count; i++)
        calls += result->requests[i].throughput.mean;
    holds(fabs(functions - 1) < ROUNDING && fabs(paths - 1) < ROUNDING);
    holds(fabs(stalls - result->stall_share) < ROUNDING && fabs(spins - result->spin_share) < ROUNDING);
    holds(fabs(calls / result->throughput.mean - 1) < ROUNDING);
    holds(is_share(result->cpu_busy.mean) && is_share(result->thread_utilisation) &&
          is_share(result->busiest_cpu));
}

static void check_locks(const Result *result)
{
    for (const LockResult *lock = result->locks; lock < result->locks + result->lock_count; lock++) {
        holds(is_share(lock->contended_share) && is_share(lock->utilisation));
        holds(lock->wait_mean <= lock->wait_max && lock->fallbacks <= lock->acquisitions);
        for (size_t i = 0; i < lock->caller_count; i++)
            holds(lock->callers[i].wait_mean <= lock->callers[i].wait_max &&
                  lock->callers[i].wait_max <= lock->wait_max);
    }
}

static void check_result(const Result *result)
{
    check_shares(result);
    check_locks(result);
    const Latency *latency = &result->latency;
    holds(is_in_order(result->throughput) && is_in_order(result->cpu_per_request) &&
          is_in_order(latency->p99));
    holds(result->overloaded ||
          (latency->p50.mean <= latency->p99.mean && latency->p99.mean <= latency->p999.mean));
    for (size_t i = 0; i < result->request_count; i++)
        holds(result->requests[i].throughput.mean > 0 || result->stalled);
    holds(result->caution_count >= (size_t)(result->overloaded || result->unsettled));
}

static void random_scenarios_keep_what_must_always_be_so(void **state)
{
    (void)state;
    for (seed = 0; seed < random_scenario_count(24); seed++) {
        Text yaml = {0};
        random_scenario_write(
            (RandomScenario){.seed = seed, .server = seed & 1, .services = seed & 2, .changes = true}, &yaml);
        Comparison *comparison = compare_and_free(parse_text("%s", text_string(&yaml)),
                                                  (StudyOptions){.seed = seed, .effort = 0.02, .runs = 2});
        const ChangeResult *nothing = &comparison->changes[0], *edit = &comparison->changes[1];
        check_result(comparison->baseline);
        check_result(edit->run);
        holds(nothing->gain.mean == 0 && nothing->question);
        holds(edit->question ? edit->gain.mean == 0
                             : edit->gain.low <= edit->gain.mean && edit->gain.mean <= edit->gain.high);
        comparison_free(comparison);
        text_free(&yaml);
    }
}

static Result *run_server(const char *yaml, double rate)
{
    Scenario *scenario = parse_text("%s", yaml);
    Error error;
    if (rate > 0)
        require_ok(scenario_set(scenario, "load",
                                arena_format(&scenario->arena, "{clients: 64, rate: %g}", rate), NULL,
                                &error),
                   error);
    return run_and_free(scenario, (StudyOptions){.seed = seed, .effort = 0.05, .runs = 3});
}

static void a_server_is_overloaded_only_by_more_than_it_can_carry(void **state)
{
    (void)state;
    for (seed = 0; seed < random_scenario_count(8); seed++) {
        Text yaml = {0};
        random_scenario_write((RandomScenario){.seed = seed, .server = true, .services = seed & 1}, &yaml);
        Result *closed = run_server(text_string(&yaml), 0);
        Result *flood = run_server(text_string(&yaml), 4 * closed->throughput.mean);
        Result *light = run_server(text_string(&yaml), closed->throughput.mean / 2);
        holds(flood->overloaded);
        holds(!light->overloaded || light->two_states);
        check_result(light);
        result_free(flood);
        result_free(closed);
        result_free(light);
        text_free(&yaml);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_scenarios_keep_what_must_always_be_so),
        cmocka_unit_test(a_server_is_overloaded_only_by_more_than_it_can_carry),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
