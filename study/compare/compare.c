#include "study/compare/compare.h"

#include <stdlib.h>
#include <string.h>

#include "model/edits/change.h"
#include "study/compare/cause.h"
#include "study/compare/widening.h"
#include "study/runs/experiment.h"
#include "study/runs/precision.h"
#include "study/runs/sensitivity.h"

/* The gain of a single pair, whose pairing cannot be measured: the margins are those of unpaired runs. */
static Estimate gain_from_one_pair(double gain, Estimate before, Estimate after)
{
    double noise = hypot(before.noise / before.mean, after.noise / after.mean) * after.mean / before.mean;
    return (Estimate){gain, gain - noise, gain + noise, noise};
}

/* The gain if a call's time were longer than the runs saw, by these factors. */
static double gain_if_slower(Metric metric, double gain, double before, double after)
{
    bool is_rate = metric == METRIC_THROUGHPUT || metric == METRIC_BYTES;
    return is_rate ? (1 + gain) * before / after - 1 : 1 - (1 - gain) * after / before;
}

static double slowing_by_unseen(const Treatment *treatment)
{
    bool felt = treatment->metric == METRIC_CPU_PER_REQUEST ||
                (treatment->metric != METRIC_P99 && treatment->unseen.slows_calls);
    return felt ? 1 + treatment->unseen.extra : 1;
}

static double slowing_by_collapse(const Treatment *treatment)
{
    return treatment->collapse.calm > 0 && treatment->metric != METRIC_P99
               ? treatment->collapse.calm / treatment->collapse.collapsed
               : 1;
}

/* Rare work that both treatments share cancels out. So does a collapse, unless it strikes one treatment
 * alone. */
static void allow_for_what_runs_miss(const Treatment *baseline, const Treatment *changed, Estimate *gain)
{
    const double befores[] = {slowing_by_unseen(baseline), slowing_by_collapse(baseline)};
    const double afters[] = {slowing_by_unseen(changed), slowing_by_collapse(changed)};
    for (size_t i = 0; i < COUNT_OF(befores); i++) {
        if (befores[i] > afters[i])
            gain->high = gain_if_slower(baseline->metric, gain->high, befores[i], afters[i]);
        else if (befores[i] < afters[i])
            gain->low = gain_if_slower(baseline->metric, gain->low, befores[i], afters[i]);
    }
}

static void estimate_gain(const Treatment *baseline, const Treatment *changed, Replicates gains,
                          Comparison *comparison, ChangeResult *change)
{
    size_t figure = estimate_of_metric(baseline->metric);
    Estimate before = *estimate_in(comparison->baseline, figure), after = *estimate_in(change->run, figure);
    double pooled = metric_gain(baseline->metric, before.mean, after.mean);
    if (!isfinite(pooled))
        return;
    change->gain =
        gains.count == 1 ? gain_from_one_pair(pooled, before, after) : replicates_estimate(gains, pooled);
    /* One run that met a lull has a gain out of all proportion, and would drag a mean of gains with it. */
    if (baseline->schedule.has_lulls || changed->schedule.has_lulls)
        change->gain.mean = fmin(fmax(pooled, change->gain.low), change->gain.high);
    change->doubt = sensitivity_find(&baseline->ensemble, gains, &comparison->arena);
    /* The change may bring unknowns of its own. */
    Sensitivity own = sensitivity_find(&changed->ensemble, gains, &comparison->arena);
    if (own.explained > change->doubt.explained || !change->doubt.words[0])
        change->doubt = own;
}

static Comparison *conclude(const Experiment *experiment, const Variant *variants,
                            const Allowances *allowances)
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
                                 .next_limit = "",
                                 .doubt.words = ""};
        if (treatment->failure.kind != ERROR_NONE) {
            change->failure = arena_text(arena, treatment->failure.message);
            continue;
        }
        change->run = experiment_result(experiment, treatment);
        Replicates gains = paired_gains(&experiment->treatments[0], treatment);
        estimate_gain(&experiment->treatments[0], treatment, gains, comparison, change);
        cause_explain(comparison->baseline, change, arena);
        widening_apply(allowances, &treatment->ensemble, gains, comparison->baseline, change, arena);
        allow_for_what_runs_miss(&experiment->treatments[0], treatment, &change->gain);
        free((void *)gains.values);
    }
    return comparison;
}

Comparison *study_compare(const Scenario *baseline, const Variant *variants, size_t count,
                          const StudyOptions *options, Notes *notes, Error *error)
{
    Allowances allowances;
    if (!allowances_read(baseline, &allowances, error))
        return NULL;
    Experiment experiment = {
        .options = options, .treatments = NEW(Treatment, count + 1), .treatment_count = count + 1};
    experiment.treatments[0].scenario = baseline;
    for (size_t i = 0; i < count; i++)
        experiment.treatments[i + 1] =
            (Treatment){.name = variants[i].name, .scenario = variants[i].scenario};
    Comparison *comparison =
        experiment_conduct(&experiment, notes, error) ? conclude(&experiment, variants, &allowances) : NULL;
    for (size_t i = 0; i < experiment.treatment_count; i++)
        treatment_free(&experiment.treatments[i]);
    free(experiment.treatments);
    return comparison;
}

/* Whether `name` is among the changes that `combination` joins with +. */
static bool is_part_of(const char *name, const char *combination)
{
    size_t length = strlen(name);
    for (const char *part = combination; part; part = strchr(part, '+') ? strchr(part, '+') + 1 : NULL)
        if (strncmp(part, name, length) == 0 && (part[length] == '+' || part[length] == '\0'))
            return true;
    return false;
}

static const char **other_changes(const Scenario *scenario, const char *baseline, Arena *arena, size_t *count)
{
    const Node *changes = node_get(scenario->root, "changes");
    const char **names = NULL;
    for (size_t i = 0; changes && i < changes->count; i++)
        if (!is_part_of(changes->items[i]->key, baseline))
            *ARENA_PUSH(arena, names, *count) = changes->items[i]->key;
    return names;
}

/* Each variant is a copy of this. With all the changes in every one, memory would grow as their square. */
static Scenario *copy_without_changes(const Scenario *scenario)
{
    Scenario *copy = scenario_copy(scenario);
    node_delete(copy->root, "changes");
    node_delete(copy->own, "changes");
    copy->text = "";
    return copy;
}

static Comparison *compare_named(const Scenario *base, const char *const *names, size_t count,
                                 const StudyOptions *options, Arena *arena, Notes *notes, Error *error)
{
    Variant *variants = ARENA_NEW(arena, Variant, count);
    Scenario **changed = ARENA_NEW(arena, Scenario *, count);
    size_t made = 0;
    Scenario *bare = copy_without_changes(base);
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
