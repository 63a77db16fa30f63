#include "study/compare/compare.h"

#include <stdlib.h>
#include <string.h>

#include "model/edits/change.h"
#include "study/compare/cause.h"
#include "study/compare/gain.h"
#include "study/compare/model_error.h"
#include "study/compare/rescale.h"
#include "study/compare/stake.h"
#include "study/runs/experiment.h"

static double doubt_about_model(const Experiment *experiment, const Treatment *changed)
{
    return experiment->model_error > 0
               ? model_error_deviation(stake_of_change(changed), experiment->model_error)
               : 0;
}

static Comparison *conclude(const Experiment *experiment, const Variant *variants)
{
    Comparison *comparison = NEW(Comparison, 1);
    Arena *arena = &comparison->arena;
    comparison->baseline = experiment_result(experiment, &experiment->treatments[0]);
    comparison->change_count = experiment->treatment_count - 1;
    comparison->changes = ARENA_NEW(arena, ChangeResult, comparison->change_count);
    for (size_t i = 0; i < comparison->change_count; i++) {
        Treatment *treatment = &experiment->treatments[i + 1];
        ChangeResult *change = &comparison->changes[i];
        *change = (ChangeResult){.name = arena_text(arena, treatment->name),
                                 .edits = variants[i].edits ? node_copy(arena, variants[i].edits) : NULL,
                                 .gain = NO_ESTIMATE,
                                 .simulated_gain = NO_ESTIMATE,
                                 .cause = "",
                                 .why = "",
                                 .next_limit = "",
                                 .doubt.words = ""};
        if (treatment->failure.kind != ERROR_NONE) {
            change->failure = arena_text(arena, treatment->failure.message);
            continue;
        }
        change->run = experiment_result(experiment, treatment);
        gain_estimate(treatment, &experiment->treatments[0], experiment->model_error, comparison, change);
        cause_explain(comparison->baseline, change, arena);
        if (experiment->model_error == 0)
            cause_warn_of_rigid_line(comparison->baseline, change, arena);
    }
    return comparison;
}

Comparison *study_compare(const Scenario *baseline, const Variant *variants, size_t count,
                          const StudyOptions *options, Notes *notes, Error *error)
{
    Experiment experiment = {
        .options = options, .treatment_count = count + 1, .other_doubt = doubt_about_model};
    if (!model_error_read(baseline, &experiment.model_error, error))
        return NULL;
    experiment.treatments = NEW(Treatment, count + 1);
    experiment.treatments[0].scenario = baseline;
    for (size_t i = 0; i < count; i++)
        experiment.treatments[i + 1] =
            (Treatment){.name = variants[i].name, .scenario = variants[i].scenario};
    Comparison *comparison =
        experiment_conduct(&experiment, notes, error) ? conclude(&experiment, variants) : NULL;
    for (size_t i = 0; i < experiment.treatment_count; i++)
        treatment_free(&experiment.treatments[i]);
    free(experiment.treatments);
    return comparison;
}

bool comparison_anchor(Comparison *comparison, double throughput, double reach)
{
    double factor = throughput / comparison->baseline->throughput.mean;
    if (!(fabs(1 / factor - 1) <= reach))
        return false;
    result_rescale(comparison->baseline, factor);
    comparison->baseline->throughput.mean = throughput; /* to the last bit */
    for (size_t i = 0; i < comparison->change_count; i++) {
        ChangeResult *change = &comparison->changes[i];
        if (!change->run)
            continue;
        result_rescale(change->run, factor);
        change->savings = NULL;
        change->saving_count = 0;
        cause_explain(comparison->baseline, change, &comparison->arena);
    }
    return true;
}

/* Those that are not among the ones that `baseline` joins with +. */
static const char **other_changes(const Scenario *scenario, const char *baseline, Arena *arena, size_t *count)
{
    const Node *changes = node_get(scenario->root, "changes");
    const char **names = NULL, *made = arena_format(arena, "+%s+", baseline ? baseline : "");
    for (size_t i = 0; changes && i < changes->count; i++)
        if (!strstr(made, arena_format(arena, "+%s+", changes->items[i]->key)))
            *ARENA_PUSH(arena, names, *count) = changes->items[i]->key;
    return names;
}

static Comparison *compare_named(const Scenario *base, const char *const *names, size_t count,
                                 const StudyOptions *options, Arena *arena, Notes *notes, Error *error)
{
    Variant *variants = ARENA_NEW(arena, Variant, count);
    Scenario **changed = ARENA_NEW(arena, Scenario *, count);
    size_t made = 0;
    /* With all the changes in every variant, memory would grow as their square. */
    Scenario *bare = scenario_copy_without_changes(base);
    for (; made < count; made++) {
        const Node *edits = change_edits(base, names[made], arena, error);
        changed[made] = edits ? change_apply_edits(bare, edits, notes, error) : NULL;
        if (!changed[made])
            break;
        variants[made] = (Variant){names[made], changed[made], edits};
    }
    Comparison *comparison =
        made == count ? study_compare(base, variants, count, options, notes, error) : NULL;
    for (size_t i = 0; i < made; i++)
        scenario_free(changed[i]);
    scenario_free(bare);
    return comparison;
}

Comparison *study_compare_changes(const Scenario *scenario, const char *baseline, const char *const *names,
                                  size_t count, const StudyOptions *options, Notes *notes, Error *error)
{
    Scenario *base = baseline ? change_apply(scenario, baseline, notes, error) : scenario_copy(scenario);
    if (!base)
        return NULL;
    Arena arena = {0};
    if (count == 0)
        names = other_changes(scenario, baseline, &arena, &count);
    Comparison *comparison = NULL;
    if (count > 0)
        comparison = compare_named(base, names, count, options, &arena, notes, error);
    else
        error_set(error, ERROR_INPUT, (Place){.file = scenario->name},
                  "there is no change to compare%s; add one under `changes`, or let `advise` propose some",
                  baseline ? " with the baseline" : "");
    arena_free(&arena);
    scenario_free(base);
    return comparison;
}
