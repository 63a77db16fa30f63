/* Disks, workqueues that are sharded or waited for, and sizes that are drawn once for a request. */
#include "tests/support/check.h"
#include "tests/support/queueing.h"
#include "tests/support/simulate.h"

#define MANY_THREADS COSTLESS_MACHINE "cpus: 4\nserver: {threads: 512}\n"

static Simulation use_disk(const char *disk, const char *step, const char *load, double duration)
{
    return simulate(compile_text(MANY_THREADS "keys: {file: {count: 1}}\ndisks: {d: {%s}}\nload: {%s}\n"
                                              "requests: {r: {do: [{disk: d, %s}]}}\n",
                                 disk, load, step),
                    duration);
}

static void a_disk_of_depth_c_is_m_m_c(void **state)
{
    (void)state;
    static const struct {
        unsigned depth;
        const char *disk, *load;
    } cases[] = {{1, "per_operation: {exponential: 100us}, bandwidth: 1GB/s", "rate: 7000"},
                 {8, "per_operation: {exponential: 100us}, bandwidth: 1GB/s, depth: 8", "rate: 56000"},
                 {32, "per_operation: {exponential: 100us}, bandwidth: 1GB/s, depth: 32", "rate: 288000"}};
    const double service = 100e-6, calls = 4e5;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        unsigned depth = cases[i].depth;
        double use = depth == 32 ? 0.9 : 0.7, rate = use * depth / service;
        Simulation run = use_disk(cases[i].disk, "mode: read", cases[i].load, calls / rate);
        double wait = erlang_c(depth, rate * service) / (depth / service - rate);
        assert_near(simulation_latency(run), service + wait, 0.02);
        assert_near(simulation_latency(run) - service, wait, 0.12);
        assert_near(run.tally->disk_utilisations[0], use, 0.01);
        simulation_free(run);
    }
}

static void devices_chosen_at_random_are_each_m_m_c(void **state)
{
    (void)state;
    Simulation run = use_disk("per_operation: {exponential: 100us}, bandwidth: 1GB/s, depth: 2, devices: 4",
                              "mode: read", "rate: 56000", 4);
    assert_near(simulation_latency(run), 100e-6 + erlang_c(2, 1.4) / (20000 - 14000), 0.03);
    simulation_free(run);
}

static void iops_are_m_d_1_before_the_fixed_cost(void **state)
{
    (void)state;
    Simulation run = use_disk("per_operation: 50us, bandwidth: 1GB/s, depth: 256, iops: 10k", "mode: read",
                              "rate: 7000", 30);
    assert_near(simulation_latency(run), 50e-6 + 0.7 * 100e-6 / (2 * 0.3), 0.03);
    assert_near(run.tally->disk_utilisations[0], 0.7, 0.01);
    simulation_free(run);
}

/* Under processor sharing the mean holds for any sizes; served in order, these would take 108 us. */
static void operations_share_the_bandwidth(void **state)
{
    (void)state;
    Simulation run = use_disk("bandwidth: 1GB/s, depth: 256", "bytes: 50000", "rate: 14000", 15);
    assert_near(simulation_latency(run), 50e-6 / 0.3, 0.04);
    assert_near(run.tally->disk_utilisations[0], 0.7, 0.01);
    simulation_free(run);
}

static void a_full_disk_does_what_its_tightest_limit_allows(void **state)
{
    (void)state;
#define NVME "per_operation: 80us, read_bandwidth: 7GB/s, write_bandwidth: 4GB/s"
    static const struct {
        const char *disk, *step;
        double rate;
    } cases[] = {
        {NVME, "mode: read, bytes: 4KiB", 1 / (80e-6 + 4096 / 7e9)},
        {NVME ", depth: 16", "mode: read", 16 / 80e-6},
        {NVME ", depth: 256, iops: 1M, write_iops: 200k", "mode: read, bytes: 4KiB", 1e6},
        {NVME ", depth: 256, iops: 1M, write_iops: 200k", "mode: write, bytes: 4KiB", 2e5},
        {NVME ", depth: 256", "mode: read, bytes: {uniform: [0, 20000]}", 7e5},
        {NVME ", depth: 256", "mode: write, bytes: {uniform: [0, 20000]}", 4e5},
        {NVME ", depth: 16, devices: 2", "mode: read, at: client", 32 / 80e-6},
        {NVME ", depth: 16, devices: 2", "mode: read, at: file", 16 / 80e-6},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Simulation run = use_disk(cases[i].disk, cases[i].step, "clients: 256", 1e4 / cases[i].rate);
        assert_near(simulation_throughput(run), cases[i].rate, 0.02);
        assert_between(run.tally->disk_utilisations[0], 0.97, 1);
        simulation_free(run);
    }
}

static void equal_operations_do_not_fall_into_step(void **state)
{
    (void)state;
    static const char *const cases[][2] = {{NVME ", depth: 64", "clients: 256"},
                                           {NVME ", depth: 256", "clients: 64"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Simulation reads = use_disk(cases[i][0], "mode: read, bytes: 4KiB", cases[i][1], 0.03);
        Simulation writes = use_disk(cases[i][0], "mode: write, bytes: 4KiB", cases[i][1], 0.03);
        assert_near(simulation_throughput(reads), 64 / (80e-6 + 4096 / 7e9), 0.01);
        assert_near(simulation_throughput(writes), 64 / (80e-6 + 4096 / 4e9), 0.01);
        simulation_free(reads);
        simulation_free(writes);
    }
}

static double waited_throughput(const char *queue)
{
    return simulate_throughput(
        compile_text(MANY_THREADS "keys: {file: {count: 3}}\nqueues: {q: {%s}}\nload: {clients: 400}\n"
                                  "requests: {r: {do: [{defer: q, wait: true, do: [{sleep: 100us}]}]}}\n",
                     queue),
        0.3);
}

static void a_thread_that_waits_for_a_queue_goes_at_the_pace_of_its_shards(void **state)
{
    (void)state;
    assert_near(waited_throughput("workers: 1"), 1e4, 0.01);
    assert_near(waited_throughput("per: file, workers: 2"), 6e4, 0.02);
    assert_near(waited_throughput("per: {cpus: 2}, workers: 1"), 2e4, 0.02);
}

static void a_size_drawn_for_a_request_is_the_same_wherever_it_is_used(void **state)
{
    (void)state;
    const char *sizes[] = {"$sizes", "{per_request: $sizes}"};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        Simulation run = simulate(
            compile_text(
                COSTLESS_MACHINE
                "cpus: 1\nparameters: {sizes: {empirical: [0, 1000]}, size: %s}\nrequests:\n"
                "  r: {do: [{compute: 1us + $size * 1ns}, {sleep: $size * 1ns}, {repeat: $size / 1000, "
                "do: [{compute: 1us}]}]}\n",
                sizes[i]),
            0.02);
        /* Half take 1 us and half 4 us; drawn afresh, an eighth each. */
        assert_near(simulation_latency(run), 2.5e-6, 0.02);
        assert_near(histogram_quantile(&run.tally->latencies[0], 0.4), i ? 1e-6 : 2e-6, 0.05);
        assert_near(histogram_quantile(&run.tally->latencies[0], 0.6), i ? 4e-6 : 3e-6, 0.05);
        simulation_free(run);
    }
}

static void mistakes_are_named(void **state)
{
    (void)state;
#define ASKS(steps) "requests: {r: {do: [" steps "]}}\n"
    static const char *const cases[][2] = {
        {TEST_MACHINE "disks: {d: {bandwidth: 1GB/s, iops: 0}}\n" ASKS("{disk: d}"),
         "leave it out for no limit"},
        {TEST_MACHINE "disks: {d: {bandwidth: 1GB/s, depth: 0}}\n" ASKS("{disk: d}"),
         "depth must be at least 1"},
        {TEST_MACHINE
         "disks: {d: {bandwidth: 1GB/s, devices: 4096}, e: {bandwidth: 1GB/s}}\n" ASKS("{disk: d}"),
         "limit of 4096 devices"},
        {TEST_MACHINE "queues: {q: {bound: true, per: node}}\n" ASKS("{compute: 1us}"),
         "a shard for each CPU already"},
        {TEST_MACHINE "queues: {q: {per: cpu, workers: 2000}}\n" ASKS("{compute: 1us}"),
         "limit of 65536 workers"},
        {TEST_MACHINE
         "queues: {q: {}}\n" ASKS("{defer: q, do: [{defer: q, wait: true, do: [{compute: 1us}]}]}"),
         "waits for its own queue"},
        {TEST_MACHINE
         "queues: {q: {}}\nload: {}\nserver: {on_arrival: [{defer: q, wait: true, do: []}]}\n" ASKS(
             "{compute: 1us}"),
         "receive interrupt"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_contains(compile_error(cases[i][0], NULL).message, cases[i][1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_disk_of_depth_c_is_m_m_c),
        cmocka_unit_test(devices_chosen_at_random_are_each_m_m_c),
        cmocka_unit_test(iops_are_m_d_1_before_the_fixed_cost),
        cmocka_unit_test(operations_share_the_bandwidth),
        cmocka_unit_test(equal_operations_do_not_fall_into_step),
        cmocka_unit_test(a_full_disk_does_what_its_tightest_limit_allows),
        cmocka_unit_test(a_thread_that_waits_for_a_queue_goes_at_the_pace_of_its_shards),
        cmocka_unit_test(a_size_drawn_for_a_request_is_the_same_wherever_it_is_used),
        cmocka_unit_test(mistakes_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
