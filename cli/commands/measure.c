#include "cli/call.h"
#include "report/answers/inputs/calibration_report.h"

#define DEFAULT_SECONDS 5.0

static bool check_flags(const Call *call, Error *error)
{
    bool has_command = call->operands.count > 0;
    if (call_has(call, "pid") + call_has(call, "nfsd") + has_command != 1)
        return error_input(error, "say what to count, in one way: --pid PID, --nfsd, or -- COMMAND");
    if (call_has(call, "calls") + call_has(call, "rate") + call_has(call, "nfsd") > 1)
        return error_input(error, "--calls, --rate and --nfsd each give the number of calls; use one");
    if (has_command && call_has(call, "duration"))
        return error_input(error,
                           "a command is counted until it exits; --duration goes with --pid or --nfsd");
    return true;
}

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
    if (!check_flags(call, error) || (extends && !check_scenario(extends, error)))
        return false;
    CountPlan plan = {.pid = (pid_t)call_number(call, "pid", 0),
                      .command = call->operands.count ? call->operands.items : NULL,
                      .nfsd = call_has(call, "nfsd"),
                      .duration = call_number(call, "duration", DEFAULT_SECONDS),
                      .calls = call_number(call, "calls", 0),
                      .rate = call_number(call, "rate", 0),
                      .counters = counters_from_papi(),
                      .proc = "/proc"};
    ServerCount count;
    if (!process_count(&plan, &count, &call->notes, error))
        return false;
    server_count_report(&count, server_count_tree(&call->arena, &count, extends), &call->output);
    return true;
}
