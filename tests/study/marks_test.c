/* Figures that describe no steady state are marked, and those that do are not. */
#include "tests/support/check.h"
#include "tests/support/study.h"

static const StudyOptions QUICK = {.seed = 1, .effort = 0.05, .runs = 8};

static void a_queue_at_exactly_full_load_has_no_steady_state(void **state)
{
    (void)state;
    static const char *const servers[] = {
        "cpus: 1\nrequests: {r: {do: [{compute: {exponential: 10us}}]}}",
        "cpus: 4\nserver: {threads: 1}\nrequests: {r: {do: [{sleep: {exponential: 10us}}]}}",
        "cpus: 4\ndisks: {d: {bandwidth: 1GB/s, per_operation: 10us}}\nrequests: {r: {do: [{disk: d}]}}",
    };
    for (size_t i = 0; i < COUNT_OF(servers); i++) {
        Result *full = run_and_free(parse_text(FREE_MACHINE "load: {rate: 100k}\n%s", servers[i]), QUICK);
        assert_true(full->overloaded || (i > 0 && full->unsettled));
        assert_true(is_cautioned(full, "no steady state"));
        Result *busy = run_and_free(parse_text(FREE_MACHINE "load: {rate: 85k}\n%s", servers[i]), QUICK);
        assert_false(busy->overloaded || busy->unsettled);
        result_free(full);
        result_free(busy);
    }
}

static void calls_that_fill_a_long_network_or_many_threads_are_no_backlog(void **state)
{
    (void)state;
    static const char *const servers[] = {
        "network: {delay: 2ms}\nrequests: {r: {do: [{compute: 1us}]}}",
        "server: {threads: 4000}\nrequests: {r: {do: [{compute: 1us}, {sleep: 2ms}]}}",
    };
    for (size_t i = 0; i < COUNT_OF(servers); i++) {
        Result *result = run_and_free(
            parse_text(FREE_MACHINE "cpus: 8\nload: {clients: 8, rate: 1M}\n%s", servers[i]), QUICK);
        assert_false(result->overloaded || result->unsettled || result->stalled);
        assert_near(result->latency.mean.mean, 2e-3, 0.01);
        assert_near(result->throughput.mean, 1e6, 0.03);
        result_free(result);
    }
}

static void calls_like_clockwork_may_fill_a_cpu(void **state)
{
    (void)state;
    Result *result = run_and_free(
        parse_text(FREE_MACHINE
                   "cpus: 1\nload: {rate: 100k, arrivals: paced}\nrequests: {r: {do: [{compute: 10us}]}}"),
        QUICK);
    assert_false(result->overloaded || result->unsettled);
    assert_near(result->latency.mean.mean, 10e-6, 0.01);
    result_free(result);
}

static Result *run_lock(const char *kind, double rate, double effort)
{
    return run_and_free(
        parse_text(
            "hotline: 1\nmachine: {levels: [{name: package, cores: 64, handoff: 50ns}], reader_interval: 1}\n"
            "locks: {l: {kind: %s}}\nload: {clients: 64, rate: %g}\n"
            "requests: {r: {do: [{compute: {exponential: 5us}}, {lock: l, do: [{compute: 50ns}]}]}}",
            kind, rate),
        (StudyOptions){.seed = 1, .effort = effort, .runs = 4});
}

/* Above what a ticket lock passes with every CPU waiting, it keeps up only until a queue forms. */
static void a_lock_that_may_collapse_has_two_states(void **state)
{
    (void)state;
    Result *crowded = run_lock("ticket", 1e8, 0.2);
    double collapsed = crowded->throughput.mean;
    assert_true(crowded->overloaded && !crowded->two_states);
    Result *above = run_lock("ticket", 1.6 * collapsed, 0.2),
           *below = run_lock("ticket", 0.7 * collapsed, 0.2);
    Result *queued = run_lock("mcs", 1.6 * collapsed, 0.2);
    assert_true(above->two_states && is_cautioned(above, "two states"));
    assert_near(above->throughput.low, collapsed, 0.1);
    assert_near(above->throughput.mean, 1.6 * collapsed, 0.1);
    assert_false(below->two_states || below->unsettled || queued->two_states || queued->unsettled);
    result_free(crowded);
    result_free(above);
    result_free(below);
    result_free(queued);
}

static Result *run_closed_ticket_lock(const char *work)
{
    return run_and_free(
        parse_text(
            "hotline: 1\nmachine: {levels: [{name: package, cores: 64, handoff: 50ns}], reader_interval: 1}\n"
            "locks: {l: {kind: ticket}}\n"
            "requests: {r: {do: [{compute: {exponential: %s}}, {lock: l, do: [{compute: 50ns}]}]}}",
            work),
        (StudyOptions){.seed = 1, .effort = 0.2, .runs = 4});
}

/* A queue of q passes one call in q hand-offs, and the other CPUs bring 64 - q in the time of their work. So
 * it can last only if that work is under 32 x 32 hand-offs. */
static void a_closed_loop_may_have_two_states_too(void **state)
{
    (void)state;
    Result *fragile = run_closed_ticket_lock("40us"), *safe = run_closed_ticket_lock("80us");
    assert_true(fragile->two_states && is_cautioned(fragile, "once a queue has formed on l"));
    assert_false(safe->two_states);
    result_free(fragile);
    result_free(safe);
}

static void a_kind_of_request_that_stops_is_reported_though_others_go_on(void **state)
{
    (void)state;
    Result *result = run_and_free(
        parse_text(
            TEST_MACHINE
            "cpus: 2\nlocks: {l: {kind: mutex}}\nserver: {threads: 4, pools: cpu}\n"
            "requests: {stuck: {do: [{lock: l, do: [{sleep: 1000s}]}]}, free: {do: [{compute: 10us}]}}\n"
            "load: [{outstanding: 3, mix: {stuck: 1}}, {mix: {free: 1}}]"),
        (StudyOptions){.seed = 1, .effort = 0.01, .runs = 2});
    assert_true(result->stalled && result->unsettled);
    assert_true(is_cautioned(result, "A call of stuck was still unanswered"));
    assert_true(is_cautioned(result, "1 pool answered nothing"));
    assert_true(is_cautioned(result, "2 threads got nowhere for half the run, waiting longest for l"));
    result_free(result);
}

/* Every call queues for 1 ms, which is longer than a run, and a run sees about one rare call. */
static void a_rare_kind_that_queues_like_the_others_has_not_stopped(void **state)
{
    (void)state;
    Result *result = run_and_free(
        parse_text(FREE_MACHINE
                   "cpus: 1\nload: {clients: 100}\n"
                   "requests: {usual: {weight: 99, do: [{compute: 10us}]}, rare: {do: [{compute: 10us}]}}"),
        (StudyOptions){.seed = 1, .runs = 32, .duration = 0.8e-3});
    assert_near(result->latency.mean.mean, 1e-3, 0.01);
    assert_false(result->stalled);
    result_free(result);
}

static void eliding_a_mutex_in_one_pool_changes_little(void **state)
{
    (void)state;
    Comparison *comparison = compare_and_free(
        parse_text(
            TEST_MACHINE
            "cpus: 8\nplacement: spread\ndata: {x: {}}\nlocks: {l: {kind: mutex}}\n"
            "functions: {f: [{compute: {exponential: 20us}}, {lock: l, do: [{write: x}, {compute: 1us}]}]}\n"
            "requests: {locked: {do: [{call: f}, {call: f}]}, plain: {do: [{compute: 42us}]}}\nserver: "
            "{threads: 32, pools: package}\n"
            "load: [{clients: 4, outstanding: 4, mix: {locked: 1}}, {clients: 4, outstanding: 4, mix: "
            "{plain: 1}}]\n"
            "changes: {elide: [{lock: l, kind: htm}]}"),
        (StudyOptions){.seed = 1, .effort = 0.3, .runs = 4});
    /* Half the calls may spin for 2 us in vain in each 21. */
    assert_between(comparison->changes[0].gain.mean, -0.05, 0.05);
    assert_false(comparison->changes[0].run->stalled);
    comparison_free(comparison);
}

static void a_wait_that_outlasts_the_run_does_not_lift_the_mean_over_the_longest(void **state)
{
    (void)state;
    Result *result = run_and_free(
        parse_text(TEST_MACHINE
                   "cpus: 4\nlocks: {l: {kind: mutex}}\nserver: {threads: 32}\n"
                   "requests: {slow: {do: [{lock: l, do: [{sleep: 1ms}]}]}, free: {do: [{compute: 10us}]}}\n"
                   "load: [{clients: 16, mix: {slow: 1}}, {mix: {free: 1}}]"),
        (StudyOptions){.seed = 1, .effort = 0.01, .runs = 2, .duration = 2e-3});
    const LockResult *lock = result_lock(result, "l");
    assert_true(lock->contended > 0 && lock->wait_total / lock->contended > lock->wait_max);
    assert_true(lock->wait_mean <= lock->wait_max);
    result_free(result);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_queue_at_exactly_full_load_has_no_steady_state),
        cmocka_unit_test(calls_that_fill_a_long_network_or_many_threads_are_no_backlog),
        cmocka_unit_test(calls_like_clockwork_may_fill_a_cpu),
        cmocka_unit_test(a_lock_that_may_collapse_has_two_states),
        cmocka_unit_test(a_closed_loop_may_have_two_states_too),
        cmocka_unit_test(a_kind_of_request_that_stops_is_reported_though_others_go_on),
        cmocka_unit_test(a_rare_kind_that_queues_like_the_others_has_not_stopped),
        cmocka_unit_test(eliding_a_mutex_in_one_pool_changes_little),
        cmocka_unit_test(a_wait_that_outlasts_the_run_does_not_lift_the_mean_over_the_longest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
