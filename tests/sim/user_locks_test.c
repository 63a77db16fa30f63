/* What the locks of user space are known for: back-off, adaptive spinning, and readers that starve a writer.
 */
#include "tests/support/check.h"
#include "tests/support/simulate.h"

static Simulation crowd(const char *kind, unsigned cpus, const char *outside, const char *inside)
{
    return simulate(compile_text(TEST_MACHINE "cpus: %u\ndata: {x: {}}\nlocks: {l: {kind: %s}}\n"
                                              "requests: {r: {do: [{compute: {exponential: %s}},\n"
                                              "  {lock: l, do: [{write: x}, {compute: %s}]}]}}\n",
                                 cpus, kind, outside, inside),
                    0.005);
}

static double idle_share(Simulation run)
{
    double idle = 0;
    for (uint32_t i = 0; i < run.tally->cpu_count; i++)
        idle += run.tally->cpus[i].idle;
    return idle / run.tally->cpu_count / run.tally->duration;
}

/* Within one package, so that a line costs the few what it costs the many. */
static void back_off_holds_up_under_a_crowd_and_pays_in_fairness(void **state)
{
    (void)state;
    Simulation few = crowd("backoff", 4, "100ns", "100ns"), many = crowd("backoff", 16, "100ns", "100ns");
    Simulation herd = crowd("ttas", 16, "100ns", "100ns"), queue = crowd("mcs", 16, "100ns", "100ns");
    Simulation eager = crowd("backoff, spin: 100ns", 16, "100ns", "100ns");
    assert_between(simulation_throughput(many) / simulation_throughput(few), 0.8, 1.1);
    assert_true(simulation_throughput(many) > 3 * simulation_throughput(herd));
    assert_true(simulation_throughput(many) > 2 * simulation_throughput(eager));
    assert_true(simulation_sum(many, OP_ACQUIRE).wait_max > 5 * simulation_sum(queue, OP_ACQUIRE).wait_max);
    assert_near(idle_share(many), 0, 1e-6);
    Simulation runs[] = {few, many, herd, queue, eager};
    for (size_t i = 0; i < COUNT_OF(runs); i++)
        simulation_free(runs[i]);
}

static void an_adaptive_mutex_spins_through_a_short_hold_and_sleeps_through_a_long_one(void **state)
{
    (void)state;
    Simulation plain = crowd("pthread_mutex", 2, "1us", "200ns");
    Simulation brief = crowd("pthread_adaptive_mutex", 2, "1us", "200ns");
    Simulation slow = crowd("pthread_adaptive_mutex", 4, "1us", "50us");
    assert_true(idle_share(brief) < idle_share(plain) / 4);
    assert_true(simulation_throughput(brief) > 1.1 * simulation_throughput(plain));
    /* One of the four holds it, and the rest spin for 2 us in 50 at most. */
    assert_between(idle_share(slow), 0.65, 0.75);
    simulation_free(plain);
    simulation_free(brief);
    simulation_free(slow);
}

/* Writes a second by a worker that wants 2,000, among readers that are inside for half of their time. */
static double writes_among(const char *kind, unsigned readers)
{
    Simulation run = simulate(
        compile_text(TEST_MACHINE "cpus: %u\nlocks: {l: {kind: %s}}\n"
                                  "requests: {r: {do: [{compute: {exponential: 20us}},\n"
                                  "  {lock: l, mode: read, do: [{compute: {exponential: 20us}}]}]}}\n"
                                  "background: {w: {rate: 2000, do: [{lock: l, do: [{compute: 1us}]}]}}\n",
                     readers, kind),
        0.05);
    double rate = run.tally->background_rates[0];
    simulation_free(run);
    return rate;
}

/* All of n readers are outside for 2^-n of the time. */
static void readers_starve_a_writer_at_a_pthread_rwlock_alone(void **state)
{
    (void)state;
    assert_between(writes_among("pthread_rwlock", 2), 1600, 2400);
    assert_near(writes_among("pthread_rwlock", 32), 0, 1e-9);
    assert_between(writes_among("rwsem", 32), 1600, 2400);
    assert_between(writes_among("backoff_rwlock", 32), 1600, 2400);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(back_off_holds_up_under_a_crowd_and_pays_in_fairness),
        cmocka_unit_test(an_adaptive_mutex_spins_through_a_short_hold_and_sleeps_through_a_long_one),
        cmocka_unit_test(readers_starve_a_writer_at_a_pthread_rwlock_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
