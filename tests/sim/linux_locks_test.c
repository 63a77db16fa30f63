/* What tells Linux's and glibc's locks from the textbook's. */
#include "study/runs/study_run.h"
#include "tests/support/check.h"
#include "tests/support/compile.h"

/* Two sockets of sixteen, all after one lock, under which four lines are written. */
static Result *crowd_on(const char *kind)
{
    Scenario *scenario =
        parse_text(TEST_MACHINE "cpus: 32\nlocks: {l: {kind: %s}}\ndata: {a: {}, b: {}, c: {}, d: {}}\n"
                                "requests: {r: {do: [{compute: {exponential: 1us}}, {lock: l, do: [{write: "
                                "a}, {write: b}, {write: c}, {write: d}, {compute: 200ns}]}]}}",
                   kind);
    Error error;
    Result *result = study_run(scenario, &(StudyOptions){.seed = 1, .runs = 2, .effort = 0.3}, NULL, &error);
    require_ok(result, error);
    scenario_free(scenario);
    return result;
}

static double share_of(const Result *result, const char *function)
{
    const FunctionResult *found = result_function(result, function);
    return found ? found->share : 0;
}

static void one_waiter_watches_and_the_rest_queue_where_a_profile_shows_them(void **state)
{
    (void)state;
    static const char *const kinds[][3] = {
        {"linux_mutex", "mutex_spin_on_owner", "osq_lock"},
        {"linux_rwsem", "rwsem_spin_on_owner", "osq_lock"},
        {"qrwlock", "queued_write_lock_slowpath", "native_queued_spin_lock_slowpath"}};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        Result *result = crowd_on(kinds[i][0]);
        assert_between(result->cpu_busy.mean, 0.95, 1.001);
        assert_between(share_of(result, kinds[i][1]), 0.3 / 32, 2.0 / 32);
        assert_between(share_of(result, kinds[i][2]), 0.8, 1);
        result_free(result);
    }
}

static void a_crowd_at_a_pthread_mutex_spends_its_time_in_the_kernel(void **state)
{
    (void)state;
    Result *result = crowd_on("pthread_mutex");
    assert_true(share_of(result, "do_futex") > 0);
    assert_true(share_of(result, "do_futex") + share_of(result, "native_queued_spin_lock_slowpath") > 0.2);
    result_free(result);
}

static void cna_keeps_the_guarded_lines_on_one_node(void **state)
{
    (void)state;
    Result *plain = crowd_on("qspinlock"), *aware = crowd_on("cna");
    assert_true(aware->throughput.mean > 1.2 * plain->throughput.mean);
    assert_true(aware->locks[0].wait_max > 5 * plain->locks[0].wait_max);
    result_free(plain);
    result_free(aware);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_waiter_watches_and_the_rest_queue_where_a_profile_shows_them),
        cmocka_unit_test(a_crowd_at_a_pthread_mutex_spends_its_time_in_the_kernel),
        cmocka_unit_test(cna_keeps_the_guarded_lines_on_one_node),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
