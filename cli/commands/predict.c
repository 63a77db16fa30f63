#include "infer/predict.h"
#include "cli/call_import.h"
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

bool command_predict(Call *call, Error *error)
{
    Imported imported;
    if (!call_import(call, &imported, error))
        return false;
    call_warn(call);
    WordList changes = call_list(call, "change");
    ForecastRequest request = {.baseline = call_change_names(call, "baseline"),
                               .changes = changes.items,
                               .change_count = changes.count};
    request.growth = (Growth){(uint32_t)call_number(call, "at-cpus", 0), call_text(call, "on")};
    StudyOptions settings = call_study_options(call);
    Forecast forecast;
    bool is_done = predict(&imported, &request, &settings, &forecast, &call->notes, error);
    if (is_done) {
        answer(call, &imported, &forecast, request.baseline);
        forecast_free(&forecast);
    }
    imported_free(&imported);
    return is_done;
}
