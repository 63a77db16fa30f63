#include "tests/support/study.h"

#include <string.h>

#include "study/runs/study_run.h"
#include "tests/support/check.h"

Result *run_and_free(Scenario *scenario, StudyOptions options)
{
    Error error;
    Result *result = study_run(scenario, &options, NULL, &error);
    scenario_free(scenario);
    require_ok(result, error);
    return result;
}

Comparison *compare_and_free(Scenario *scenario, StudyOptions options)
{
    Error error;
    Comparison *comparison = study_compare_changes(scenario, NULL, NULL, 0, &options, NULL, &error);
    scenario_free(scenario);
    require_ok(comparison, error);
    return comparison;
}

bool is_cautioned(const Result *result, const char *words)
{
    for (size_t i = 0; i < result->caution_count; i++)
        if (strstr(result->cautions[i], words))
            return true;
    return false;
}
