#include "infer/predict.h"

#include "model/edits/change.h"
#include "study/compare/compare.h"
#include "study/runs/precision.h"

/* Members that are solved from evidence differ by far more than the noise of runs that are this short. */
static const double BRIEF_EFFORT = 0.15;

/* Before the fit, so that a slip of the fingers costs no wait. */
static bool check_names(const Scenario *scenario, const ForecastRequest *request, Error *error)
{
    Arena arena = {0};
    bool are_known = !request->baseline || change_edits(scenario, request->baseline, &arena, error);
    for (size_t i = 0; are_known && i < request->change_count; i++)
        are_known = change_edits(scenario, request->changes[i], &arena, error) != NULL;
    arena_free(&arena);
    return are_known;
}

static bool grows(const ForecastRequest *request)
{
    return request->growth.cpus || request->growth.machine;
}

static Advice *advise(const Scenario *scenario, const char *baseline, const StudyOptions *options,
                      Notes *notes, Error *error)
{
    Scenario *changed = baseline ? change_apply(scenario, baseline, notes, error) : NULL;
    Advice *advice =
        changed || !baseline ? study_advise(changed ? changed : scenario, options, notes, error) : NULL;
    scenario_free(changed);
    return advice;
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
    Imported patched = {.scenario = with_steps_of(imported->scenario, request->after->scenario),
                        .processor = imported->processor};
    Scenario *grown = grows(request) ? growth_apply(&patched, request->growth, NULL, error) : NULL;
    Variant variant = {"after", grown ? grown : patched.scenario, NULL};
    Comparison *comparison =
        grown || !grows(request) ? study_compare(before, &variant, 1, options, notes, error) : NULL;
    scenario_free(grown);
    imported_free(&patched);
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
    Scenario *grown = grows(request) ? growth_apply(imported, request->growth, notes, error) : NULL;
    if (grows(request) && !grown)
        return;
    const Scenario *scenario = grown ? grown : imported->scenario;
    if (request->after)
        forecast->comparison = compare_with_after(imported, scenario, request, options, notes, error);
    else if (imported->has_own_changes || request->change_count || request->always_compares)
        forecast->comparison = study_compare_changes(scenario, request->baseline, request->changes,
                                                     request->change_count, options, notes, error);
    else
        forecast->advice = advise(scenario, request->baseline, options, notes, error);
    Comparison *runs = forecast->advice ? forecast->advice->measured : forecast->comparison;
    if (runs && !grown && !request->baseline && imported->throughput > 0)
        forecast->misses_rate = !settle_rate(imported, runs);
    scenario_free(grown);
}

bool predict(Imported *imported, const ForecastRequest *request, const StudyOptions *options,
             Forecast *forecast, Notes *notes, Error *error)
{
    Scenario *scenario = imported->scenario;
    StudyOptions for_fit = *options;
    for_fit.runs = 0;
    for_fit.keep_going = true; /* the answer then says first what the model misses, and its interval widens */
    *forecast = (Forecast){0};
    if (request->after && !(imported->is_traced && request->after->is_traced))
        return error_input(error,
                           "--after compares two traces; give one from before the patch, and one from after");
    if (request->after && (imported->has_own_changes || request->change_count || request->baseline))
        return error_input(error,
                           "--after is the change; leave out the sketch's changes, --change and --baseline");
    if (!check_names(scenario, request, error) ||
        (grows(request) && !growth_check(imported, request->growth, error)) ||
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
    if (forecast->advice)
        advice_free(forecast->advice);
    *forecast = (Forecast){0};
}
