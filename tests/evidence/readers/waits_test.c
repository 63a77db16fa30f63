/* Time off the CPUs is a table of locks, and never a profile. */
#include <math.h>

#include "evidence/readers/evidence.h"
#include "tests/support/check.h"
#include "tests/support/inspect.h"

static void each_fixture_gives_its_waits(void **state)
{
    (void)state;
    static const RightValue values[] = {
        {"offcputime/bcc.txt", "locks|#", 1},
        {NULL, "locks|shelf_find|wait_total", 30},
        {NULL, "seconds", 10},
        {NULL, "figures|waiting_for_disks|value", 0.05},
        {NULL, "figures|waiting_otherwise|value", 0.2},
        {"offcputime/bpftrace.txt", "locks|shelf_add|wait_total", 4},
        {"folded/off_the_cpus.txt", "locks|#", 2},
        {NULL, "functions|0|share", NAN},
        {"flame_svg/waits.svg", "locks|shelf_add|wait_total", 3},
        {NULL, "figures|waiting_for_locks|value", 0.75},
        {"go_stacks/mutex.txt", "locks|main.(*Shelf).Find|wait_total", 30},
        {NULL, "locks|main.(*Index).Add|contended", 100},
        {"go_stacks/goroutines.txt", "locks|main.(*Shelf).Find|waiters", 90},
        {"pprof/delay.txt", "locks|main.(*Shelf).Find|wait_total", 30},
        {NULL, "locks|+wait_total", 40},
        {NULL, "figures|waiting_otherwise|value", 0.2},
        {"async_profiler/locks.txt", "locks|org.example.Index|wait_mean", 4e-3},
        {NULL, "locks|0|callers|org.example.Shelf.find|contended", 4000},
        {"async_profiler/cpu.txt", "functions|SpinPause|share", 0.6},
        {"thread_stacks/counted.txt", "locks|shelf_find|waiters", 40},
        {NULL, "locks|shelf_enter|waiters", 8},
        {NULL, "figures|waiting_otherwise|value", 0.25},
        {"thread_stacks/blocked_tasks.txt", "locks|shelf_add|waiters", 2},
        {"thread_stacks/pmp.txt", "locks|Shelf<int,long>::find|waiters", 60},
        {NULL, "locks|#", 1},
    };
    assert_right_values(FIXTURES, values, COUNT_OF(values));
}

#define TOP " flat flat% sum% cum cum%\n"

static void waiting_is_told_from_work_with_no_label(void **state)
{
    (void)state;
    static const RightValue values[] = {
        {"a;f;mutex_lock;schedule 3000000\na;g;schedule 1000000\n", "locks|f|wait_total", 3},
        {"a;f;mutex_lock;osq_lock 70\na;g;schedule;finish_task_switch 30\n", "functions|osq_lock|share", 0.7},
        {"$ offcputime -fU 5\na;f;pthread_mutex_lock 2000000\n", "locks|f|wait_total", 2},
        {TOP " 8s 100% 100% 8s 100% sync.(*Mutex).Unlock\n 0 0% 100% 8s 100% main.f\n",
         "locks|main.f|wait_total", 8},
        {TOP " 8s 80% 80% 8s 80% sync.(*Mutex).Unlock\n 2s 20% 100% 10s 100% main.f\n",
         "functions|main.f|share", 0.2},
    };
    assert_texts_give(values, COUNT_OF(values));
}

static void doubtful_waits_get_a_warning(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"a;f;epoll_wait 60\na;g 40\n", "60% of these stacks end where a thread sleeps"},
        {"a;worker_thread;schedule 60\n", "none of it is for a lock"},
        {"cycles/second=1000\nsampling period=5\n10 1 @ 0x1\n#\t0x1\tsync.(*Mutex).Unlock+0x1\tm.go:1\n",
         "one wait in 5"},
    };
    assert_texts_warn(cases, COUNT_OF(cases));
}

static void cut_waits_are_refused(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"Tracing off-CPU time (us)\n\n    finish_task_switch\n    schedule\n",
         "input:3: the stack has no time"},
        {"ns percent samples top\n 900 90.00% 5 a.B\n 100 10.00%\n", "input:3: the row is cut short"},
        {"cycles/second=0\n", "above 0"},
        {"Call Trace:\n [<ffffffff81200010>] dump_stack+0x18/0x30\n [<ffffffff81200020>] warn+0x1/0x3\n",
         "no known table"},
    };
    assert_texts_refused(cases, COUNT_OF(cases));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_fixture_gives_its_waits),
        cmocka_unit_test(waiting_is_told_from_work_with_no_label),
        cmocka_unit_test(doubtful_waits_get_a_warning),
        cmocka_unit_test(cut_waits_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
