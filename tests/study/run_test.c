#include <string.h>

#include "study/runs/study_run.h"

#include <stdlib.h>

#include "model/result/result_store.h"
#include "tests/support/check.h"
#include "tests/support/study.h"

static const StudyOptions QUICK = {.seed = 1, .effort = 0.1, .runs = 4};

static Error failure_of(Scenario *scenario, StudyOptions options)
{
    Error error = {0};
    assert_null(study_run(scenario, &options, NULL, &error));
    scenario_free(scenario);
    return error;
}

static void durations_suit_nanoseconds_and_seconds_unaided(void **state)
{
    (void)state;
    Result *fast = run_and_free(parse_text(FREE_MACHINE "requests: {r: {do: [{compute: 5ns}]}}"),
                                (StudyOptions){.seed = 1, .runs = 8});
    assert_near(fast->throughput.mean, 4096 / 5e-9, 0.02);
    Result *slow =
        run_and_free(parse_text(FREE_MACHINE "cpus: 1\nload: {rate: 10}\n"
                                             "disks: {d: {bandwidth: 1GB/s, per_operation: 50ms}}\n"
                                             "server: {threads: 64}\nrequests: {r: {do: [{disk: d}]}}"),
                     QUICK);
    assert_near(slow->throughput.mean, 10, 0.03);
    assert_near(slow->latency.mean.mean, 0.075, 0.06); /* M/D/1 at half load */
    assert_false(slow->overloaded || slow->unsettled);
    result_free(fast);
    result_free(slow);
}

static void warm_up_outlasts_a_closed_loops_first_burst(void **state)
{
    (void)state;
    Result *result = run_and_free(parse_text(FREE_MACHINE "cpus: 1\nload: {clients: 2000}\n"
                                                          "requests: {r: {do: [{compute: 10us}]}}"),
                                  QUICK);
    assert_near(result->latency.mean.mean, 2000 * 10e-6, 0.001);
    result_free(result);
}

static void warm_up_outlasts_a_cache_that_fills_slowly(void **state)
{
    (void)state;
    Result *result = run_and_free(
        parse_text(FREE_MACHINE
                   "cpus: 1\nkeys: {k: {count: 8000}}\ncaches: {c: {per: cpu, key: k, entries: 8000}}\n"
                   "requests: {r: {do: [{compute: 1us}, {cached: c, do: [{compute: 100ns}]}]}}"),
        QUICK);
    assert_near(result->throughput.mean, 1e6, 0.006);
    result_free(result);
}

static void a_run_too_short_for_a_request_says_so(void **state)
{
    (void)state;
    StudyOptions options = QUICK;
    options.duration = 1e-9;
    Error error =
        failure_of(parse_text(FREE_MACHINE "cpus: 2\nrequests: {r: {do: [{compute: 1ms}]}}"), options);
    assert_contains(error.message, "too short to finish a request");
    error = failure_of(
        parse_text(FREE_MACHINE "cpus: 1\nload: {rate: 1e-6}\nrequests: {r: {do: [{compute: 1ms}]}}"), QUICK);
    assert_contains(error.message, "no request finished");
}

static void a_run_at_low_effort_sees_every_phase_of_a_sequence(void **state)
{
    (void)state;
    Result *result = run_and_free(
        parse_text(FREE_MACHINE
                   "cpus: 1\nrequests: {start: {do: [{compute: 5ms}]}, job: {do: [{compute: 1us}]}}\n"
                   "load: {clients: 1, sequence: [{request: start, count: 1}, {request: job, count: 5000}]}"),
        (StudyOptions){.seed = 1, .effort = 0.01, .runs = 8});
    assert_near(result->throughput.mean, 5001 / 10e-3, 0.1);
    result_free(result);
}

static Result *run_at_load(double load)
{
    return run_and_free(
        parse_text(FREE_MACHINE
                   "cpus: 4\nload: {rate: %g}\nrequests: {r: {do: [{compute: {exponential: 100us}}]}}",
                   40000 * load),
        QUICK);
}

static void an_overloaded_open_loop_has_no_latency(void **state)
{
    (void)state;
    const double loads[] = {0.9, 1.05, 2, 1000};
    for (size_t i = 0; i < COUNT_OF(loads); i++) {
        Result *result = run_at_load(loads[i]);
        assert_int_equal(result->overloaded, loads[i] > 1);
        assert_int_equal(isnan(result->latency.p99.mean) && isnan(result->requests[0].latency.mean.mean),
                         loads[i] > 1);
        assert_near(result->throughput.mean, 40000 * fmin(loads[i], 1), 0.1);
        if (result->overloaded)
            assert_contains(result->cautions[0], "Overloaded");
        result_free(result);
    }
}

static void background_work_that_cannot_keep_up_is_not_dropped_in_silence(void **state)
{
    (void)state;
    Result *result =
        run_and_free(parse_text(FREE_MACHINE "cpus: 4\nbackground: {b: {rate: 1M, do: [{compute: 10us}]}}\n"
                                             "requests: {r: {do: [{compute: 1us}]}}"),
                     QUICK);
    assert_true(is_cautioned(result, "some was dropped"));
    result_free(result);
}

static void a_handful_of_calls_gets_a_wide_interval_though_every_run_agrees(void **state)
{
    (void)state;
    Result *result =
        run_and_free(parse_text(FREE_MACHINE "cpus: 4\nrequests: {r: {do: [{compute: 1000s}]}}"), QUICK);
    assert_between(0.004, result->throughput.low, result->throughput.high);
    result_free(result);
}

static void a_run_that_never_settles_says_so(void **state)
{
    (void)state;
    /* The cache takes far longer to fill than any warm-up. */
    Result *result = run_and_free(
        parse_text(FREE_MACHINE
                   "cpus: 1\nkeys: {k: {count: 100000}}\ncaches: {c: {per: cpu, key: k, entries: 100000}}\n"
                   "requests: {r: {do: [{compute: 1us}, {cached: c, do: [{compute: 10us}]}]}}"),
        (StudyOptions){.seed = 1, .effort = 0.005, .runs = 4, .duration = 0.06});
    assert_true(result->unsettled);
    assert_contains(result->cautions[0], "never settled");
    result_free(result);
}

static void each_kind_of_limit_is_named(void **state)
{
    (void)state;
    static const struct {
        const char *text, *kind, *name;
    } cases[] = {
        {"requests: {r: {do: [{compute: 1us}]}}", "cpu", "r"},
        {"data: {x: {}}\nrequests: {r: {do: [{compute: 10ns}, {atomic: x}]}}", "line", "x"},
        {"locks: {l: {}}\nrequests: {r: {do: [{lock: l, do: [{compute: 1us}]}]}}", "lock", "l"},
        {"locks: {l: {per: cpu}}\nrequests: {r: {do: [{lock: l, do: [{compute: 1us}]}]}}", "cpu", "r"},
        {"locks: {outer: {kind: mutex, per: k}, inner: {}}\nkeys: {k: {count: 2}}\n"
         "requests: {r: {do: [{lock: inner, do: [{compute: 5us}]}, {lock: outer, do: [{lock: inner, do: "
         "[{compute: 5us}]}]}]}}",
         "lock", "inner"},
        {"load: {clients: 64}\nserver: {threads: 2}\nrequests: {r: {do: [{compute: 50us}]}}", "threads",
         "threads"},
        {"disks: {d: {bandwidth: 1MB/s}}\nrequests: {r: {do: [{disk: d, bytes: 1KiB}]}}", "disk", "d"},
        {"load: {clients: 8}\nnetwork: {delay: 40us}\nrequests: {r: {do: [{compute: {exponential: 500us}}]}}",
         "load", "load"},
        {"load: {clients: 64}\nserver: {threads: 64, interrupt_cpus: 1, on_arrival: [{compute: 20us}]}\n"
         "requests: {r: {do: [{compute: 30us}]}}",
         "cpu", "r"},
        {"load: {rate: 1000}\nrequests: {r: {do: [{compute: 50us}]}}", "load", "load"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Result *result = run_and_free(parse_text(TEST_MACHINE "cpus: 16\n%s", cases[i].text), QUICK);
        assert_string_equal(bottleneck_kind_name(result->bottleneck.kind), cases[i].kind);
        assert_string_equal(result->bottleneck.name, cases[i].name);
        result_free(result);
    }
}

#define FALSE_SHARING                                                                                        \
    TEST_MACHINE                                                                                             \
    "cpus: 8\ndata: {counter: {line: hot}, setting: {line: hot}}\nlocks: {l: {symbol: spin}}\n"              \
    "functions: {look: [{read: setting}], count: [{atomic: counter}], hold: [{lock: l, do: [{compute: "      \
    "100ns}]}]}\n"                                                                                           \
    "requests: {r: {do: [{call: look}, {compute: {exponential: %s}}, {call: count}, {call: hold}]}}\n"       \
    "changes: {apart: [{pad: [setting]}], same: [{set: {description: nothing}}]}\n"

static void tables_add_up_and_spinning_goes_to_its_symbol(void **state)
{
    (void)state;
    Result *result = run_and_free(parse_text(FALSE_SHARING, "2us"), QUICK);
    double functions = 0, paths = 0;
    for (size_t i = 0; i < result->function_count; i++)
        functions += result->functions[i].share;
    for (size_t i = 0; i < result->path_count; i++)
        paths += result->paths[i].share;
    assert_near(functions, 1, 1e-9);
    assert_near(paths, 1, 1e-9);
    const LockResult *lock = result_lock(result, "l");
    assert_near(lock->acquisitions, result->throughput.mean, 0.01);
    assert_near(lock->wait_mean * lock->contended, lock->wait_total, 1e-9);
    assert_string_equal(lock->callers[0].name, "hold");
    assert_true(lock->spin_share > 0);
    assert_near(result_function(result, "spin")->share, lock->spin_share, 1e-9);
    assert_true(result_line(result, "hot")->false_sharing);
    assert_false(result_line(result, "l")->false_sharing);
    result_free(result);
}

static void a_gain_is_explained_and_itemised(void **state)
{
    (void)state;
    Comparison *comparison = compare_and_free(parse_text(FALSE_SHARING, "1us"),
                                              (StudyOptions){.seed = 1, .effort = 0.3, .runs = 8});
    const ChangeResult *apart = &comparison->changes[0], *same = &comparison->changes[1];
    assert_true(apart->gain.low > 0);
    assert_string_equal(apart->savings[0].function, "look");
    assert_contains(apart->cause, "the line that setting shared with counter");
    double saved = 0;
    for (size_t i = 0; i < apart->saving_count; i++)
        saved += apart->savings[i].saved;
    assert_near(saved, comparison->baseline->cpu_per_request.mean - apart->run->cpu_per_request.mean, 0.05);
    assert_true(same->gain.mean == 0 && same->question);
    assert_contains(same->cause, "little difference");
    comparison_free(comparison);
}

static bool warns_of_a_rigid_line(const char *work)
{
    Comparison *comparison = compare_and_free(
        parse_text(TEST_MACHINE
                   "cpus: 16\ndata: {hits: {}, users: {}}\n"
                   "functions: {count: [{atomic: hits}], hold: [{atomic: users}]}\n"
                   "requests: {r: {do: [{call: count}, {compute: {exponential: %s}}, {call: hold}]}}\n"
                   "changes: {split: [{split: hits, per: cpu}]}",
                   work),
        (StudyOptions){.seed = 1, .effort = 0.1, .runs = 4});
    const Result *after = comparison->changes[0].run;
    bool warns =
        after->caution_count == 1 && strstr(after->cautions[0], "comes back at the saturated line users");
    comparison_free(comparison);
    return warns;
}

static void a_gain_that_a_saturated_line_takes_up_may_be_larger(void **state)
{
    (void)state;
    assert_true(warns_of_a_rigid_line("200ns"));
    assert_false(warns_of_a_rigid_line("2us"));
}

static void pairing_cuts_the_noise_of_removing_a_random_step(void **state)
{
    (void)state;
    Comparison *comparison = compare_and_free(
        parse_text(FREE_MACHINE "cpus: 4\nfunctions: {extra: [{compute: {exponential: 200ns}}]}\n"
                                "requests: {r: {do: [{call: extra}, {compute: {exponential: 10us}}]}}\n"
                                "changes: {less: [{remove: [extra]}]}"),
        (StudyOptions){.seed = 1, .effort = 0.05, .runs = 16});
    Estimate before = comparison->baseline->throughput, after = comparison->changes[0].run->throughput;
    Estimate gain = comparison->changes[0].gain;
    assert_true(gain.noise < hypot(before.noise / before.mean, after.noise / after.mean) / 4);
    assert_near(gain.mean, 0.02, 0.1);
    comparison_free(comparison);
}

#define DOUBTFUL                                                                                             \
    FREE_MACHINE "cpus: 1\nparameters: {waste: {between: [1us, 4us]}, idle: {between: [1, 9]}}\n"            \
                 "functions: {f: [{compute: $waste}]}\nrequests: {r: {weight: $idle, do: [{call: f}, "       \
                 "{compute: {uniform: [9us, 11us]}}]}}\n"                                                    \
                 "changes: {less: [{remove: [f]}], doubtful: [{set: {waste: {between: [0us, 1us]}}}]}\n"

static void more_runs_do_not_shrink_the_doubt_about_unknowns(void **state)
{
    (void)state;
    for (uint32_t runs = 48; runs <= 144; runs *= 3) {
        Comparison *comparison =
            compare_and_free(parse_text(DOUBTFUL), (StudyOptions){.seed = 1, .effort = 0.02, .runs = runs});
        const ChangeResult *change = &comparison->changes[0];
        assert_near(change->gain.low, 0.1 * pow(4, 0.025), 0.15);
        assert_near(change->gain.high, 0.1 * pow(4, 0.975), 0.15);
        assert_true(change->gain.noise < 0.01);
        assert_string_equal(change->doubt.unknown, "waste");
        assert_between(comparison->changes[1].gain.mean, 0.13, 0.18);
        comparison_free(comparison);
    }
}

static char *stored_form(const Result *result)
{
    json_t *encoded = result_encode(result);
    char *text = json_dumps(encoded, 0);
    json_decref(encoded);
    return text;
}

static char *stored_run(const char *more, uint64_t seed, uint32_t jobs)
{
    Result *result =
        run_and_free(parse_text(FALSE_SHARING "parameters: {w: {between: [1us, 2us]}}\n%s", "$w", more),
                     (StudyOptions){.seed = seed, .jobs = jobs, .effort = 0.02});
    char *text = stored_form(result);
    result_free(result);
    return text;
}

static void the_seed_decides_a_result_and_jobs_and_published_do_not(void **state)
{
    (void)state;
    char *texts[] = {stored_run("", 1, 1), stored_run("", 1, 5),
                     stored_run("published: {apart: {gain: 50%}}", 1, 2), stored_run("", 2, 1)};
    assert_string_equal(texts[0], texts[1]);
    assert_string_equal(texts[0], texts[2]);
    assert_string_not_equal(texts[0], texts[3]);
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        free(texts[i]);
}

static void a_stored_result_reads_back_exactly_or_is_refused(void **state)
{
    (void)state;
    Error error;
    char *text = stored_run("", 1, 0);
    json_t *stored = json_loads(text, 0, NULL);
    Result *result = result_decode(stored, &error);
    require_ok(result, error);
    char *again = stored_form(result);
    assert_string_equal(text, again);
    json_object_set_new(json_object_get(stored, "bottleneck"), "kind", json_integer(99));
    assert_null(result_decode(stored, &error));
    free(text);
    free(again);
    json_decref(stored);
    result_free(result);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(durations_suit_nanoseconds_and_seconds_unaided),
        cmocka_unit_test(warm_up_outlasts_a_closed_loops_first_burst),
        cmocka_unit_test(warm_up_outlasts_a_cache_that_fills_slowly),
        cmocka_unit_test(a_run_too_short_for_a_request_says_so),
        cmocka_unit_test(a_run_at_low_effort_sees_every_phase_of_a_sequence),
        cmocka_unit_test(an_overloaded_open_loop_has_no_latency),
        cmocka_unit_test(background_work_that_cannot_keep_up_is_not_dropped_in_silence),
        cmocka_unit_test(a_handful_of_calls_gets_a_wide_interval_though_every_run_agrees),
        cmocka_unit_test(a_run_that_never_settles_says_so),
        cmocka_unit_test(each_kind_of_limit_is_named),
        cmocka_unit_test(tables_add_up_and_spinning_goes_to_its_symbol),
        cmocka_unit_test(a_gain_is_explained_and_itemised),
        cmocka_unit_test(a_gain_that_a_saturated_line_takes_up_may_be_larger),
        cmocka_unit_test(pairing_cuts_the_noise_of_removing_a_random_step),
        cmocka_unit_test(more_runs_do_not_shrink_the_doubt_about_unknowns),
        cmocka_unit_test(the_seed_decides_a_result_and_jobs_and_published_do_not),
        cmocka_unit_test(a_stored_result_reads_back_exactly_or_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
