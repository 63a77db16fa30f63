/* Simulate a scenario, write its results as tools would, import and fit those, and ask both the same
 * question. */
#include <stdio.h>
#include <string.h>

#include "infer/fit/fit.h"
#include "infer/import.h"
#include "study/compare/compare.h"
#include "tests/support/check.h"
#include "tests/support/random_scenario.h"
#include "tests/support/tool_output.h"

static const StudyOptions quick = {.seed = 1, .runs = 16, .effort = 0.1, .jobs = 1};

static Comparison *relieve_planted(const Scenario *scenario)
{
    Error error;
    const char *change = "relieve-planted";
    StudyOptions options = {.seed = 2, .runs = 16, .effort = 0.1, .jobs = 1};
    Comparison *comparison = study_compare_changes(scenario, NULL, &change, 1, &options, NULL, &error);
    require_ok(comparison, error);
    return comparison;
}

static Scenario *make_original(RandomScenario recipe)
{
    Text yaml = {0};
    Error error;
    random_scenario_write(recipe, &yaml);
    text_add(&yaml, "changes: {relieve-planted: [{remove: [planted]}]}\n");
    Scenario *scenario = scenario_parse("original.yaml", yaml.bytes, yaml.length, NULL, &error);
    require_ok(scenario, error);
    text_free(&yaml);
    return scenario;
}

/* Of the original it is told only what a user would know: the machine, and which of its CPUs ran. */
static Comparison *compare_imported(const Scenario *original, const Result *run)
{
    Text text = {0};
    write_profile(run, "mcs_spin_lock", &text);
    write_lock_table(run, &text);
    EvidenceFile file;
    Imported imported;
    Error error;
    ImportFlags stated = {.throughput = run->throughput.mean, .cpus = run->cpus};
    require_ok(evidence_parse("measured.txt", text.bytes, text.length, &file, NULL, &error), error);
    require_ok(import_files(&file, 1, &stated, &imported, NULL, &error), error);
    static const char *const told[] = {"machine", "placement"};
    for (size_t i = 0; i < COUNT_OF(told); i++)
        require_ok(
            scenario_set_node(imported.scenario, told[i], node_get(original->own, told[i]), NULL, &error),
            error);
    /* The original has no limit but those that the files show. */
    const Node *parameters = node_get(imported.scenario->root, "parameters");
    for (size_t i = 0; i < parameters->count; i++)
        if (strstr(parameters->items[i]->key, UNSEEN_LIMIT))
            node_put(&imported.scenario->arena, (Node *)parameters, parameters->items[i]->key,
                     node_scalar(&imported.scenario->arena, "4096"));
    Fit *fit = study_fit(imported.scenario, &quick, NULL, &error);
    require_ok(fit, error);
    if (!fit->explained)
        check_failed(__FILE__, __LINE__, "%s\n%s", fit->verdict, text.bytes);
    Comparison *comparison = relieve_planted(imported.scenario);
    fit_free(fit);
    imported_free(&imported);
    evidence_free(&file);
    text_free(&text);
    return comparison;
}

static void an_imported_model_gains_within_a_fifth_of_the_original(void **state)
{
    (void)state;
    static const uint32_t cpus[] = {4, 8, 16};
    for (size_t i = 0; i < COUNT_OF(cpus); i++) {
        Scenario *scenario = make_original(
            (RandomScenario){.seed = i + 1, .cpus = cpus[i], .calm = true, .fault = FAULT_LOCK});
        Comparison *original = relieve_planted(scenario),
                   *imported = compare_imported(scenario, original->baseline);
        double right = original->changes[0].gain.mean, predicted = imported->changes[0].gain.mean;
        printf("%u CPUs: the original gains %+.1f%%, the imported model %+.1f%%\n", cpus[i], 100 * right,
               100 * predicted);
        require(right > 0.1);
        assert_near(predicted, right, 0.2);
        comparison_free(original);
        comparison_free(imported);
        scenario_free(scenario);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_imported_model_gains_within_a_fifth_of_the_original)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
