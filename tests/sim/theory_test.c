/* The engine against queueing theory, with coherence costs at zero. */
#include <math.h>

#include "tests/support/check.h"
#include "tests/support/queueing.h"
#include "tests/support/simulate.h"

static Simulation open_loop(unsigned cpus, unsigned threads, double rate, const char *service,
                            double duration)
{
    return simulate(compile_text(COSTLESS_MACHINE "cpus: %u\nserver: {threads: %u}\nload: {rate: %g}\n"
                                                  "requests: {r: {do: [{compute: %s}]}}\n",
                                 cpus, threads, rate, service),
                    duration);
}

static double mean_wait(Simulation simulation)
{
    return simulation.tally->queue_wait_total / (double)simulation.tally->completed;
}

static void m_m_1_has_exponential_latency(void **state)
{
    (void)state;
    Simulation run = open_loop(1, 1, 7000, "{exponential: 100us}", 60);
    double latency = 1 / (10000.0 - 7000);
    assert_near(mean_wait(run), 0.7 * latency, 0.03);
    assert_near(simulation_latency(run), latency, 0.03);
    assert_near(histogram_quantile(&run.tally->latencies[0], 0.5), latency * log(2), 0.03);
    assert_near(histogram_quantile(&run.tally->latencies[0], 0.99), latency * log(100), 0.05);
    assert_near(run.tally->cpus[0].busy / run.tally->duration, 0.7, 0.01);
    simulation_free(run);
}

static void m_m_c_waits_as_erlang_says_however_many_threads(void **state)
{
    (void)state;
    for (unsigned threads = 8; threads <= 64; threads *= 8) {
        Simulation run = open_loop(8, threads, 60000, "{exponential: 100us}", 10);
        assert_near(mean_wait(run), erlang_c(8, 6) / (80000 - 60000), 0.06);
        simulation_free(run);
    }
}

static void m_g_1_waits_as_pollaczek_and_khinchine_say(void **state)
{
    (void)state;
    const struct {
        const char *service;
        double mean_square; /* over the square of the mean */
    } cases[] = {{"100us", 1},
                 {"{uniform: [0us, 200us]}", 4.0 / 3},
                 {"{lognormal: 100us, sigma: 0.5}", exp(0.25)},
                 {"{empirical: [50us, 250us], weights: [3, 1]}", 1.75}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Simulation run = open_loop(1, 1, 6000, cases[i].service, 30);
        assert_near(mean_wait(run), 100e-6 * 0.6 / (1 - 0.6) * cases[i].mean_square / 2, 0.04);
        simulation_free(run);
    }
}

/* Mean-value analysis of one exponential server. */
static double machine_repair_throughput(unsigned customers, double think, double service)
{
    double queue = 0, throughput = 0;
    for (unsigned n = 1; n <= customers; n++) {
        double response = service * (1 + queue);
        throughput = n / (think + response);
        queue = throughput * response;
    }
    return throughput;
}

static void a_closed_loop_is_the_machine_repair_model_and_obeys_littles_law(void **state)
{
    (void)state;
    Simulation run =
        simulate(compile_text(COSTLESS_MACHINE "cpus: 1\nnetwork: {delay: 200us}\n"
                                               "load: {clients: 10, think: {exponential: 800us}}\n"
                                               "requests: {r: {do: [{compute: {exponential: 100us}}]}}\n"),
                 20);
    double throughput = simulation_throughput(run);
    assert_near(throughput, machine_repair_throughput(10, 1e-3, 100e-6), 0.01);
    assert_near(run.tally->mean_in_flight, throughput * simulation_latency(run), 0.001);
    assert_near(throughput * (simulation_latency(run) + 800e-6), 10, 0.01);
    simulation_free(run);
}

static void every_exclusive_lock_is_a_repairman_under_amdahls_bound(void **state)
{
    (void)state;
    const char *kinds[] = {"tas",   "ttas",   "ticket", "mcs",    "qspinlock",
                           "mutex", "rwlock", "rwsem",  "seqlock"};
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        for (unsigned cpus = 8; cpus <= 32; cpus *= 4) {
            Program *program = compile_text(
                COSTLESS_MACHINE
                "cpus: %u\nlocks: {l: {kind: %s}}\nrequests: {r: {do: "
                "[{compute: {exponential: 9us}}, {lock: l, do: [{compute: {exponential: 1us}}]}]}}\n",
                cpus, kinds[i]);
            check_near(kinds[i], simulate_throughput(program, 0.03),
                       machine_repair_throughput(cpus, 9e-6, 1e-6), 0.02, __FILE__, __LINE__);
        }
}

static void interrupts_take_their_time_from_the_threads(void **state)
{
    (void)state;
    Program *program =
        compile_text(COSTLESS_MACHINE "cpus: 4\nload: {clients: 64}\n"
                                      "server: {threads: 16, on_arrival: [{compute: 10us}], on_dequeue: "
                                      "[{compute: 5us}], on_reply: [{compute: 5us}]}\n"
                                      "requests: {r: {do: [{compute: {exponential: 80us}}]}}\n");
    assert_near(simulate_throughput(program, 2), 4 / 100e-6, 0.015);
}

static void threads_that_sleep_limit_the_throughput_and_leave_the_cpus_idle(void **state)
{
    (void)state;
    Simulation run =
        simulate(compile_text(COSTLESS_MACHINE "cpus: 4\nload: {clients: 64}\nserver: {threads: 3}\n"
                                               "requests: {r: {do: [{compute: 10us}, {sleep: 90us}]}}\n"),
                 0.5);
    assert_near(simulation_throughput(run), 3 / 100e-6, 0.001);
    assert_near(run.tally->thread_utilisation, 1, 0.001);
    assert_near(simulation_sum(run, OP_COMPUTE).busy, 0.3 * 0.5, 0.001);
    simulation_free(run);
}

static void a_disk_is_a_queue_with_a_cost_per_operation(void **state)
{
    (void)state;
    Simulation run =
        simulate(compile_text(COSTLESS_MACHINE "cpus: 2\nload: {clients: 8}\nserver: {threads: 8}\n"
                                               "disks: {d: {bandwidth: 100MB/s, per_operation: 4ms}}\n"
                                               "requests: {r: {do: [{disk: d, bytes: 100000}]}}\n"),
                 10);
    assert_near(simulation_throughput(run), 1 / 5e-3, 0.001);
    assert_near(run.tally->disk_utilisations[0], 1, 0.001);
    simulation_free(run);
}

static void an_overloaded_open_loop_stops_and_says_so(void **state)
{
    (void)state;
    Simulation run = simulate_plan(compile_text(COSTLESS_MACHINE "cpus: 1\nload: {rate: 1e6}\n"
                                                                 "requests: {r: {do: [{compute: 100us}]}}\n"),
                                   (RunPlan){.duration = 1000});
    assert_true(run.tally->overloaded);
    assert_between(run.tally->duration, 0.1, 1);
    simulation_free(run);
}

static void bursts_keep_the_rate_and_add_to_the_wait(void **state)
{
    (void)state;
    Simulation run =
        simulate(compile_text(COSTLESS_MACHINE "cpus: 1\nload: {rate: 5000, burst: 5, arrivals: paced}\n"
                                               "requests: {r: {do: [{compute: 100us}]}}\n"),
                 1);
    assert_near(simulation_throughput(run), 5000, 0.002);
    assert_near(mean_wait(run), 200e-6, 0.002);
    simulation_free(run);
}

static void a_commit_waits_for_its_writes(void **state)
{
    (void)state;
    Simulation run =
        simulate(compile_text(COSTLESS_MACHINE
                              "cpus: 8\nnetwork: {delay: 90us}\n"
                              "load: {outstanding: 4, sequence: [{request: w, count: 8}, {request: c}]}\n"
                              "requests: {w: {do: [{compute: 10us}]}, c: {do: [{compute: 710us}]}}\n"),
                 1);
    assert_near((double)run.tally->latencies[0].count, 8000, 0.002);
    assert_near((double)run.tally->latencies[1].count, 1000, 0.002);
    simulation_free(run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(m_m_1_has_exponential_latency),
        cmocka_unit_test(m_m_c_waits_as_erlang_says_however_many_threads),
        cmocka_unit_test(m_g_1_waits_as_pollaczek_and_khinchine_say),
        cmocka_unit_test(a_closed_loop_is_the_machine_repair_model_and_obeys_littles_law),
        cmocka_unit_test(every_exclusive_lock_is_a_repairman_under_amdahls_bound),
        cmocka_unit_test(interrupts_take_their_time_from_the_threads),
        cmocka_unit_test(threads_that_sleep_limit_the_throughput_and_leave_the_cpus_idle),
        cmocka_unit_test(a_disk_is_a_queue_with_a_cost_per_operation),
        cmocka_unit_test(an_overloaded_open_loop_stops_and_says_so),
        cmocka_unit_test(bursts_keep_the_rate_and_add_to_the_wait),
        cmocka_unit_test(a_commit_waits_for_its_writes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
