#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "model/values/evaluate.h"
#include "tests/support/check.h"

static Arena arena;
static Error error;
static Evaluator *evaluator;

static const Node *parse(const char *text)
{
    Node *node = node_parse(&arena, "t.yaml", text, strlen(text), &error);
    require_ok(node, error);
    return node;
}

static int make_evaluator(void **state)
{
    (void)state;
    evaluator =
        evaluator_new(parse("parameters: {hosts: 3, cost: 2us, per-host: 10, 时间: 1ms, a b: 7, loop: $back, "
                            "back: $loop + 1,\n"
                            "  range: {between: [1us, 100us]}, pause: {exponential: $cost}, spare: 1}"),
                      NULL);
    evaluator_set_clock(evaluator, 2e9);
    return 0;
}

static void every_spelling_gives_the_very_same_value(void **state)
{
    (void)state;
    static const struct {
        Quantity expected;
        const char *spellings[12];
    } cases[] = {
        {{2e-6, UNIT_TIME},
         {"2us", "2 us", "2µs", "2\u03BCs", "2US", "2000ns", "0.002ms", "2e-6s", "2\u202Fusec", "+2.us",
          ".002 MS"}},
        {{10000, UNIT_NUMBER},
         {"10000", "10_000", "1e4", "1E+4", "10k", "10K", "0.01M", "10k/s", "0x2710", "010000"}},
        {{0.0221, UNIT_NUMBER}, {"2.21%", "2.21 %", "0.0221"}},
        {{4096, UNIT_BYTES}, {"4KiB", "4kib", "4096B", "4096 bytes", "4.096kB"}},
        {{1.25e9, UNIT_BANDWIDTH}, {"10Gbps", "10 gbps", "10Gb/s", "10Gbit/s", "1.25GB/s", "1250MBps"}},
        {{2.1e9, UNIT_FREQUENCY}, {"2.1GHz", "2100 MHz", "2.1ghz"}},
        {{20, UNIT_CYCLES}, {"20 cycles", "20cycles"}},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        for (const char *const *spelling = cases[i].spellings; *spelling; spelling++) {
            Quantity quantity;
            require_ok(quantity_parse(*spelling, NO_PLACE, &quantity, &error), error);
            assert_int_equal(quantity.unit, cases[i].expected.unit);
            assert_near(quantity.value, cases[i].expected.value, 0);
        }
}

static void quantities_are_written_in_handy_units(void **state)
{
    (void)state;
    static const char *const texts[] = {"47.5ns",   "1us",    "0ns",       "0.25ns", "3600s", "1.5MiB",
                                        "1.25GB/s", "2.1GHz", "12 cycles", "185000", "-0.053"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        Quantity quantity;
        Text written = {0};
        require_ok(quantity_parse(texts[i], NO_PLACE, &quantity, &error), error);
        quantity_write(quantity, 3, &written);
        assert_string_equal(written.bytes, texts[i]);
        text_free(&written);
    }
}

static void arithmetic_follows_precedence_and_units(void **state)
{
    (void)state;
    static const struct {
        const char *text;
        Unit unit;
        double expected;
    } cases[] = {
        {"2 + $hosts * 4", UNIT_NUMBER, 14},
        {"(2 + $hosts) * -(1 - 5)", UNIT_NUMBER, 20},
        {"$hosts-1", UNIT_NUMBER, 2},
        {"$per-host/2", UNIT_NUMBER, 5},
        {"${a b} - 2 - 1", UNIT_NUMBER, 4},
        {"$时间 / $cost", UNIT_NUMBER, 500},
        {"$cost + 2000 cycles", UNIT_TIME, 3e-6},
        {"100 cycles / 1GHz", UNIT_TIME, 1e-7},
        {"1MB / 10Gbps", UNIT_TIME, 8e-4},
        {"4KiB * 1ns", UNIT_TIME, 4.096e-6},
        {"4KiB + 100", UNIT_BYTES, 4196},
        {"1MiB / 4KiB", UNIT_NUMBER, 256},
        {"150", UNIT_BYTES, 150},
        {"0", UNIT_TIME, 0},
        {"{value: $cost, source: x}", UNIT_TIME, 2e-6},
        {"$range", UNIT_TIME, 1e-5},
        {"{between: [0, 8ns]}", UNIT_TIME, 4e-9},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        double value = NAN;
        require_ok(evaluate(evaluator, parse(cases[i].text), cases[i].unit, &value, &error), error);
        assert_near(value, cases[i].expected, 1e-12);
    }
    assert_true(evaluator_used(evaluator, "hosts"));
    assert_false(evaluator_used(evaluator, "spare"));
}

static void senseless_durations_are_named(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"200", "\"200\" has no unit; a duration is needed"},
        {"$hosts", "has no unit"},
        {"-2us", "negative"},
        {".nan", "not a number"},
        {"NaN", "not a number"},
        {"inf", "not a number"},
        {"1e999s", "too large"},
        {"1e200 * 1e200s", "too large"},
        {"1,5us", "comma in a number"},
        {"4KiB", "is a size"},
        {"2 uss", "did you mean \"us\""},
        {"5m", "ambiguous"},
        {"1us / 0", "divides by zero"},
        {"1us + 1", "units differ"},
        {"1us * 1us", "means nothing"},
        {"(1us", "closing bracket"},
        {"1us 2", "left over"},
        {"1us +", "ends where"},
        {"$cots", "did you mean \"cost\""},
        {"cost", "write $cost"},
        {"$loop", "in a cycle"},
        {"{between: [8us, 2us]}", "upside down; write [2us, 8us]"},
        {"{between: [2, 8us]}", "differs in its unit"},
        {"{between: [1us]}", "two values"},
        {"{between: [1ns, $range]}", "cannot bound another"},
        {"{one_of: []}", "empty"},
        {"{uniform: [-1us, 3us]}", "negative"},
        {"$pause + $pause", "adds to a distribution"},
        {"$pause - 1us", "a draw could be negative"},
        {"{slower_than: 0Hz}", "needs a speed above 0"},
        {"{exponential: $pause}", "cannot hold another"},
        {"{lognormal: 1us, sigma: 50}", "at most 4"},
        {"{empirical: [1us, 2us], weights: [0, 0]}", "all zero"},
        {"{empirical: [1us, 2us], weights: [1]}", "one weight for each"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Distribution distribution;
        assert_false(
            evaluate_distribution(evaluator, parse(cases[i][0]), UNIT_TIME, &distribution, NULL, &error));
        assert_contains(error.message, cases[i][1]);
        assert_contains(error.message, "t.yaml:1:");
    }
}

static void counts_and_chances_keep_their_bounds(void **state)
{
    (void)state;
    uint32_t count = 0;
    double chance;
    assert_true(evaluate_count(evaluator, parse("11 / $hosts"), 1, 9, &count, &error));
    assert_int_equal(count, 4);
    static const char *const cases[][2] = {
        {"2.5", "whole"}, {"0", "at least 1"}, {"1e30", "limit of 9"}, {"{exponential: 2}", "fixed"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_false(evaluate_count(evaluator, parse(cases[i][0]), 1, 9, &count, &error));
        assert_contains(error.message, cases[i][1]);
    }
    assert_false(evaluate_chance(evaluator, parse("101%"), &chance, &error));
    assert_contains(error.message, "above 1");
}

static void distributions_are_a_mean_and_a_spread(void **state)
{
    (void)state;
    const struct {
        const char *text;
        Distribution expected;
    } cases[] = {
        {"3 * $pause", {.shape = SHAPE_EXPONENTIAL, .mean = 6e-6}},
        {"(1us + $pause + 1us) * 2", {.shape = SHAPE_EXPONENTIAL, .mean = 8e-6, .fixed_part = 0.5}},
        {"{uniform: [1us, 3us]}", {.shape = SHAPE_UNIFORM, .mean = 2e-6, .spread = 0.5}},
        {"{lognormal: 200 cycles}", {.shape = SHAPE_LOGNORMAL, .mean = 1e-7, .spread = 1, .in_cycles = true}},
        {"{lognormal: {median: 1us, sigma: 2}}",
         {.shape = SHAPE_LOGNORMAL, .mean = 1e-6 * exp(2), .spread = 2}},
        {"{empirical: [0, 4us], weights: [3, 1]}", {.shape = SHAPE_EMPIRICAL, .mean = 1e-6}},
        {"{exponential: 0}", {.shape = SHAPE_FIXED}},
    };
    Outcomes outcomes = {0};
    for (size_t i = 0; i < 2 * COUNT_OF(cases); i++) {
        Distribution found = {0}, expected = cases[i / 2].expected;
        require_ok(
            evaluate_distribution(evaluator, parse(cases[i / 2].text), UNIT_TIME, &found, &outcomes, &error),
            error);
        assert_int_equal(found.shape, expected.shape);
        assert_int_equal(found.in_cycles, expected.in_cycles);
        assert_near(found.mean, expected.mean, 1e-12);
        assert_near(found.spread, expected.spread, 1e-12);
        assert_near(found.fixed_part, expected.fixed_part, 1e-12);
    }
    require(outcomes.count == 2);
    assert_near(outcomes.items[0].cumulative, 0.75, 1e-12);
    assert_near(outcomes.items[1].ratio, 4, 1e-12);
    free(outcomes.items);
}

static void a_prior_and_its_inverse_agree(void **state)
{
    (void)state;
    const Unknown logarithmic = {.low = 1, .high = 1e4}, linear = {.high = 8};
    const Unknown choice = {.choices = (const double[]){4, 8}, .choice_count = 2};
    assert_near(unknown_value(&logarithmic, 0.25), 10, 1e-12);
    assert_near(unknown_quantile(&logarithmic, 1000), 0.75, 1e-12);
    assert_near(unknown_value(&linear, 0.25), 2, 0);
    assert_near(unknown_quantile(&linear, 6), 0.75, 0);
    assert_near(unknown_value(&choice, 0.49), 4, 0);
    assert_near(unknown_value(&choice, 1), 8, 0);
    assert_near(unknown_quantile(&choice, 8), 0.75, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_spelling_gives_the_very_same_value),
        cmocka_unit_test(quantities_are_written_in_handy_units),
        cmocka_unit_test(arithmetic_follows_precedence_and_units),
        cmocka_unit_test(senseless_durations_are_named),
        cmocka_unit_test(counts_and_chances_keep_their_bounds),
        cmocka_unit_test(distributions_are_a_mean_and_a_spread),
        cmocka_unit_test(a_prior_and_its_inverse_agree),
    };
    int failures = cmocka_run_group_tests(tests, make_evaluator, NULL);
    evaluator_free(evaluator);
    arena_free(&arena);
    return failures;
}
