/* A failure in something that hotline calls is an ordinary error. */
#include <errno.h>
#include <gsl/gsl_linalg.h>
#include <signal.h>

#include "base/process.h"
#include "study/statistics/statistics.h"
#include "study/workers/parallel.h"
#include "tests/support/check.h"

static bool do_nothing(void *context, size_t index, Error *error)
{
    (void)context, (void)index, (void)error;
    return true;
}

static void run_out_of_memory(void *context, const char *stage, double fraction)
{
    (void)context, (void)stage, (void)fraction;
    memory_exhausted();
}

static void running_out_of_memory_while_reporting_progress_fails_the_tasks(void **state)
{
    (void)state;
    Error error;
    assert_false(parallel_map(&(Tasks){.count = 64, .work = do_nothing, .stage = "working"},
                              &(StudyOptions){.jobs = 4, .progress = run_out_of_memory}, &error));
    assert_contains(error.message, "out of memory");
}

static void gsl_returns_its_errors(void **state)
{
    (void)state;
    double cells[] = {1, 2, 2, 1}; /* not positive definite */
    gsl_matrix_view matrix = gsl_matrix_view_array(cells, 2, 2);
    assert_near(moments_of(cells, COUNT_OF(cells)).mean, 1.5, 1e-12); /* any program with statistics in it */
    assert_int_equal(gsl_linalg_cholesky_decomp1(&matrix.matrix), GSL_EDOM);
}

static void a_program_whose_status_is_lost_has_not_succeeded(void **state)
{
    (void)state;
    Process process = {0};
    signal(SIGCHLD, SIG_IGN);
    int failure = process_run(&process, (const char *const[]){"false", NULL});
    signal(SIGCHLD, SIG_DFL);
    assert_int_equal(failure, ECHILD);
    assert_false(process.succeeded);
    process_free(&process);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(running_out_of_memory_while_reporting_progress_fails_the_tasks),
        cmocka_unit_test(gsl_returns_its_errors),
        cmocka_unit_test(a_program_whose_status_is_lost_has_not_succeeded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
