#include "infer/predict.h"

#include "model/edits/change.h"
#include "study/compare/compare.h"
#include "study/runs/precision.h"

/* Members that are solved from evidence differ by far more than the noise of runs that are this short. */
static const double BRIEF_EFFORT = 0.15;

static Advice *advise(const Scenario *scenario, const char *baseline, const StudyOptions *options,
                      Notes *notes, Error *error)
{
    Scenario *changed = baseline ? change_apply(scenario, baseline, notes, error) : scenario_copy(scenario);
    Advice *advice = changed ? study_advise(changed, options, notes, error) : NULL;
    scenario_free(changed);
    return advice;
}

/* Takes `scenario` in place of the imported one, and says nothing of what it assumes. */
static Scenario *grow_quietly(const Imported *imported, Scenario *scenario, Growth growth, Error *error)
{
    Imported other = {
        .scenario = scenario, .processor = imported->processor, .fixed_threads = imported->fixed_threads};
    Scenario *grown = growth_apply(&other, growth, NULL, error);
    imported_free(&other);
    return grown;
}

/* Before the fit, so that a slip of the fingers costs no wait. */
static bool check_request(Imported *imported, const ForecastRequest *request, Error *error)
{
    if (request->after && !(imported->is_traced && request->after->is_traced))
        return error_input(error,
                           "--after compares two traces; give one from before the patch, and one from after");
    if (request->after && (imported->has_own_changes || request->change_count || request->baseline))
        return error_input(error,
                           "--after is the change; leave out the sketch's changes, --change and --baseline");
    if (request->baseline && !change_edits(imported->scenario, request->baseline, &imported->arena, error))
        return false;
    for (size_t i = 0; i < request->change_count; i++)
        if (!change_edits(imported->scenario, request->changes[i], &imported->arena, error))
            return false;
    Scenario *grown = grow_quietly(imported, scenario_copy(imported->scenario), request->growth, error);
    scenario_free(grown);
    return grown != NULL;
}

/* The patched program's objects and steps, on the same machine and with the same time for an instruction. */
static Scenario *with_steps_of(const Scenario *before, const Scenario *after)
{
    static const char *const sections[] = {"keys",     "structs",   "data",    "locks",
                                           "ceilings", "functions", "requests"};
    Scenario *patched = scenario_copy(before);
    Arena *arena = &patched->arena;
    const Node *theirs = node_get(after->root, "parameters");
    Node *ours = node_get(patched->root, "parameters");
    for (size_t i = 0; i < theirs->count; i++)
        if (!node_get(ours, theirs->items[i]->key))
            node_put(arena, ours, theirs->items[i]->key, node_copy(arena, theirs->items[i]));
    for (size_t i = 0; i < COUNT_OF(sections); i++) {
        node_delete(patched->root, sections[i]);
        if (node_get(after->root, sections[i]))
            node_put(arena, patched->root, sections[i], node_copy(arena, node_get(after->root, sections[i])));
    }
    patched->edited = true;
    return patched;
}

static Comparison *compare_with_after(const Imported *imported, const Scenario *before,
                                      const ForecastRequest *request, const StudyOptions *options,
                                      Notes *notes, Error *error)
{
    Scenario *patched = grow_quietly(imported, with_steps_of(imported->scenario, request->after->scenario),
                                     request->growth, error);
    Comparison *comparison =
        patched ? study_compare(before, &(Variant){"after", patched, NULL}, 1, options, notes, error) : NULL;
    scenario_free(patched);
    return comparison;
}

/* How many calls a request stands for may be an unknown, which changes nothing but the rates. The solver had
 * it from short runs, and these longer ones give it better. */
static bool settle_rate(Imported *imported, Comparison *runs)
{
    const double noise = 0.03, solvers_noise = 0.15;
    const Node *rate = node_get(node_get(imported->scenario->root, "observed"), "throughput");
    const char *scale = node_get_text(rate, "rescale");
    double factor = imported->throughput / runs->baseline->throughput.mean;
    if (!comparison_anchor(runs, imported->throughput, scale ? solvers_noise : noise))
        return false;
    if (scale)
        scenario_scale_unknown(imported->scenario, scale, factor);
    return true;
}

static void answer(Imported *imported, const ForecastRequest *request, const StudyOptions *options,
                   Forecast *forecast, Notes *notes, Error *error)
{
    Scenario *scenario = growth_apply(imported, request->growth, notes, error);
    if (!scenario)
        return;
    if (request->after)
        forecast->comparison = compare_with_after(imported, scenario, request, options, notes, error);
    else if (imported->has_own_changes || request->change_count || request->always_compares)
        forecast->comparison = study_compare_changes(scenario, request->baseline, request->changes,
                                                     request->change_count, options, notes, error);
    else
        forecast->advice = advise(scenario, request->baseline, options, notes, error);
    Comparison *runs = forecast->advice ? forecast->advice->measured : forecast->comparison;
    if (runs && !request->growth.cpus && !request->growth.machine && !request->baseline &&
        imported->throughput > 0)
        forecast->misses_rate = !settle_rate(imported, runs);
    scenario_free(scenario);
}

bool predict(Imported *imported, const ForecastRequest *request, const StudyOptions *options,
             Forecast *forecast, Notes *notes, Error *error)
{
    Scenario *scenario = imported->scenario;
    StudyOptions for_fit = *options;
    for_fit.runs = 0;
    for_fit.keep_going = true; /* the answer then says first what the model misses, and its interval widens */
    *forecast = (Forecast){0};
    if (!check_request(imported, request, error) ||
        (node_get(scenario->root, "observed") &&
         !(forecast->fit = study_fit(scenario, &for_fit, notes, error))))
        return false;
    StudyOptions brief = *options;
    brief.effort = BRIEF_EFFORT * (options->effort > 0 ? options->effort : 1);
    answer(imported, request, &brief, forecast, notes, error);
    if (forecast->comparison || forecast->advice)
        return true;
    forecast_free(forecast);
    return false;
}

static Comparison *take_suggestions(Advice *advice)
{
    Comparison *measured = advice->measured;
    ChangeResult *kept = ARENA_NEW(&measured->arena, ChangeResult, advice->suggestion_count);
    for (size_t i = 0; i < advice->suggestion_count; i++) {
        kept[i] = *advice->suggestions[i].change;
        measured->changes[advice->suggestions[i].change - measured->changes].run = NULL;
    }
    for (size_t i = 0; i < measured->change_count; i++)
        result_free(measured->changes[i].run);
    measured->changes = kept;
    measured->change_count = advice->suggestion_count;
    advice->measured = NULL;
    return measured;
}

Comparison *forecast_take_comparison(Forecast *forecast)
{
    Comparison *comparison = forecast->advice ? take_suggestions(forecast->advice) : forecast->comparison;
    forecast->comparison = NULL;
    return comparison;
}

void forecast_free(Forecast *forecast)
{
    fit_free(forecast->fit);
    comparison_free(forecast->comparison);
    advice_free(forecast->advice);
    *forecast = (Forecast){0};
}
