#include "cli/call_count.h"
#include "evidence/record/record.h"
#include "report/answers/inputs/calibration_report.h"

/* A name that cannot be loaded should be refused before the counting, not after. */
static bool check_scenario(const char *name, Error *error)
{
    Scenario *scenario = scenario_load(name, NULL, error);
    scenario_free(scenario);
    return scenario != NULL;
}

bool command_measure(Call *call, Error *error)
{
    const char *extends = call_text(call, "scenario");
    RecordPlan plan = {0};
    if (!call_count_plan(call, &plan.count, error) || (extends && !check_scenario(extends, error)))
        return false;
    if (plan.count.command && call_has(call, "duration"))
        return error_input(error,
                           "a command is counted until it exits; --duration goes with --pid or --nfsd");
    Recording recording;
    bool is_counted = record_server(&plan, &recording, &call->notes, error);
    if (is_counted)
        server_count_report(&recording.count, server_count_tree(&call->arena, &recording.count, extends),
                            &call->output);
    recording_free(&recording);
    return is_counted;
}
