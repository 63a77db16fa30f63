/* Advice on scenarios whose right answer is known. */
#include <string.h>

#include "study/advise/advise.h"
#include "tests/support/check.h"
#include "tests/support/compile.h"
#include "tests/support/random_scenario.h"

static Advice *advise_with(const char *text, uint32_t jobs)
{
    Scenario *scenario = parse_text("%s", text);
    StudyOptions options = {.seed = 1, .runs = 4, .jobs = jobs, .effort = 0.1};
    Error error;
    Advice *advice = study_advise(scenario, &options, NULL, &error);
    scenario_free(scenario);
    require_ok(advice, error);
    /* A fix may come before one that gains more only if they gain the same, and it is the safer. */
    for (size_t i = 1; i < advice->suggestion_count; i++) {
        Estimate earlier = advice->suggestions[i - 1].change->gain,
                 later = advice->suggestions[i].change->gain;
        require(later.mean - earlier.mean <= fmax(hypot(earlier.noise, later.noise), 0.03 * later.mean));
    }
    return advice;
}

static Advice *advise(const char *text)
{
    return advise_with(text, 1);
}

static const char *best_name(const Advice *advice)
{
    require(advice->suggestion_count > 0);
    return advice->suggestions[0].change->name;
}

static bool suggests(const Advice *advice, const char *part)
{
    for (size_t i = 0; i < advice->suggestion_count; i++)
        if (strstr(advice->suggestions[i].change->name, part))
            return true;
    return false;
}

static void finds_the_fault_planted_in_a_random_scenario(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 6; seed++) {
        RandomScenario recipe = {.seed = seed, .cpus = 16, .server = seed % 2, .calm = true};
        recipe.fault = (PlantedFault)(FAULT_COUNTER + seed % (FAULT_COUNT - 1));
        Text yaml = {0};
        random_scenario_write(recipe, &yaml);
        Advice *advice = advise(text_string(&yaml));
        if (recipe.fault == FAULT_FALSE_SHARING)
            assert_true(suggests(advice, "pad-planted"));
        if (recipe.fault != FAULT_FALSE_SHARING || !strstr(best_name(advice), "neighbour"))
            assert_contains(best_name(advice), "planted");
        assert_between(advice->suggestions[0].change->gain.low, 0.05, 100);
        advice_free(advice);
        text_free(&yaml);
    }
}

static void a_full_lock_is_divided_further_though_it_has_instances(void **state)
{
    (void)state;
    Advice *advice =
        advise(TEST_MACHINE "cpus: 16\nkeys: {shard: {count: 2}}\nlocks: {l: {per: shard}}\n"
                            "requests: {r: {do: [{compute: 2us}, {lock: l, do: [{compute: 2us}]}]}}\n");
    assert_between(advice->suggestions[0].change->gain.low, 2, 5);
    assert_contains(best_name(advice), "split");
    advice_free(advice);
}

static void whatever_it_advises_on_a_busy_scenario_can_be_pasted(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 4; seed++) {
        Text yaml = {0};
        random_scenario_write((RandomScenario){.seed = seed, .cpus = 8, .server = seed % 2, .services = true},
                              &yaml);
        Advice *advice = advise(text_string(&yaml));
        require(advice->screened > 0);
        for (size_t i = 0; i < advice->measured->change_count; i++) {
            const ChangeResult *change = &advice->measured->changes[i];
            Text edits = {0};
            node_write_line(change->edits, &edits);
            Scenario *pasted =
                parse_text("%schanges:\n  %s: %s\n", text_string(&yaml), change->name, text_string(&edits));
            program_free(compile_changed(pasted, change->name));
            scenario_free(pasted);
            text_free(&edits);
        }
        advice_free(advice);
        text_free(&yaml);
    }
}

static void counters_on_one_line_are_fixed_together(void **state)
{
    (void)state;
    Advice *advice =
        advise(TEST_MACHINE "cpus: 16\ndata: {a: {line: l}, b: {line: l}}\nrequests: {r: {do: "
                            "[{compute: {exponential: 100ns}}, {increment: a}, {increment: b}]}}\n");
    assert_true(strstr(best_name(advice), "-a-b") || strstr(best_name(advice), "-b-a"));
    assert_true(strlen(advice->suggestions[0].safety) > 0);
    advice_free(advice);
}

static void a_lock_is_split_with_its_data_and_nothing_in_use_is_deleted(void **state)
{
    (void)state;
    Advice *advice = advise(
        TEST_MACHINE "cpus: 16\ndata: {list: {}, seen: {}}\nlocks: {l: {}}\nrequests: {r: {do: "
                     "[{compute: {exponential: 1us}}, {lock: l, do: [{write: list}, {compute: 300ns}]},\n"
                     "  {increment: seen}, {chance: 1%, do: [{read: seen}]}]}}\n");
    assert_string_equal(best_name(advice), "split-l-list-per-cpu");
    assert_false(suggests(advice, "remove"));
    advice_free(advice);
}

#define TWO_LOCKS(first, second)                                                                             \
    TEST_MACHINE "cpus: 16\nlocks: {one: {kind: mcs}, two: {kind: mcs}}\nrequests: {r: {do: [\n"             \
                 "  {lock: one, do: [{compute: " first "}]}, {lock: two, do: [{compute: " second "}]}]}}\n"

static void the_plan_reaches_a_lock_whose_fix_alone_is_futile(void **state)
{
    (void)state;
    Advice *advice = advise(TWO_LOCKS("{exponential: 2us}", "{exponential: 1us}"));
    assert_string_equal(best_name(advice), "split-one-per-cpu");
    assert_int_equal(advice->plan_count, 2);
    assert_string_equal(advice->plan[1].name, "split-two-per-cpu");
    assert_between(advice->plan[1].step.change->gain.mean, 5 * advice->plan[0].step.change->gain.mean, 20);
    require(advice->futile_count > 0);
    assert_contains(advice->futile[0].change->name, "two");
    assert_contains(advice->futile[0].later, "step 2 of the plan");
    advice_free(advice);
}

static void two_equal_limits_are_fixed_as_one(void **state)
{
    (void)state;
    Advice *advice = advise(TWO_LOCKS("1us", "1us"));
    assert_contains(best_name(advice), "split-one-per-cpu");
    assert_contains(best_name(advice), "split-two-per-cpu");
    advice_free(advice);
}

static void a_long_chain_is_shortened_or_cached_on_the_connection(void **state)
{
    (void)state;
    Advice *advice =
        advise(TEST_MACHINE
               "cpus: 4\nload: {clients: 32}\ntables: {map: {key: client, buckets: 1}}\n"
               "locks: {l: {kind: rwlock}}\n"
               "functions: {find: [{lock: l, mode: read, do: [{lookup: map, do: [{compute: 200ns}]}]}]}\n"
               "requests: {r: {do: [{call: find}, {compute: {exponential: 5us}}]}}\n");
    assert_true(suggests(advice, "cache-find-per-connection"));
    advice_free(advice);
}

static void with_nothing_shared_it_says_so(void **state)
{
    (void)state;
    Advice *advice = advise(TEST_MACHINE "cpus: 2\nrequests: {r: {do: [{compute: {exponential: 1us}}]}}\n");
    assert_int_equal(advice->suggestion_count + advice->plan_count + advice->futile_count, 0);
    assert_contains(advice->conclusion, "CPU time is the limit");
    advice_free(advice);
}

static void advice_does_not_depend_on_the_jobs(void **state)
{
    (void)state;
    const char *text = TWO_LOCKS("{exponential: 2us}", "100ns");
    Advice *one = advise_with(text, 1), *three = advise_with(text, 3);
    assert_string_equal(best_name(one), best_name(three));
    assert_memory_equal(&one->suggestions[0].change->gain, &three->suggestions[0].change->gain,
                        sizeof(Estimate));
    advice_free(one);
    advice_free(three);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(finds_the_fault_planted_in_a_random_scenario),
        cmocka_unit_test(a_full_lock_is_divided_further_though_it_has_instances),
        cmocka_unit_test(whatever_it_advises_on_a_busy_scenario_can_be_pasted),
        cmocka_unit_test(counters_on_one_line_are_fixed_together),
        cmocka_unit_test(a_lock_is_split_with_its_data_and_nothing_in_use_is_deleted),
        cmocka_unit_test(the_plan_reaches_a_lock_whose_fix_alone_is_futile),
        cmocka_unit_test(two_equal_limits_are_fixed_as_one),
        cmocka_unit_test(a_long_chain_is_shortened_or_cached_on_the_connection),
        cmocka_unit_test(with_nothing_shared_it_says_so),
        cmocka_unit_test(advice_does_not_depend_on_the_jobs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
