/* No kind of lock freezes the threads that use it, and a run notices what has stopped. */
#include "tests/support/check.h"
#include "tests/support/simulate.h"

static void eliding_a_lock_that_sleeps_freezes_nobody(void **state)
{
    (void)state;
    for (LockKind kind = 0; kind < LOCK_KIND_COUNT; kind++) {
        if (!lock_traits[kind].sleeps)
            continue;
        Scenario *scenario = parse_text(
            TEST_MACHINE
            "cpus: 4\ndata: {x: {}}\nlocks: {l: {kind: %s}}\nserver: {threads: 16}\n"
            "functions: {f: [{compute: {exponential: 20us}}, {lock: l, do: [{write: x}, {compute: 1us}]}]}\n"
            "requests: {r: {do: [{call: f}, {call: f}]}}\nload: {clients: 16}\n"
            "changes: {elide: [{lock: l, kind: htm}]}",
            lock_traits[kind].name);
        Simulation elided = simulate(compile_changed(scenario, "elide"), 0.05);
        /* Each 21 us of work may spin for 2 us in vain before it takes the lock. */
        assert_near(simulation_throughput(elided), simulate_throughput(compile_changed(scenario, NULL), 0.05),
                    2.0 / 21);
        assert_int_equal(elided.tally->standstill.threads, 0);
        simulation_free(elided);
        scenario_free(scenario);
    }
}

static void readers_do_not_spin_for_ever_for_a_writer_that_sleeps(void **state)
{
    (void)state;
    Simulation run = simulate(
        compile_text(TEST_MACHINE "cpus: 2\nlocks: {l: {kind: seqlock, base: mutex}}\nserver: {threads: 8}\n"
                                  "load: {clients: 8}\nrequests:\n  look: {weight: 9, do: [{lock: l, mode: "
                                  "read, do: [{compute: 5us}]}]}\n"
                                  "  store: {do: [{lock: l, do: [{sleep: 20us}]}]}"),
        0.01);
    assert_between(run.tally->longest_unanswered[0] + run.tally->longest_unanswered[1], 0, 1e-3);
    assert_true(run.tally->latencies[1].count > 50);
    simulation_free(run);
}

static void a_section_that_is_tried_again_counts_once(void **state)
{
    (void)state;
    Simulation run = simulate(
        compile_text(TEST_MACHINE
                     "cpus: 8\ndata: {x: {}}\nlocks: {l: {kind: htm}}\nrequests: {r: {do: "
                     "[{compute: {exponential: 1us}}, {lock: l, do: [{write: x}, {compute: 500ns}]}]}}"),
        2e-3);
    OpTally lock = simulation_sum(run, OP_ACQUIRE);
    assert_true(lock.retries > lock.acquisitions);
    assert_between((double)lock.contended / (double)lock.acquisitions, 0.5, 1);
    simulation_free(run);
}

static void a_run_notices_the_threads_pools_and_calls_that_have_stopped(void **state)
{
    (void)state;
    Simulation run = simulate(
        compile_text(
            TEST_MACHINE
            "cpus: 2\nlocks: {other: {}, l: {kind: mutex}}\nserver: {threads: 4, pools: cpu}\n"
            "requests: {stuck: {do: [{lock: l, do: [{sleep: 1000s}]}]}, free: {do: [{compute: 10us}]}}\n"
            "load: [{outstanding: 3, mix: {stuck: 1}}, {mix: {free: 1}}]"),
        0.01);
    assert_int_equal(run.tally->standstill.threads, 2);
    assert_int_equal(run.tally->standstill.pools, 1);
    assert_int_equal(run.tally->standstill.lock, find_lock(run.program, "l"));
    assert_near(run.tally->longest_unanswered[0], 0.011, 1e-6);
    assert_between(run.tally->longest_unanswered[1], 0, 1e-4);
    simulation_free(run);
}

static void clients_start_as_a_long_run_would_find_them(void **state)
{
    (void)state;
    const char *const thinks[] = {"100ms", "{exponential: 100ms}", "{uniform: [0ms, 200ms]}",
                                  "{lognormal: 100ms, sigma: 1.5}",
                                  "{empirical: [50ms, 550ms], weights: [9, 1]}"};
    for (size_t i = 0; i < COUNT_OF(thinks); i++) {
        Program *program = compile_text(FREE_MACHINE "cpus: 4\nrequests: {r: {do: [{compute: 1us}]}}\n"
                                                     "load: {clients: 10000, think: %s}",
                                        thinks[i]);
        assert_near(simulate_throughput(program, 0.08), 1e5, 0.05);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(eliding_a_lock_that_sleeps_freezes_nobody),
        cmocka_unit_test(readers_do_not_spin_for_ever_for_a_writer_that_sleeps),
        cmocka_unit_test(a_section_that_is_tried_again_counts_once),
        cmocka_unit_test(a_run_notices_the_threads_pools_and_calls_that_have_stopped),
        cmocka_unit_test(clients_start_as_a_long_run_would_find_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
