/* The sampler, on a problem whose posterior is known. */
#include "infer/fit/sampler/sampler.h"

#include "study/statistics/statistics.h"
#include "tests/support/check.h"

enum { DIMENSION = 12, DRAWS = 100 };

/* The first two add up, the third is seen alone, and the upper half of the fourth cannot be simulated. */
static bool add_up(void *context, const double *values, uint64_t seed, double length, double *outputs,
                   double *cost)
{
    (void)context, (void)seed, (void)length;
    outputs[0] = values[0] + values[1];
    outputs[1] = values[2];
    *cost += 1;
    return values[3] < 0.5;
}

static Moments moments_along(const Draws *draws, size_t first, size_t second, double sign)
{
    double values[DRAWS];
    for (size_t i = 0; i < DRAWS; i++)
        values[i] = draws->values[i][first] + sign * draws->values[i][second];
    return moments_of(values, DRAWS);
}

static void it_finds_a_known_posterior_and_leaves_the_rest_free(void **state)
{
    (void)state;
    Arena arena = {0};
    Error error;
    Unknown unknowns[DIMENSION];
    for (size_t u = 0; u < DIMENSION; u++)
        unknowns[u] = (Unknown){.name = arena_format(&arena, "u%zu", u), .high = 1};
    const Aim aims[] = {{1, 1, 0.02}, {0.2, 0.2, 0.01}};
    Problem problem = {prior_make(unknowns, DIMENSION, NULL, 0, &arena), aims, COUNT_OF(aims), add_up,
                       .budget = 2e7};
    Draws draws;
    require_ok(sampler_draw(&problem, DRAWS, &(StudyOptions){.seed = 1, .jobs = 1}, &arena, &draws, &error),
               error);
    require(draws.count >= DRAWS && draws.check.is_sound);
    const double uniform = sqrt(1.0 / 12);
    assert_near(moments_along(&draws, 0, 1, 1).mean, 1, 0.01);
    assert_near(moments_along(&draws, 0, 1, 1).deviation, 0.02, 0.25);
    assert_near(moments_along(&draws, 0, 1, -1).deviation, 2 * uniform, 0.25);
    assert_near(moments_along(&draws, 2, 0, 0).mean, 0.2, 0.015);
    assert_near(moments_along(&draws, 3, 0, 0).mean, 0.25, 0.25);
    for (size_t u = 4; u < DIMENSION; u++)
        assert_near(moments_along(&draws, u, 0, 0).deviation, uniform, 0.3);
    arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_finds_a_known_posterior_and_leaves_the_rest_free),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
