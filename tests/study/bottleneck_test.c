/* Which limit is named when several resources look full. */
#include "study/profile/bottleneck.h"

#include "tests/support/check.h"

static BottleneckKind limit_with_busy_threads(double waiting, uint32_t instances)
{
    LockResult lock = {.name = "l", .instances = instances, .wait_total = waiting, .utilisation = 0.45};
    Result result = {.threads = 32, .thread_utilisation = 1, .locks = &lock, .lock_count = 1};
    bottleneck_find(&result);
    arena_free(&result.arena);
    return result.bottleneck.kind;
}

static void threads_that_mostly_wait_for_one_lock_are_not_blamed(void **state)
{
    (void)state;
    assert_int_equal(limit_with_busy_threads(27, 1), BOTTLENECK_LOCK);
    assert_int_equal(limit_with_busy_threads(3, 1), BOTTLENECK_THREADS);
    assert_int_equal(limit_with_busy_threads(27, 1000), BOTTLENECK_THREADS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(threads_that_mostly_wait_for_one_lock_are_not_blamed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
