/* The bundled studies: their shipped fits are current, and their predictions meet their aims. */
#include "infer/fit/fit.h"
#include "model/bundled.h"
#include "study/compare/compare.h"
#include "tests/support/check.h"

static const StudyOptions brief = {.seed = 1, .effort = 0.25, .fixed_delay = true};
static const StudyOptions sampled = {.seed = 1, .runs = 16, .effort = 0.25, .fixed_delay = true};
static const StudyOptions typical = {.seed = 1, .runs = 6, .screening = true, .fixed_delay = true};

static Scenario *load(const char *name)
{
    Error error = {0};
    Scenario *scenario = scenario_load(name, NULL, &error);
    require_ok(scenario, error);
    return scenario;
}

static Comparison *compare(const Scenario *scenario, const char *baseline, const char *change,
                           const StudyOptions *options)
{
    Error error = {0};
    Comparison *comparison = study_compare_changes(scenario, baseline, &change, 1, options, NULL, &error);
    require_ok(comparison, error);
    return comparison;
}

static Comparison *compare_study(const char *name, const char *change, const StudyOptions *options)
{
    Scenario *scenario = load(name);
    Comparison *comparison = compare(scenario, NULL, change, options);
    scenario_free(scenario);
    return comparison;
}

static double typical_gain_at(const char *name, const char *baseline, const char *change, const char *path,
                              const char *value)
{
    Error error = {0};
    Scenario *scenario = load(name);
    require_ok(scenario_set(scenario, path, value, NULL, &error), error);
    Comparison *comparison = compare(scenario, baseline, change, &typical);
    double gain = comparison->changes[0].gain.mean;
    comparison_free(comparison);
    scenario_free(scenario);
    return gain;
}

static double share(const Result *result, const char *function)
{
    const FunctionResult *found = result_function(result, function);
    return found ? found->share : 0;
}

static void check_shipped_fit(const char *name)
{
    Error error = {0};
    Notes notes = {0};
    Scenario *scenario = scenario_load(name, &notes, &error);
    require_ok(scenario, error);
    if (notes.count > 0 || !node_get(scenario->root, "fitted"))
        check_failed(__FILE__, __LINE__, "run scripts/refit %s: %s", name,
                     notes.count ? notes.lines[0] : "it is not fitted");
    Fit *fit = study_check_fit(scenario, &brief, NULL, &error);
    require_ok(fit, error);
    if (!fit->explained)
        check_failed(__FILE__, __LINE__, "run scripts/refit %s: %s", name, fit->verdict);
    fit_free(fit);
    scenario_free(scenario);
}

static void every_shipped_fit_is_current_and_explains_what_was_observed(void **state)
{
    (void)state;
    size_t studies = 0;
    for (size_t i = 0; i < bundled_count; i++) {
        if (bundled_files[i].kind == BUNDLED_STUDY) {
            check_shipped_fit(bundled_files[i].name);
            studies++;
        }
    }
    require(studies >= 5);
}

static void counter_removal_starts_where_banks_did_and_holds_his_gain(void **state)
{
    (void)state;
    Comparison *comparison = compare_study("counter-removal", "remove-counters", &brief);
    const ChangeResult *change = &comparison->changes[0];
    assert_near(comparison->baseline->throughput.mean, 184982, 0.02);
    assert_between(share(comparison->baseline, "nfsd_choose_ofc"), 0.0171, 0.0271);
    assert_between(share(change->run, "nfsd_choose_ofc"), 0, 0.004);
    assert_between(0.053, change->gain.low, change->gain.high);
    require(change->gain.low > 0);
    assert_contains(change->cause, "nfsd_choose_ofc");
    require(change->doubt.unknown != NULL);
    comparison_free(comparison);
}

static void caching_the_ip_map_takes_the_lookup_out_of_the_profile(void **state)
{
    (void)state;
    Comparison *comparison = compare_study("ip-map-cache", "cache-per-socket", &sampled);
    const Result *before = comparison->baseline, *after = comparison->changes[0].run;
    assert_near(share(before, "strcmp") + share(before, "ip_map_lookup"), 0.077, 0.15);
    assert_between(share(after, "strcmp") + share(after, "ip_map_lookup"), 0, 0.005);
    /* No gain was published. It is at most what the two shares give, for the count's line is still fetched.
     */
    assert_between(comparison->changes[0].gain.mean, 0.077 / 2, 0.077 / (1 - 0.077));
    comparison_free(comparison);
}

static void with_the_hash_mended_the_cache_needs_many_clients_to_gain(void **state)
{
    (void)state;
    double few = typical_gain_at("ip-map-cache", "fix-hash", "cache-per-socket", "load.clients", "64");
    double many = typical_gain_at("ip-map-cache", "fix-hash", "cache-per-socket", "load.clients", "4000");
    assert_between(few, 0, 0.03);
    assert_between(many, few + 0.005, 1);
}

static void eliding_rename_lock_ends_its_spinning(void **state)
{
    (void)state;
    Comparison *comparison = compare_study("rename-lock", "elide-lock", &brief);
    assert_near(share(comparison->baseline, "_raw_spin_lock"), 0.0846, 0.25);
    assert_between(share(comparison->changes[0].run, "_raw_spin_lock"), 0, 0.02);
    /* The aim is 2 points from Long's +6.2% and +6.6%. */
    assert_between(comparison->changes[0].gain.mean, 0.066 - 0.02, 0.062 + 0.02);
    comparison_free(comparison);
}

static void enough_renames_make_transactions_lose(void **state)
{
    (void)state;
    assert_between(typical_gain_at("rename-lock", NULL, "htm", "rename_rate", "1k"), 0.04, 1);
    assert_between(typical_gain_at("rename-lock", NULL, "htm", "rename_rate", "150k"), -1, 0);
}

static void larger_commits_raise_the_bandwidth_toward_that_of_the_disk(void **state)
{
    (void)state;
    Comparison *comparison = compare_study("commit-coalescing", "one-commit", &sampled);
    const Result *after = comparison->changes[0].run;
    assert_between(comparison->baseline->bytes.mean, 5e6, 8e6);
    assert_between(17.5e6, after->bytes.low, after->bytes.high);
    assert_between(after->bytes.high, 0, 40e6);
    assert_between(comparison->changes[0].gain.mean, 0.5, 4);
    assert_between(after->disks[0].value, 0.6, 1);
    comparison_free(comparison);
}

static void freeing_pages_in_the_thread_ends_the_waits_for_the_zone(void **state)
{
    (void)state;
    Comparison *comparison = compare_study("page-allocator", "free-in-thread", &sampled);
    const ChangeResult *change = &comparison->changes[0];
    const LockResult *before = &comparison->baseline->locks[0];
    assert_string_equal(before->name, "zone->lock");
    assert_int_equal(before->caller_count, 2);
    for (size_t i = 0; i < before->caller_count; i++)
        assert_contains("__rmqueue_pcplist free_pcppages_bulk", before->callers[i].name);
    const LockResult *after = result_lock(change->run, "zone->lock");
    assert_between(after ? after->wait_total : 0, 0, before->wait_total / 10);
    assert_near(change->run->throughput.mean, comparison->baseline->throughput.mean, 0.02);
    assert_between(change->gain.mean, 0.02, 0.4);
    comparison_free(comparison);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_shipped_fit_is_current_and_explains_what_was_observed),
        cmocka_unit_test(counter_removal_starts_where_banks_did_and_holds_his_gain),
        cmocka_unit_test(caching_the_ip_map_takes_the_lookup_out_of_the_profile),
        cmocka_unit_test(with_the_hash_mended_the_cache_needs_many_clients_to_gain),
        cmocka_unit_test(eliding_rename_lock_ends_its_spinning),
        cmocka_unit_test(enough_renames_make_transactions_lose),
        cmocka_unit_test(larger_commits_raise_the_bandwidth_toward_that_of_the_disk),
        cmocka_unit_test(freeing_pages_in_the_thread_ends_the_waits_for_the_zone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
