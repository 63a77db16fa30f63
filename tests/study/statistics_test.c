#include "study/statistics/statistics.h"

#include <gsl/gsl_cdf.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "study/runs/sensitivity.h"
#include "study/workers/parallel.h"
#include "tests/support/check.h"

static double normal(uint64_t seed, uint64_t index)
{
    return gsl_cdf_ugaussian_Pinv(hash_fraction(hash_mix(hash_scramble(seed), index)));
}

static void an_interval_without_unknowns_is_students(void **state)
{
    (void)state;
    const double values[] = {9, 10, NAN, 11, 10};
    Estimate estimate = replicates_estimate((Replicates){values, COUNT_OF(values), 0}, 10);
    assert_near(estimate.noise, 3.182446 * sqrt(2.0 / 3) / 2, 1e-6);
    assert_near(estimate.low, 10 - estimate.noise, 1e-12);
    assert_near(estimate.high, 10 + estimate.noise, 1e-12);
}

static double part_holding_a_further_member(size_t members)
{
    enum { TRIALS = 2000 };
    double values[USUAL_MEMBERS], held = 0;
    for (uint64_t trial = 0; trial < TRIALS; trial++) {
        for (size_t i = 0; i < members; i++)
            values[i] = normal(trial, i);
        Estimate estimate = replicates_estimate((Replicates){values, members, members}, NAN);
        double further = normal(trial, members);
        held += further >= estimate.low && further <= estimate.high;
    }
    return held / TRIALS;
}

static void an_ensembles_range_holds_a_further_member_95_times_in_100(void **state)
{
    (void)state;
    assert_between(part_holding_a_further_member(USUAL_MEMBERS), 0.935, 0.965);
    assert_between(part_holding_a_further_member(10), 0.91, 0.97);
}

static void repeats_tell_noise_from_doubt(void **state)
{
    (void)state;
    enum { MEMBERS = 40, RUNS = 400 };
    double values[RUNS];
    for (size_t i = 0; i < RUNS; i++)
        values[i] = (double)(i % MEMBERS) + 0.5 * normal(1, i);
    Replicates replicates = {values, RUNS, MEMBERS};
    Estimate estimate = replicates_estimate(replicates, NAN);
    assert_near(estimate.noise, 1.97 * 0.5 / 20, 0.1);
    assert_near(estimate.high - estimate.low, 39, 0.02);
    assert_near(replicates_member_noise(replicates), 0.5 / sqrt(10), 0.1);
}

static void the_warm_up_cut_follows_the_transient(void **state)
{
    (void)state;
    double rising[200], level[200];
    for (size_t i = 0; i < 200; i++) {
        level[i] = 100 + normal(2, i);
        rising[i] = level[i] - 50 * exp(-(double)i / 10);
    }
    assert_between((double)transient_length(rising, 200), 35, 70);
    assert_between((double)transient_length(level, 200), 0, 30);
    assert_int_equal(transient_length(level, 3), 0);
}

/* The figure is `weight` times the fourth of 30 unknowns, plus as much as one of them from elsewhere. */
static Sensitivity doubt_among(size_t count, double weight, Arena *arena)
{
    enum { UNKNOWNS = 30 };
    Ensemble ensemble = {.kind = ENSEMBLE_PRIORS,
                         .unknowns = ARENA_NEW(arena, Unknown, UNKNOWNS),
                         .unknown_count = UNKNOWNS,
                         .members = ARENA_NEW(arena, Member, count),
                         .member_count = count};
    double *figures = ARENA_NEW(arena, double, count);
    for (size_t u = 0; u < UNKNOWNS; u++)
        ensemble.unknowns[u].name = arena_format(arena, "u%zu", u);
    for (size_t i = 0; i < count; i++) {
        double *values = ARENA_NEW(arena, double, UNKNOWNS);
        for (size_t u = 0; u < UNKNOWNS; u++)
            values[u] = normal(i + 10, u);
        values[7] = values[3] + 0.5 * values[7]; /* it follows the fourth, and does nothing itself */
        ensemble.members[i].values = values;
        figures[i] = weight * values[3] + normal(i + 10, UNKNOWNS);
    }
    return sensitivity_find(&ensemble, (Replicates){figures, count, count}, 1, arena);
}

static void an_unknown_is_named_only_if_it_stands_out(void **state)
{
    (void)state;
    Arena arena = {0};
    Sensitivity clear = doubt_among(40, 2, &arena), faint = doubt_among(10, 0.5, &arena);
    assert_string_equal(clear.unknown, "u3");
    Sensitivity few = doubt_among(4, 1000, &arena);
    assert_null(few.unknown);
    assert_null(strstr(few.words, "of the variance"));
    assert_null(strstr(clear.words, "u7"));
    assert_between(clear.explained, 0.6, 0.92);
    assert_null(faint.unknown);
    assert_contains(faint.words, "too small to tell");
    arena_free(&arena);
}

typedef struct {
    size_t gathered, failing_from;
} Chores;

static bool do_chore(void *context, size_t index, Error *error)
{
    const Chores *chores = context;
    return index < chores->failing_from || error_failed(error, "chore %zu", index);
}

static bool gather_chore(void *context, size_t index, Error *error)
{
    Chores *chores = context;
    return chores->gathered++ == index || error_failed(error, "out of order");
}

static void tasks_are_gathered_in_order_up_to_the_first_failure(void **state)
{
    (void)state;
    Chores chores = {.failing_from = 700};
    Tasks tasks = {.count = 1000, .work = do_chore, .gather = gather_chore, .context = &chores};
    Error error;
    assert_false(parallel_map(&tasks, &(StudyOptions){.jobs = 7}, &error));
    assert_string_equal(error.message, "chore 700");
    assert_int_equal(chores.gathered, 700);
}

/* The second unknown undoes most of the first, so each alone seems to matter little. */
static void the_unknown_that_accounts_for_most_is_named_first(void **state)
{
    (void)state;
    enum { MEMBERS = 400 };
    Unknown unknowns[] = {{.name = "a"}, {.name = "b"}};
    double values[MEMBERS][2], figures[MEMBERS];
    Member members[MEMBERS];
    for (uint64_t i = 0; i < MEMBERS; i++) {
        double common = hash_fraction(hash_mix(1, i)), own = hash_fraction(hash_mix(2, i));
        values[i][0] = common;
        values[i][1] = common + own / 2;
        figures[i] = own - common / 4;
        members[i] = (Member){.values = values[i], .count = 2};
    }
    Ensemble ensemble = {.kind = ENSEMBLE_PRIORS,
                         .unknowns = unknowns,
                         .unknown_count = 2,
                         .members = members,
                         .member_count = MEMBERS};
    Arena arena = {0};
    Sensitivity doubt = sensitivity_find(&ensemble, (Replicates){figures, MEMBERS, MEMBERS}, 1, &arena);
    assert_contains(doubt.words, "a further ");
    double further = strtod(strstr(doubt.words, "a further ") + strlen("a further "), NULL) / 100;
    assert_between(further, 0.01, doubt.explained);
    arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_interval_without_unknowns_is_students),
        cmocka_unit_test(an_ensembles_range_holds_a_further_member_95_times_in_100),
        cmocka_unit_test(repeats_tell_noise_from_doubt),
        cmocka_unit_test(the_warm_up_cut_follows_the_transient),
        cmocka_unit_test(an_unknown_is_named_only_if_it_stands_out),
        cmocka_unit_test(tasks_are_gathered_in_order_up_to_the_first_failure),
        cmocka_unit_test(the_unknown_that_accounts_for_most_is_named_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
