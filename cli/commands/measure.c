#include "cli/call_count.h"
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
    CountPlan plan;
    if (!call_count_plan(call, &plan, error) || (extends && !check_scenario(extends, error)))
        return false;
    if (plan.command && call_has(call, "duration"))
        return error_input(error,
                           "a command is counted until it exits; --duration goes with --pid or --nfsd");
    ServerCount count;
    if (!process_count(&plan, &count, &call->notes, error))
        return false;
    server_count_report(&count, server_count_tree(&call->arena, &count, extends), &call->output);
    return true;
}
