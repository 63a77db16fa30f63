/* Links, disks and platforms on SimGrid, against arithmetic and queueing theory. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "study/workers/parallel.h"
#include "study/workers/worker_pool.h"
#include "tests/support/check.h"
#include "tests/support/compile.h"

/* A server that answers in 1 us, however many ask. */
#define SERVER                                                                                               \
    "hotline: 1\n"                                                                                           \
    "machine: {levels: [{name: chip, cores: 16, handoff: 0ns}], wake: 0ns, context_switch: 0ns}\n"
#define CALLS(sizes) SERVER "requests: {get: {" sizes ", do: [{compute: 1us}]}}\n"
#define TWO_HOSTS "<host id='desk' speed='1f'/><host id='server' speed='1f'/>"
#define CABLE(figures)                                                                                       \
    TWO_HOSTS "<link id='cable' " figures " sharing_policy='SPLITDUPLEX'/>"                                  \
              "<route src='desk' dst='server'><link_ctn id='cable' direction='UP'/></route>"

static WorkerPool *pool;
static char platform_path[] = "/tmp/hotline-platform-XXXXXX";

typedef struct {
    double throughput, latency, link_utilisation;
    uint64_t completed;
} Figures;

static void write_platform(const char *zone)
{
    Text xml = {0};
    text_format(&xml,
                "<?xml version='1.0'?>\n<!DOCTYPE platform SYSTEM 'https://simgrid.org/simgrid.dtd'>\n"
                "<platform version='4.1'><zone id='all' routing='Full'>%s</zone></platform>\n",
                zone);
    Error error;
    require_ok(file_write(platform_path, xml.bytes, xml.length, &error), error);
    text_free(&xml);
}

/* Frees the program. */
static Figures simulate(Program *program, double warmup, double duration)
{
    Error error;
    Tally *tally =
        worker_pool_run(pool, program, &(RunPlan){.seed = 7, .warmup = warmup, .duration = duration}, &error);
    require_ok(tally, error);
    Figures figures = {(double)tally->completed / tally->duration,
                       tally->latencies[0].total / (double)tally->latencies[0].count, tally->link_utilisation,
                       tally->completed};
    tally_free(tally);
    program_free(program);
    return figures;
}

static Error failure_on_platform(const char *more_keys)
{
    Program *program = compile_text(CALLS("call_bytes: 100") "load: {clients: 1}\nnetwork: {platform: %s%s}",
                                    platform_path, more_keys);
    Error error = {0};
    assert_null(worker_pool_run(pool, program, &(RunPlan){.duration = 1e-3}, &error));
    program_free(program);
    return error;
}

static void a_lone_call_takes_two_latencies_and_its_bytes(void **state)
{
    (void)state;
    Figures figures =
        simulate(compile_text(CALLS(
                     "call_bytes: 1000, reply_bytes: 50000") "load: {clients: 1}\n"
                                                             "network: {bandwidth: 1000MB/s, latency: 20us}"),
                 0, 0.005);
    assert_near(figures.latency, 2 * 20e-6 + 1e-6 + 51e-6, 1e-6);
}

static void a_saturated_link_carries_its_bandwidth_each_way(void **state)
{
    (void)state;
    for (int links = 1; links <= 2; links++) {
        Figures figures = simulate(
            compile_text(
                CALLS("call_bytes: 100000, reply_bytes: 100000") "load: {clients: 2, outstanding: 16}\n"
                                                                 "network: {links: %d, bandwidth: 1000MB/s}",
                links),
            0.01, 0.02);
        assert_near(figures.throughput, links * 1e4, 0.011);
        assert_between(figures.link_utilisation, 0.98, 1.02);
    }
}

static void a_clients_own_link_limits_it(void **state)
{
    (void)state;
    Figures figures = simulate(
        compile_text(CALLS("reply_bytes: 10000") "load: {clients: 3, outstanding: 4}\n"
                                                 "network: {bandwidth: 1000MB/s, client_bandwidth: 100MB/s}"),
        0.002, 0.01);
    assert_near(figures.throughput, 3e4, 0.011);
}

static void more_clients_than_can_fly_at_once_keep_a_link_full_and_take_turns(void **state)
{
    (void)state;
    Figures figures =
        simulate(compile_text(CALLS("reply_bytes: {uniform: [9000, 11000]}") "load: {clients: 200}\n"
                                                                             "network: {bandwidth: 1000MB/s, "
                                                                             "client_bandwidth: 100MB/s}"),
                 0.004, 0.008);
    assert_near(figures.throughput, 1e5, 0.03);
    assert_near(figures.latency, 200 / 1e5, 0.03);
}

static void one_connection_queues_for_its_link_as_m_d_1(void **state)
{
    (void)state;
    const double service = 2e-6, load = 0.3;
    Figures figures =
        simulate(compile_text(CALLS("call_bytes: 2000") "load: {rate: %g}\n"
                                                        "network: {bandwidth: 1000MB/s, latency: 100us}",
                              load / service),
                 0.001, 0.05);
    assert_near(figures.latency - 201e-6 - service, service * load / (2 * (1 - load)), 0.15);
}

static void small_replies_do_not_wait_behind_another_clients_large_ones(void **state)
{
    (void)state;
    Figures figures =
        simulate(compile_text(SERVER "requests: {small: {reply_bytes: 1000, do: [{compute: 1us}]},\n"
                                     "           large: {reply_bytes: 5000000, do: [{compute: 1us}]}}\n"
                                     "load: [{mix: {small: 1}}, {mix: {large: 1}, outstanding: 4}]\n"
                                     "network: {bandwidth: 1000MB/s, latency: 20us}"),
                 0.001, 0.005);
    assert_near(figures.latency, 2 * 20e-6 + 1e-6 + 2 * 1e-6, 1e-4);
}

/* On a user's platform every message goes through SimGrid's solver. */
static void passing_lone_messages_by_the_solver_changes_nothing(void **state)
{
    (void)state;
    const char *common =
        CALLS("call_bytes: 300, reply_bytes: {uniform: [100, 8000]}") "load: {clients: 9, rate: 100k}";
    write_platform(CABLE("bandwidth='1000MBps' latency='0s'"));
    Figures solved =
        simulate(compile_text("%s\nnetwork: {platform: %s, latency: 20us}", common, platform_path), 0, 0.005);
    Figures passed =
        simulate(compile_text("%s\nnetwork: {bandwidth: 1000MB/s, latency: 20us}", common), 0, 0.005);
    assert_int_equal(passed.completed, solved.completed);
    assert_near(passed.latency, solved.latency, 1e-6);
    assert_near(solved.link_utilisation, passed.link_utilisation, 0.02);
}

static void a_disk_takes_its_fixed_cost_and_its_bytes(void **state)
{
    (void)state;
    static const struct {
        const char *mode;
        double seconds;
    } cases[] = {{"read", 0.005 + 0.01}, {"write", 0.005 + 0.02}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Figures figures = simulate(
            compile_text(
                SERVER "disks: {d: {read_bandwidth: 100MB/s, write_bandwidth: 50MB/s, per_operation: 5ms}}\n"
                       "requests: {io: {do: [{compute: 1us}, {disk: d, mode: %s, bytes: 1000000}]}}\n"
                       "load: {clients: 2}\nnetwork: {bandwidth: 10Gbps}",
                cases[i].mode),
            0.1, 1);
        assert_near(figures.latency, 2 * cases[i].seconds, 1e-4);
    }
}

/* The engine shares the bandwidth by its own code under a fixed delay, so each checks the other. */
static void simgrid_and_the_engine_share_deep_devices_alike(void **state)
{
    (void)state;
    const char *networks[] = {"bandwidth: 10Gbps, latency: 10us", "delay: 20us"};
    Figures figures[COUNT_OF(networks)];
    for (size_t i = 0; i < COUNT_OF(networks); i++)
        figures[i] = simulate(
            compile_text(SERVER
                         "disks: {d: {read_bandwidth: 1GB/s, write_bandwidth: 300MB/s, per_operation: 80us, "
                         "depth: 8, devices: 2}}\n"
                         "requests: {get: {do: [{disk: d, mode: read, bytes: {exponential: 100000}}]},\n"
                         "  put: {do: [{disk: d, bytes: 50000}]}}\n"
                         "server: {threads: 64}\nload: {rate: 16000}\nnetwork: {%s}",
                         networks[i]),
            0.01, 0.3);
    assert_between(figures[0].latency, 1.5 * (20e-6 + 80e-6 + 100e-6), 1e-3);
    assert_near(figures[0].latency, figures[1].latency, 0.005);
}

static void an_hour_of_idleness_is_skipped_and_costs_no_precision(void **state)
{
    (void)state;
    Figures figures =
        simulate(compile_text(CALLS("reply_bytes: 50000") "load: {think: 60s}\n"
                                                          "network: {bandwidth: 1000MB/s, latency: 1us}"),
                 0, 3500);
    assert_near(figures.latency, 2 * 1e-6 + 1e-6 + 50e-6, 1e-5);
}

static void a_platform_adds_its_own_latency_unscaled(void **state)
{
    (void)state;
    write_platform(CABLE("bandwidth='1000MBps' latency='300us'"));
    Figures figures = simulate(
        compile_text(CALLS("call_bytes: 1000, reply_bytes: 9000") "load: {clients: 1}\n"
                                                                  "network: {platform: %s, latency: 10us}",
                     platform_path),
        0, 0.01);
    assert_near(figures.latency, 2 * (300e-6 + 10e-6) + 1e-6 + 10e-6, 1e-5);
}

static void a_long_link_has_many_calls_under_way(void **state)
{
    (void)state;
    write_platform(CABLE("bandwidth='1000MBps' latency='1ms'"));
    Figures figures = simulate(
        compile_text(CALLS("call_bytes: 100, reply_bytes: 100") "load: {rate: 50k}\n"
                                                                "network: {platform: %s, latency: 10us}",
                     platform_path),
        0.002, 0.002);
    assert_near(figures.latency, 2 * (1e-3 + 10e-6) + 1e-6, 1e-3);
}

static void a_bad_platform_is_an_input_error_and_the_worker_lives_on(void **state)
{
    (void)state;
    static const struct {
        const char *zone, *more_keys, *message;
    } cases[] = {
        {"<host id='a'", "", "SimGrid cannot use this platform"},
        {"<host id='a' speed='fast'/>", "", "fast"},
        {TWO_HOSTS, "", "no route between \"desk\" and the server"},
        {"<host id='server' speed='1f'/>", "", "at least one for clients"},
        {CABLE("bandwidth='1MBps' latency='0s'"), ", server: sever", "did you mean \"server\"?"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        write_platform(cases[i].zone);
        Error error = failure_on_platform(cases[i].more_keys);
        assert_contains(error.message, platform_path);
        assert_contains(error.message, cases[i].message);
        assert_null(strchr(error.message, '\n'));
        assert_int_equal(error.kind, ERROR_INPUT);
    }
    a_lone_call_takes_two_latencies_and_its_bytes(NULL);
}

static void a_worker_that_is_missing_or_quits_is_an_ordinary_error(void **state)
{
    (void)state;
    static const char *const cases[][2] = {{"/nonexistent/worker", "cannot start /nonexistent/worker"},
                                           {"/bin/false", "ended with status 1 before it answered"}};
    const char *usual = getenv("HOTLINE_WORKER");
    char *kept = memory_copy_text(usual ? usual : "");
    Program *program =
        compile_text(CALLS("call_bytes: 100") "load: {clients: 1}\nnetwork: {bandwidth: 1Gbps}");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        setenv("HOTLINE_WORKER", cases[i][0], 1);
        WorkerPool *fresh = worker_pool_new();
        Error error = {0};
        Tally *tally = worker_pool_run(fresh, program, &(RunPlan){.duration = 1e-3}, &error);
        setenv("HOTLINE_WORKER", kept, 1);
        assert_null(tally);
        assert_contains(error.message, cases[i][1]);
        assert_int_equal(error.kind, ERROR_FAILED);
        worker_pool_free(fresh);
    }
    program_free(program);
    free(kept);
}

enum { PARALLEL_RUNS = 4 };

typedef struct {
    Program *program;
    double latency_totals[PARALLEL_RUNS];
} Repeats;

static bool repeat_run(void *context, size_t index, Error *error)
{
    Repeats *repeats = context;
    Tally *tally = worker_pool_run(pool, repeats->program, &(RunPlan){.seed = 3, .duration = 2e-3}, error);
    if (!tally)
        return false;
    repeats->latency_totals[index] = tally->latencies[0].total;
    tally_free(tally);
    return true;
}

static void threads_share_a_pool_and_get_the_same_answer(void **state)
{
    (void)state;
    Repeats repeats = {
        .program = compile_text(CALLS("reply_bytes: {exponential: 9000}") "load: {clients: 8}\n"
                                                                          "network: {bandwidth: 10Gbps}")};
    Tasks tasks = {.count = PARALLEL_RUNS, .work = repeat_run, .context = &repeats};
    Error error;
    require_ok(parallel_map(&tasks, &(StudyOptions){.jobs = 2}, &error), error);
    for (size_t i = 0; i < PARALLEL_RUNS; i++)
        require(repeats.latency_totals[i] > 0 && repeats.latency_totals[i] == repeats.latency_totals[0]);
    program_free(repeats.program);
}

int main(void)
{
    enum { SKIPPED = 77 };
    if (!HOTLINE_SIMGRID)
        return SKIPPED;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lone_call_takes_two_latencies_and_its_bytes),
        cmocka_unit_test(a_saturated_link_carries_its_bandwidth_each_way),
        cmocka_unit_test(a_clients_own_link_limits_it),
        cmocka_unit_test(more_clients_than_can_fly_at_once_keep_a_link_full_and_take_turns),
        cmocka_unit_test(one_connection_queues_for_its_link_as_m_d_1),
        cmocka_unit_test(small_replies_do_not_wait_behind_another_clients_large_ones),
        cmocka_unit_test(passing_lone_messages_by_the_solver_changes_nothing),
        cmocka_unit_test(a_disk_takes_its_fixed_cost_and_its_bytes),
        cmocka_unit_test(simgrid_and_the_engine_share_deep_devices_alike),
        cmocka_unit_test(an_hour_of_idleness_is_skipped_and_costs_no_precision),
        cmocka_unit_test(a_platform_adds_its_own_latency_unscaled),
        cmocka_unit_test(a_long_link_has_many_calls_under_way),
        cmocka_unit_test(a_bad_platform_is_an_input_error_and_the_worker_lives_on),
        cmocka_unit_test(a_worker_that_is_missing_or_quits_is_an_ordinary_error),
        cmocka_unit_test(threads_share_a_pool_and_get_the_same_answer),
    };
    close(mkstemp(platform_path));
    pool = worker_pool_new();
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    worker_pool_free(pool);
    unlink(platform_path);
    return failures;
}
