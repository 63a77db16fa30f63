#include "study/compare/compare.h"
#include "cli/call_player.h"
#include "report/answers/runs/comparison_report.h"
#include "report/answers/runs/result_report.h"

bool command_compare(Call *call, Error *error)
{
    Scenario *scenario = call_scenario(call, error);
    if (!scenario)
        return false;
    StudyOptions settings = call_study_options(call);
    WordList changes = call_list(call, "change");
    const char *baseline = call_change_names(call, "baseline");
    Comparison *comparison = study_compare_changes(scenario, baseline, changes.items, changes.count,
                                                   &settings, &call->notes, error);
    if (!comparison)
        return false;
    comparison_report(comparison, baseline, (size_t)call_number(call, "top", DEFAULT_TOP), NULL,
                      &call->output);
    call_play_comparison(call, baseline, comparison);
    comparison_free(comparison);
    return true;
}
