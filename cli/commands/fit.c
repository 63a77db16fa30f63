#include "cli/call.h"
#include "report/answers/inputs/fit_report.h"

bool command_fit(Call *call, Error *error)
{
    StudyOptions settings = call_study_options(call);
    Scenario *scenario = call_scenario(call, error);
    if (!scenario)
        return false;
    bool only_checks = call_has(call, "check");
    if (only_checks && call_has(call, "output"))
        return error_input(error, "--check writes no scenario; leave out -o");
    Fit *fit = only_checks ? study_check_fit(scenario, &settings, &call->notes, error)
                           : study_fit(scenario, &settings, &call->notes, error);
    if (!fit)
        return false;
    fit_report(fit, &call->output);
    if (!fit->explained)
        error_set(&call->verdict, ERROR_FAILED, NO_PLACE,
                  "%s: the model does not explain what was observed%s", scenario->name,
                  only_checks ? "; fit it again" : ", so no scenario was written");
    else if (!only_checks)
        scenario_write(scenario, call_text(call, "output"), &call->output.file);
    if (call->output.file.length && call_has(call, "output"))
        page_line(&call->output.page, "The fitted scenario is in %s.", call_text(call, "output"));
    fit_free(fit);
    return true;
}
