#include "validate/studies.h"

#include <gsl/gsl_sort_double.h>
#include <gsl/gsl_statistics_double.h>
#include <stdlib.h>
#include <string.h>

#include "study/compare/compare.h"
#include "validate/published.h"
#include "validate/study_curve.h"

/* Parts of the effort that `compare` spends on one question, so that all the studies fit in half a minute. */
#define FITTED_EFFORT 0.25
#define PRIORS_EFFORT 0.1
#define CURVE_EFFORT 1.0

static StudyOptions with_effort(const StudyOptions *options, double part)
{
    StudyOptions scaled = *options;
    scaled.effort = part * (options->effort > 0 ? options->effort : 1);
    scaled.fixed_delay = true;
    return scaled;
}

static void summarise_unknown(const Unknown *unknown, const Member *members, size_t count, Study *study)
{
    double *values = NEW(double, count);
    size_t found = 0;
    for (size_t i = 0; i < count; i++)
        for (size_t j = 0; j < members[i].count && found < count; j++)
            if (strcmp(members[i].names[j], unknown->name) == 0)
                values[found++] = members[i].values[j];
    if (found > 0) {
        gsl_sort(values, 1, found);
        *ARENA_PUSH(&study->arena, study->unknowns, study->unknown_count) =
            (FittedUnknown){.prior = *unknown,
                            .median = values[found / 2],
                            .low = gsl_stats_quantile_from_sorted_data(values, 1, found, 0.025),
                            .high = gsl_stats_quantile_from_sorted_data(values, 1, found, 0.975)};
    }
    free(values);
}

static bool summarise_fit(const Scenario *scenario, Study *study, Error *error)
{
    Unknown *unknowns;
    Member *members;
    size_t unknown_count, member_count;
    if (!scenario_unknowns(scenario, &study->arena, &unknowns, &unknown_count, error) ||
        !scenario_ensemble(scenario, &study->arena, &members, &member_count, error))
        return false;
    for (size_t i = 0; i < unknown_count; i++)
        summarise_unknown(&unknowns[i], members, member_count, study);
    return true;
}

static bool predict_from_priors(const Scenario *scenario, ScalarList names, const StudyOptions *options,
                                Study *study, Error *error)
{
    StudyOptions unfitted = with_effort(options, PRIORS_EFFORT);
    unfitted.priors_only = true;
    Comparison *priors =
        study_compare_changes(scenario, NULL, names.items, names.count, &unfitted, NULL, error);
    if (!priors)
        return false;
    for (size_t i = 0; i < priors->change_count; i++)
        study->changes[i].prior_gain = priors->changes[i].gain;
    comparison_free(priors);
    return true;
}

static bool predict_changes(const Scenario *scenario, const Node *wanted, const StudyOptions *options,
                            Study *study, Notes *notes, Error *error)
{
    ScalarList names = scalar_list(wanted, &study->arena);
    StudyOptions fitted = with_effort(options, FITTED_EFFORT);
    study->comparison =
        study_compare_changes(scenario, NULL, names.items, names.count, &fitted, notes, error);
    if (!study->comparison)
        return false;
    study->changes = ARENA_NEW(&study->arena, StudiedChange, study->comparison->change_count);
    for (size_t i = 0; i < study->comparison->change_count; i++) {
        const ChangeResult *result = &study->comparison->changes[i];
        study->changes[i] = (StudiedChange){.result = result, .prior_gain = result->gain};
        if (!published_judge(scenario, study, &study->changes[i], error))
            return false;
    }
    return study->unknown_count == 0 || predict_from_priors(scenario, names, options, study, error);
}

static bool trace_curves(const Scenario *scenario, const Node *requests, const StudyOptions *options,
                         Study *study, Error *error)
{
    if (!requests)
        return true;
    StudyOptions brief = with_effort(options, CURVE_EFFORT);
    study->curves = ARENA_NEW(&study->arena, StudyCurve, requests->count);
    study->curve_count = requests->count;
    for (size_t i = 0; i < requests->count; i++)
        if (!study_curve_run(scenario, requests->items[i], &brief, study, &study->curves[i], error))
            return false;
    return true;
}

Study *study_validate(const Scenario *scenario, const StudyOptions *options, Notes *notes, Error *error)
{
    const Node *block = node_get(scenario->root, "study");
    Study *study = NEW(Study, 1);
    *study = (Study){.name = scenario->name,
                     .description = node_get_text(scenario->root, "description"),
                     .source = node_get_text(scenario->root, "source"),
                     .note = node_get_text(block, "note"),
                     .illustration = node_get_text(block, "illustration")};
    if (evaluate_flag(node_get(block, "itemise"), &study->itemise, error) &&
        summarise_fit(scenario, study, error) &&
        predict_changes(scenario, node_get(block, "changes"), options, study, notes, error) &&
        trace_curves(scenario, node_get(block, "curves"), options, study, error))
        return study;
    study_free(study);
    return NULL;
}

void study_free(Study *study)
{
    if (!study)
        return;
    comparison_free(study->comparison);
    arena_free(&study->arena);
    free(study);
}

const char *verdict_name(Verdict verdict)
{
    static const char *const names[] = {[VERDICT_HIT] = "hit",
                                        [VERDICT_MISS] = "miss",
                                        [VERDICT_UNINFORMATIVE] = "uninformative",
                                        [VERDICT_ILLUSTRATION] = "illustration",
                                        [VERDICT_UNPUBLISHED] = "unpublished"};
    return names[verdict];
}

const PublishedMetric *studied_change_published_gain(const StudiedChange *change)
{
    for (size_t i = 0; i < change->figure_count; i++)
        if (change->figures[i].kind == PUBLISHED_GAIN && !change->figures[i].not_reproduced)
            return &change->figures[i];
    return NULL;
}
