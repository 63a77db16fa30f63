/* Hash chains, per-CPU lists, workqueues, background work and pools. */
#include "tests/support/check.h"
#include "tests/support/simulate.h"

static double per_request(Simulation run, double count)
{
    return count / (double)run.tally->completed;
}

static void a_lookup_walks_half_of_its_chain(void **state)
{
    (void)state;
    for (unsigned buckets = 1; buckets <= 100; buckets *= 100) {
        Program *program = compile_text(
            COSTLESS_MACHINE "cpus: 1\nkeys: {k: {count: 1000}}\ntables: {t: {key: k, buckets: %u}}\n"
                             "requests: {r: {do: [{lookup: t, do: [{compute: 10ns}]}]}}\n",
            buckets);
        assert_near(1 / simulate_throughput(program, 0.02 / buckets), 10e-9 * (1 + 999.0 / 2 / buckets),
                    0.03);
    }
}

static double zone_locks_per_request(const char *freeing)
{
    Simulation run = simulate(
        compile_text(
            COSTLESS_MACHINE
            "cpus: 8\nload: {clients: 1}\nnetwork: {delay: 1us}\nserver: {threads: 1}\nlocks: {zone: {}}\n"
            "allocators: {pages: {lock: zone, batch: 32, high: 128, per_item: 1ns}}\nqueues: {near: {bound: "
            "true}, far: {}}\n"
            "requests: {r: {do: [{allocate: pages, count: 16}, {compute: 10us}, %s, {compute: 10us}]}}\n",
            freeing),
        0.05);
    double rate = per_request(run, (double)simulation_sum(run, OP_ACQUIRE).acquisitions);
    simulation_free(run);
    return rate;
}

static void pages_freed_on_another_cpu_all_pass_the_zone_lock(void **state)
{
    (void)state;
    assert_between(zone_locks_per_request("{free: pages, count: 16}"), 0, 0.01);
    assert_near(zone_locks_per_request("{defer: far, do: [{free: pages, count: 16}]}"), 2 * 16 / 32.0, 0.02);
}

static void deferred_work_is_all_done_and_a_bound_queue_keeps_it_on_the_cpu(void **state)
{
    (void)state;
    Simulation run = simulate(
        compile_text(TEST_MACHINE "cpus: 4\nqueues: {q: {bound: true}}\nstructs: {s: {per: cpu, size: 64B}}\n"
                                  "data: {own: {struct: s, offset: 0B}}\nrequests: {r: {do: [{write: own}, "
                                  "{compute: 10us}, {defer: q, do: [{write: own}, {compute: 30us}]}]}}\n"),
        0.05);
    assert_near(per_request(run, simulation_sum(run, OP_COMPUTE).busy), 40e-6, 0.01);
    assert_int_equal(simulation_sum(run, OP_WRITE).transfers, 0);
    simulation_free(run);
}

static void background_work_takes_cpu_time_and_is_no_throughput(void **state)
{
    (void)state;
    Simulation run = simulate(
        compile_text(COSTLESS_MACHINE "cpus: 4\nbackground: {chore: {rate: 20000, do: [{compute: 50us}]}}\n"
                                      "requests: {r: {do: [{compute: 10us}]}}\n"),
        0.3);
    assert_near(run.tally->background_rates[0], 20000, 0.04);
    assert_near(simulation_throughput(run), 3 / 10e-6, 0.02);
    simulation_free(run);
}

static void every_fires_by_count_or_by_clock(void **state)
{
    (void)state;
    const char *periods[] = {"10", "11us"};
    for (size_t i = 0; i < COUNT_OF(periods); i++) {
        Simulation run =
            simulate(compile_text(COSTLESS_MACHINE "cpus: 2\nlocks: {l: {}}\n"
                                                   "requests: {r: {do: [{compute: 1.1us}, {every: %s, do: "
                                                   "[{lock: l, do: [{compute: 1ns}]}]}]}}\n",
                                  periods[i]),
                     0.01);
        assert_near(per_request(run, (double)simulation_sum(run, OP_ACQUIRE).acquisitions), 0.1, 0.01);
        simulation_free(run);
    }
}

static void a_pool_keeps_its_connections_on_its_own_cpus(void **state)
{
    (void)state;
    const char *pools[] = {"package", "global"};
    double stall[COUNT_OF(pools)];
    for (size_t i = 0; i < COUNT_OF(pools); i++) {
        Simulation run =
            simulate(compile_text(TEST_MACHINE "server: {threads: 128, pools: %s}\nload: {clients: 256}\n"
                                               "data: {socket: {per: connection}}\nrequests: {r: {do: "
                                               "[{write: socket}, {compute: {exponential: 20us}}]}}\n",
                                  pools[i]),
                     0.005);
        OpTally writes = simulation_sum(run, OP_WRITE);
        stall[i] = writes.stall / (double)writes.transfers;
        simulation_free(run);
    }
    assert_near(stall[0], 50e-9, 0.03);
    assert_near(stall[1], (15 * 50e-9 + 48 * 150e-9) / 63, 0.03);
}

static void a_woken_thread_waits_for_timeslices_unless_it_may_preempt(void **state)
{
    (void)state;
    const char *settings[] = {"true", "false"};
    double sleepers[COUNT_OF(settings)];
    for (size_t i = 0; i < COUNT_OF(settings); i++) {
        Simulation run = simulate(
            compile_text(COSTLESS_MACHINE
                         "cpus: 2\nserver: {threads: 16, wake_preempts: %s}\nload: {clients: 16}\nrequests:\n"
                         "  sleeps: {do: [{sleep: 1us}]}\n  works: {weight: 1000, do: [{compute: 10us}]}\n",
                         settings[i]),
            1);
        sleepers[i] = run.tally->latencies[0].total / (double)run.tally->latencies[0].count;
        simulation_free(run);
    }
    assert_between(sleepers[0], 0, 0.2e-3);
    assert_between(sleepers[1], 3e-3, 30e-3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lookup_walks_half_of_its_chain),
        cmocka_unit_test(pages_freed_on_another_cpu_all_pass_the_zone_lock),
        cmocka_unit_test(deferred_work_is_all_done_and_a_bound_queue_keeps_it_on_the_cpu),
        cmocka_unit_test(background_work_takes_cpu_time_and_is_no_throughput),
        cmocka_unit_test(every_fires_by_count_or_by_clock),
        cmocka_unit_test(a_pool_keeps_its_connections_on_its_own_cpus),
        cmocka_unit_test(a_woken_thread_waits_for_timeslices_unless_it_may_preempt),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
