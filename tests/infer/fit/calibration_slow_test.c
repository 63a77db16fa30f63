/* A truth drawn from the priors is observed with error and fitted. Its rank in the ensemble should then be
 * uniform, and the gain's interval should hold it 95 times in 100. HOTLINE_SEEDS=200 makes this the
 * benchmark. */
#include <gsl/gsl_cdf.h>
#include <stdlib.h>

#include "base/hash.h"
#include "infer/fit/fit.h"
#include "study/compare/compare.h"
#include "study/runs/ensemble.h"
#include "tests/support/check.h"
#include "tests/support/compile.h"

enum { QUICK_TRIALS = 40, RANK_BINS = 4 };

#define THREE(a, b, c) "parameters: {a: {between: [" a "]}, b: {between: [" b "]}, c: {between: [" c "]}}\n"

/* In each, the share of `f` is observed with the throughput. */
static const char *const problems[] = {
    /* Two interchangeable parts of one function, of which the change removes one. */
    FREE_MACHINE "cpus: 1\n" THREE("1us, 8us", "1us, 8us",
                                   "10us, 40us") "functions: {f: [{compute: $a}, {compute: $b}]}\nrequests: "
                                                 "{r: {do: [{call: f}, {compute: $c}]}}\n"
                                                 "changes: {patch: [{set: {a: 0us}}]}\n",
    /* A lock that is mostly saturated, and so hides the work outside it. */
    FREE_MACHINE
    "cpus: 8\n" THREE("1us, 4us", "1us, 4us",
                      "1us, 12us") "locks: {l: {kind: mcs, symbol: spin}}\nfunctions: {f: [{compute: $b}]}\n"
                                   "requests: {r: {do: [{call: f}, {compute: {exponential: $c}}, {lock: l, "
                                   "do: [{compute: $a}]}]}}\n"
                                   "changes: {patch: [{split: l, per: cpu}]}\n",
    /* Two locks, of which either may be the limit. */
    FREE_MACHINE
    "cpus: 6\n" THREE("0.5us, 4us", "0.5us, 4us",
                      "2us, 10us") "locks: {l: {kind: mcs, symbol: spin}, m: {kind: mcs, symbol: "
                                   "spin}}\nfunctions: {f: [{compute: {exponential: $c}}]}\n"
                                   "requests: {r: {do: [{call: f}, {lock: l, do: [{compute: {exponential: "
                                   "$a}}]}, {lock: m, do: [{compute: {exponential: $b}}]}]}}\n"
                                   "changes: {patch: [{split: l, per: cpu}]}\n",
    /* A share that is work or stalls. */
    TEST_MACHINE "cpus: 4\nextra_misses: 0\n" THREE(
        "20ns, 400ns", "0.2, 3",
        "0.5us, 2us") "data: {x: {extra_misses: $b}}\nfunctions: {f: [{atomic: x}, {compute: $a}]}\n"
                      "requests: {r: {do: [{call: f}, {compute: {exponential: $c}}]}}\nchanges: {patch: "
                      "[{split: x, per: cpu}]}\n"};

static Comparison *compare(const Scenario *scenario, StudyOptions options)
{
    Error error;
    Comparison *comparison = study_compare_changes(scenario, NULL, NULL, 0, &options, NULL, &error);
    require_ok(comparison, error);
    return comparison;
}

/* With an error of the size that the default tolerance stands for. */
static double as_measured(uint64_t seed, double value, double tolerance)
{
    return value * exp(gsl_cdf_ugaussian_Pinv(hash_fraction(hash_scramble(seed))) * log1p(tolerance) / 2);
}

/* Fixes every unknown at a draw from its prior, and gives that of `a`. */
static double draw_truth(Scenario *scenario, uint64_t seed, Arena *arena)
{
    Error error;
    Unknown *unknowns;
    size_t count;
    require_ok(scenario_unknowns(scenario, arena, &unknowns, &count, &error), error);
    double truth = NAN;
    for (size_t u = 0; u < count; u++) {
        const char *name = unknowns[u].name;
        if (name[1])
            continue; /* a machine's figure, on a machine where it costs nothing */
        double value = unknown_value(&unknowns[u], hash_fraction(hash_mix(hash_scramble(seed), u)));
        truth = name[0] == 'a' ? value : truth;
        require_ok(scenario_set(scenario, name,
                                arena_format(arena, unknowns[u].unit == UNIT_TIME ? "%.15fs" : "%f", value),
                                NULL, &error),
                   error);
    }
    return truth;
}

static double rank_of(const Scenario *scenario, double truth, uint64_t seed, Arena *arena)
{
    Error error;
    Member *members;
    size_t count, below = 0;
    require_ok(scenario_ensemble(scenario, arena, &members, &count, &error), error);
    for (size_t i = 0; i < count; i++)
        for (size_t u = 0; u < members[i].count; u++)
            below += members[i].names[u][0] == 'a' && !members[i].names[u][1] && members[i].values[u] < truth;
    return ((double)below + hash_fraction(hash_scramble(~seed))) / (double)(count + 1);
}

static bool trial_holds_the_gain(uint64_t seed, double *rank)
{
    Arena arena = {0};
    Error error;
    const char *problem = problems[seed % COUNT_OF(problems)];
    Scenario *real = parse_text("%s", problem);
    double truth = draw_truth(real, seed, &arena);
    Comparison *measured = compare(real, (StudyOptions){.seed = ~seed, .effort = 1, .runs = 2, .jobs = 1});
    Scenario *scenario = parse_text(
        "%sobserved: {throughput: %f, functions: {f: %f}}", problem,
        as_measured(hash_mix(seed, 3), measured->baseline->throughput.mean, 0.02),
        fmin(as_measured(hash_mix(seed, 4), result_function(measured->baseline, "f")->share, 0.1), 0.99));
    StudyOptions options = {.seed = seed, .effort = 0.05, .jobs = 1, .keep_going = true};
    Fit *fit = study_fit(scenario, &options, NULL, &error);
    require_ok(fit, error);
    *rank = rank_of(scenario, truth, seed, &arena);
    Comparison *predicted = compare(scenario, options);
    Estimate gain = predicted->changes[0].gain;
    bool held = gain.low <= measured->changes[0].gain.mean && measured->changes[0].gain.mean <= gain.high;
    comparison_free(predicted);
    comparison_free(measured);
    fit_free(fit);
    scenario_free(scenario);
    scenario_free(real);
    arena_free(&arena);
    return held;
}

static void ranks_are_uniform_and_intervals_hold(void **state)
{
    (void)state;
    const char *asked = getenv("HOTLINE_SEEDS");
    uint64_t trials = asked ? strtoull(asked, NULL, 10) : QUICK_TRIALS;
    double held = 0, bins[RANK_BINS] = {0}, chi_squared = 0, expected = (double)trials / RANK_BINS;
    for (uint64_t seed = 0; seed < trials; seed++) {
        double rank;
        held += trial_holds_the_gain(seed, &rank) / (double)trials;
        bins[(size_t)(rank * RANK_BINS)]++;
    }
    for (size_t i = 0; i < RANK_BINS; i++)
        chi_squared += pow(bins[i] - expected, 2) / expected;
    double chance = gsl_cdf_chisq_Q(chi_squared, RANK_BINS - 1);
    print_message("held %.3f ranks %.0f %.0f %.0f %.0f chance %.3f\n", held, bins[0], bins[1], bins[2],
                  bins[3], chance);
    assert_true(chance > 0.01);
    /* The quick version leaves room for the binomial's spread. */
    assert_between(held, trials > QUICK_TRIALS ? 0.9 : 0.85, trials > QUICK_TRIALS ? 0.99 : 1.001);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ranks_are_uniform_and_intervals_hold),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
