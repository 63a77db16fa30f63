#include "cli/call.h"
#include "report/answers/runs/comparison_report.h"

bool command_advise(Call *call, Error *error)
{
    StudyOptions settings = call_study_options(call);
    Scenario *scenario = call_scenario_with(call, "baseline", error);
    Advice *advice = scenario ? study_advise(scenario, &settings, &call->notes, error) : NULL;
    if (!advice)
        return false;
    advice_report(advice, call_change_names(call, "baseline"), NULL, &call->output);
    advice_free(advice);
    return true;
}
