/* Options, and the studies that take them. The handles of their answers are the answers themselves. */
#include <stdlib.h>

#include "api/api.h"
#include "evidence/trace/trace.h"
#include "infer/predict.h"
#include "study/compare/compare.h"
#include "study/runs/study_run.h"

struct hl_options {
    StudyOptions inner;
    hl_progress *progress;
    void *context;
};

static const double most_effort = 1000; /* as for --effort */

static const hl_options DEFAULTS = {.inner.seed = DEFAULT_SEED};

static bool make_options(void *made, Error *error)
{
    (void)error;
    *(hl_options **)made = memory_copy(&DEFAULTS, 1, sizeof DEFAULTS);
    return true;
}

hl_options *hl_options_new(hl_error **error)
{
    hl_options *options = NULL;
    return api_call(make_options, &options, error) ? options : NULL;
}

void hl_options_set_seed(hl_options *options, uint64_t seed)
{
    if (options)
        options->inner.seed = seed;
}

void hl_options_set_runs(hl_options *options, uint32_t runs)
{
    if (options)
        options->inner.runs = runs;
}

void hl_options_set_duration(hl_options *options, double seconds)
{
    if (options)
        options->inner.duration = seconds;
}

void hl_options_set_effort(hl_options *options, double factor)
{
    if (options)
        options->inner.effort = factor > 0 ? fmin(factor, most_effort) : 0;
}

void hl_options_set_jobs(hl_options *options, uint32_t jobs)
{
    if (options)
        options->inner.jobs = jobs;
}

void hl_options_set_progress(hl_options *options, hl_progress *progress, void *context)
{
    if (options) {
        options->progress = progress;
        options->context = context;
    }
}

void hl_options_free(hl_options *options)
{
    free(options);
}

typedef struct {
    const Scenario *scenario;
    const hl_options *options;
    bool compares;
    const char *const *changes;
    size_t change_count;
    const char *const *paths; /* to predict from, in place of a scenario */
    size_t path_count;
    const char *after;
    Growth growth;
    const TracePlan *trace; /* or that is the work */

    atomic_bool cancelled;
    Notes notes;
    Result *result;
    Comparison *comparison;
} StudyCall;

static void relay_progress(void *context, const char *stage, double fraction)
{
    StudyCall *study = context;
    if (!study->options->progress(study->options->context, stage, fraction))
        atomic_store(&study->cancelled, true);
}

static Comparison *predict_from_paths(StudyCall *study, const StudyOptions *options, Error *error)
{
    Imported imported, after = {0};
    Forecast forecast;
    Comparison *comparison = NULL;
    if (!import_paths(study->paths, study->path_count, &(ImportFlags){0}, &imported, &study->notes, error))
        return NULL;
    for (size_t i = 0; i < imported.assumptions.count; i++)
        notes_add(&study->notes, NO_PLACE, "Assumed: %s", imported.assumptions.lines[i]);
    ForecastRequest request = {.after = study->after ? &after : NULL, .growth = study->growth};
    if ((!study->after || import_paths(&study->after, 1, &(ImportFlags){0}, &after, &study->notes, error)) &&
        predict(&imported, &request, options, &forecast, &study->notes, error)) {
        comparison = forecast_take_comparison(&forecast);
        forecast_free(&forecast);
    }
    imported_free(&after);
    imported_free(&imported);
    return comparison;
}

static bool carry_out(void *context, Error *error)
{
    StudyCall *study = context;
    StudyOptions options = study->options->inner;
    options.progress = study->options->progress ? relay_progress : NULL;
    options.progress_context = study;
    options.cancelled = &study->cancelled;
    if (study->trace)
        return trace_run(study->trace, &options, &study->notes, error);
    if (study->paths)
        study->comparison = predict_from_paths(study, &options, error);
    else if (study->compares)
        study->comparison = study_compare_changes(study->scenario, NULL, study->changes, study->change_count,
                                                  &options, &study->notes, error);
    else
        study->result = study_run(study->scenario, &options, &study->notes, error);
    Result *baseline = study->comparison ? study->comparison->baseline : study->result;
    for (size_t i = 0; baseline && i < study->notes.count; i++)
        result_caution(baseline, study->notes.lines[i]);
    return baseline != NULL;
}

static bool study_call(StudyCall *study, const hl_options *options, hl_error **error)
{
    study->options = options ? options : &DEFAULTS;
    bool done = api_call(carry_out, study, error);
    notes_free(&study->notes);
    if (!done) {
        result_free(study->result);
        comparison_free(study->comparison);
    }
    return done;
}

hl_result *hl_run(const hl_scenario *scenario, const hl_options *options, hl_error **error)
{
    if (!API_REQUIRE(scenario, error))
        return NULL;
    StudyCall study = {.scenario = scenario->inner};
    return study_call(&study, options, error) ? (hl_result *)study.result : NULL;
}

hl_comparison *hl_compare(const hl_scenario *scenario, const char *const *changes, size_t count,
                          const hl_options *options, hl_error **error)
{
    bool named = true;
    for (size_t i = 0; named && i < count; i++)
        named = changes && changes[i];
    if (!API_REQUIRE(scenario && named, error))
        return NULL;
    StudyCall study = {
        .scenario = scenario->inner, .compares = true, .changes = changes, .change_count = count};
    return study_call(&study, options, error) ? (hl_comparison *)study.comparison : NULL;
}

hl_comparison *hl_predict_on(const char *const *paths, size_t count, const char *after, const char *machine,
                             uint32_t cpus, const hl_options *options, hl_error **error)
{
    bool named = paths && count > 0;
    for (size_t i = 0; named && i < count; i++)
        named = paths[i] != NULL;
    if (!API_REQUIRE(named, error))
        return NULL;
    StudyCall study = {.paths = paths, .path_count = count, .after = after, .growth = {cpus, machine}};
    return study_call(&study, options, error) ? (hl_comparison *)study.comparison : NULL;
}

hl_comparison *hl_predict(const char *const *paths, size_t count, const hl_options *options, hl_error **error)
{
    return API_REQUIRE(paths && count > 0, error) ? hl_predict_on(paths, count, NULL, NULL, 0, options, error)
                                                  : NULL;
}

bool hl_trace(const char *folder, const hl_trace_plan *plan, const hl_options *options, hl_error **error)
{
    static const char *const nothing[] = {NULL};
    if (!API_REQUIRE(folder && plan, error))
        return false;
    TracePlan inner = {folder,
                       plan->command ? plan->command : nothing,
                       plan->load,
                       plan->call,
                       0,
                       plan->calls,
                       plan->cpus,
                       plan->duration,
                       plan->kernel,
                       plan->disk,
                       plan->nfsd,
                       plan->mix,
                       -1};
    while (plan->call && plan->call[inner.function_count])
        inner.function_count++;
    return study_call(&(StudyCall){.trace = &inner}, options, error);
}
