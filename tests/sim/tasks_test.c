/* Ceilings, and tasks that are fewer or more than the CPUs. */
#include "tests/support/check.h"
#include "tests/support/simulate.h"

static double rate_under(const char *ceiling, const char *work)
{
    return simulate_throughput(
        compile_text(COSTLESS_MACHINE "cpus: 8\nceilings: {link: {%s}}\n"
                                      "requests: {r: {do: [{compute: {exponential: %s}}, {pass: link}]}}\n",
                     ceiling, work),
        0.05);
}

static void a_ceiling_caps_the_rate_and_costs_nothing_below_it(void **state)
{
    (void)state;
    assert_near(rate_under("rate: 300k", "10us"), 300e3, 0.01);
    assert_near(rate_under("rate: 1M", "10us"), 800e3, 0.02);
}

static void a_ceiling_in_cpus_follows_the_private_work(void **state)
{
    (void)state;
    assert_near(rate_under("cpus: 3", "10us"), 300e3, 0.01);
    assert_near(rate_under("cpus: 3", "5us"), 600e3, 0.01);
}

static double rate_of(unsigned tasks, const char *lock)
{
    return simulate_throughput(
        compile_text(
            TEST_MACHINE
            "cpus: 4\ntasks: %u\nlocks: {l: {%s}}\n"
            "requests: {r: {do: [{compute: {exponential: 18us}}, {lock: l, do: [{compute: 2us}]}]}}\n",
            tasks, lock),
        0.3);
}

static void fewer_tasks_than_cpus_do_less(void **state)
{
    (void)state;
    assert_near(rate_of(1, "kind: ticket"), 1 / 20e-6, 0.03);
    assert_near(rate_of(2, "kind: ticket"), 2 / 20e-6, 0.05);
}

static void more_tasks_than_cpus_ruin_a_fair_spinlock_in_user_space_alone(void **state)
{
    (void)state;
    double alone = rate_of(4, "kind: ticket");
    assert_near(rate_of(32, "kind: ticket"), alone, 0.03);
    assert_between(rate_of(32, "kind: ticket, preemptible: true"), 0, 0.1 * alone);
    assert_between(rate_of(32, "kind: mcs, preemptible: true"), 0, 0.1 * alone);
    assert_between(rate_of(32, "kind: ttas, preemptible: true"), 0.1 * alone, 0.8 * alone);
    assert_between(rate_of(32, "kind: pthread_mutex, preemptible: true"), 0.7 * alone, 1.05 * alone);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ceiling_caps_the_rate_and_costs_nothing_below_it),
        cmocka_unit_test(a_ceiling_in_cpus_follows_the_private_work),
        cmocka_unit_test(fewer_tasks_than_cpus_do_less),
        cmocka_unit_test(more_tasks_than_cpus_ruin_a_fair_spinlock_in_user_space_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
