#include "infer/predict.h"
#include "cli/call_import.h"
#include "model/values/phrase.h"
#include "report/answers/inputs/forecast_report.h"
#include "report/answers/runs/result_report.h"

static void answer(Call *call, const Imported *imported, const Forecast *forecast, const char *baseline)
{
    forecast_report(imported, forecast, baseline, (size_t)call_number(call, "top", DEFAULT_TOP),
                    &call->output);
    if (call_has(call, "save")) {
        Text yaml = {0};
        scenario_write(imported->scenario, call_text(call, "save"), &yaml);
        call_attach(call, "save", &yaml);
    }
}

/* Such as -5%. Without the flag, any gain will do. */
static bool read_requirement(const Call *call, double *least, Error *error)
{
    const char *text = call_text(call, "require");
    *least = -INFINITY;
    if (text &&
        !quantity_parse_as(text + (*text == '-' || *text == '+'), NO_PLACE, UNIT_NUMBER, least, &(Error){0}))
        return error_input(error, "--require takes a gain, such as 10%% or -5%%, and not \"%s\"", text);
    *least *= text && *text == '-' ? -1 : 1;
    return true;
}

static void check_requirement(Call *call, const Comparison *comparison, double least)
{
    for (const ChangeResult *change = comparison->changes;
         change < comparison->changes + comparison->change_count; change++)
        if (change->gain.high < least)
            error_set(&call->verdict, ERROR_FAILED, NO_PLACE, "%s gains at most %s, and %s is required",
                      change->name, phrase_gain(change->gain.high).text, phrase_gain(least).text);
}

static bool check_flags(const Call *call, const Imported *imported, Error *error)
{
    return !call_has(call, "require") || call_has(call, "after") || imported->has_own_changes ||
           call_has(call, "change") ||
           error_input(error, "--require judges a change; give --after, or a sketch with `changes`");
}

bool command_predict(Call *call, Error *error)
{
    Imported imported, after = {0};
    double least;
    if (!read_requirement(call, &least, error) || !call_import(call, &imported, error))
        return false;
    bool is_done = check_flags(call, &imported, error) &&
                   (!call_has(call, "after") || call_import_after(call, &after, error));
    call_warn(call);
    WordList changes = call_list(call, "change");
    ForecastRequest request = {.baseline = call_change_names(call, "baseline"),
                               .changes = changes.items,
                               .change_count = changes.count,
                               .after = after.scenario ? &after : NULL};
    request.growth = (Growth){(uint32_t)call_number(call, "at-cpus", 0), call_text(call, "on")};
    StudyOptions settings = call_study_options(call);
    Forecast forecast;
    is_done = is_done && predict(&imported, &request, &settings, &forecast, &call->notes, error);
    if (is_done) {
        answer(call, &imported, &forecast, request.baseline);
        if (forecast.comparison)
            check_requirement(call, forecast.comparison, least);
        forecast_free(&forecast);
    }
    imported_free(&after);
    imported_free(&imported);
    return is_done;
}
