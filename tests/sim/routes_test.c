/* Each of the engine's short cuts is held against the general route: within 4% where CPUs contend. */
#include <math.h>

#include "sim/core/draw.h"
#include "tests/support/check.h"
#include "tests/support/random_scenario.h"
#include "tests/support/simulate.h"

#define ONE_PACKAGE "hotline: 1\nmachine: {levels: [{name: package, cores: 16, handoff: 50ns}]"

static Scenario *random_scenario(RandomScenario recipe)
{
    Text yaml = {0};
    recipe.tables = recipe.changes = true;
    random_scenario_write(recipe, &yaml);
    Scenario *scenario = parse_text("%s", text_string(&yaml));
    text_free(&yaml);
    return scenario;
}

static double cpu_per_call(const Scenario *scenario, const char *change, uint64_t seed, uint64_t repeat,
                           bool general_routes)
{
    Program *program = compile_changed(scenario, change);
    program->machine.residency = seed % 3 ? 100e-6 : 0;
    program->machine.increment_transfers = seed & 4 ? 1.5 : 1;
    program->machine.overlap = seed & 8 ? 40e-9 : 0;
    program->keys[0].zipf = 0; /* its two routes draw other values, and are compared below */
    double duration = 0.012 / program->cpu_count;
    Simulation run = simulate_plan(
        program, (RunPlan){seed + (repeat << 32), duration / 4, duration, .general_routes = general_routes});
    double busy = 0;
    for (uint32_t op = 0; op < run.tally->op_count; op++)
        busy += run.tally->ops[op].busy;
    double each = busy / (double)run.tally->completed;
    simulation_free(run);
    return each;
}

static double difference_over(const Scenario *scenario, const char *change, uint64_t seed, uint64_t runs)
{
    double quick = 0, general = 0;
    for (uint64_t repeat = 0; repeat < runs; repeat++) {
        quick += cpu_per_call(scenario, change, seed, repeat, false);
        general += cpu_per_call(scenario, change, seed, repeat, true);
    }
    return quick / general - 1;
}

/* `bias` bounds the mean difference over all the scenarios, and `most` that of any one. */
static void hold_routes_together(RandomScenario recipe, double bias, double most)
{
    static const char *const changes[] = {NULL, "edit", "no-update"};
    double total = 0;
    uint64_t seeds = random_scenario_count(24);
    for (recipe.seed = 0; recipe.seed < seeds; recipe.seed++) {
        recipe.server = recipe.cpus > 1 && recipe.seed & 1;
        recipe.services = recipe.cpus > 1 && recipe.seed & 2;
        Scenario *scenario = random_scenario(recipe);
        const char *change = changes[recipe.seed / 2 % COUNT_OF(changes)];
        double difference = difference_over(scenario, change, recipe.seed, 1);
        /* A back-off's rare long waits make one run noisier than the bound. More runs leave only a true
         * difference. */
        if (recipe.cpus > 1 && fabs(difference) > most)
            difference = difference_over(scenario, change, recipe.seed, 16);
        if (!(fabs(difference) <= most))
            check_failed(__FILE__, __LINE__, "seed %d: the routes differ by %g", (int)recipe.seed,
                         difference);
        total += difference;
        scenario_free(scenario);
    }
    assert_between(total / (double)seeds, -bias, bias);
}

static void on_one_cpu_the_routes_agree_to_a_call(void **state)
{
    (void)state;
    hold_routes_together((RandomScenario){.cpus = 1}, 1e-4, 1e-3);
}

/* Events at one instant may fall in another order, after which the two runs differ as two seeds do. */
static void on_several_cpus_the_routes_agree_within_noise(void **state)
{
    (void)state;
    hold_routes_together((RandomScenario){.cpus = 6, .calm = true}, 0.002, 0.01);
    hold_routes_together((RandomScenario){.cpus = 6}, 0.005, 0.04);
}

static void removing_a_rare_write_gains_only_what_it_cost(void **state)
{
    (void)state;
    const char *const residencies[] = {"1ms", "0ns"};
    for (size_t i = 0; i < COUNT_OF(residencies); i++) {
        for (uint32_t rows = 16; rows <= 1 << 20; rows *= 256) {
            Scenario *scenario = parse_text(
                ONE_PACKAGE
                ", residency: %s}\ncpus: 4\nkeys: {k: {count: %u}}\ndata: {t: {per: k}}\n"
                "functions: {update: [{write: t}]}\nchanges: {c: [{remove: update}]}\n"
                "requests: {r: {do: [{compute: 200ns}, {read: t}, {chance: 0.001, do: [{call: update}]}]}}",
                residencies[i], rows);
            assert_near(simulate_throughput(compile_changed(scenario, "c"), 1e-3),
                        simulate_throughput(compile_changed(scenario, NULL), 1e-3), 0.004);
            scenario_free(scenario);
        }
    }
}

static double nanoseconds_a_read(const char *residency, const char *per)
{
    Program *program = compile_text(ONE_PACKAGE ", hit: 0ns, memory: 100ns, overlap: 0ns, residency: %s}\n"
                                                "cpus: 4\nkeys: {k: {count: 100000}}\ndata: {t: {per: %s}}\n"
                                                "requests: {r: {do: [{compute: 200ns}, {read: t}]}}",
                                    residency, per);
    return 4e9 / simulate_throughput(program, 1e-3) - 200;
}

static void a_table_that_is_only_read_costs_what_it_would_in_a_long_run(void **state)
{
    (void)state;
    assert_between(nanoseconds_a_read("0ns", "k"), -0.1, 0.1);
    assert_between(nanoseconds_a_read("10us", "k"), 99, 101);
    assert_between(nanoseconds_a_read("10us", "cpu"), -0.1, 0.1);
    assert_between(nanoseconds_a_read("10ns", "cpu"), 99, 101);
}

static void a_transaction_counts_the_lines_that_it_only_reads(void **state)
{
    (void)state;
    for (uint32_t capacity = 4; capacity <= 128; capacity *= 32) {
        Simulation run = simulate(
            compile_text(ONE_PACKAGE
                         "}\ncpus: 2\nkeys: {k: {count: 64}}\ndata: {t: {per: k}}\n"
                         "locks: {l: {kind: htm, capacity: %u}}\nrequests: {r: {do: [{compute: 1us},\n"
                         "  {lock: l, do: [{repeat: 64, as: i, do: [{read: t, at: i}]}]}]}}",
                         capacity),
            1e-3);
        OpTally lock = simulation_sum(run, OP_ACQUIRE);
        assert_between((double)lock.fallbacks / (double)lock.acquisitions - (capacity < 64), -0.005, 0.005);
        simulation_free(run);
    }
}

static void a_skewed_key_is_the_same_with_a_table_and_without(void **state)
{
    (void)state;
    enum { RANKS = 6, DRAWS = 100000 };
    const double exponents[] = {0.3, 1, 2.5};
    for (size_t e = 0; e < COUNT_OF(exponents); e++) {
        Arena arena = {0};
        const Alias *table = alias_new_zipf(&arena, RANKS, exponents[e]);
        double tabled[RANKS] = {0}, direct[RANKS] = {0};
        for (uint64_t i = 0; i < DRAWS; i++) {
            tabled[draw_alias(table, RANKS, hash_mix(1, i))]++;
            direct[draw_zipf(RANKS, exponents[e], hash_mix(2, i))]++;
        }
        for (size_t rank = 0; rank < RANKS; rank++)
            assert_near(direct[rank], tabled[rank], 4 * sqrt(2 / tabled[rank]));
        arena_free(&arena);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(on_one_cpu_the_routes_agree_to_a_call),
        cmocka_unit_test(on_several_cpus_the_routes_agree_within_noise),
        cmocka_unit_test(removing_a_rare_write_gains_only_what_it_cost),
        cmocka_unit_test(a_table_that_is_only_read_costs_what_it_would_in_a_long_run),
        cmocka_unit_test(a_transaction_counts_the_lines_that_it_only_reads),
        cmocka_unit_test(a_skewed_key_is_the_same_with_a_table_and_without),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
