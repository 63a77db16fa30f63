/* hotline capacity */
#include "cli/call.h"
#include "cli/call_grid.h"
#include "report/answers/planning/capacity_report.h"

static bool read_targets(const Call *call, Targets *targets, Error *error)
{
    bool has_latency = false;
    for (TargetKind kind = TARGET_P50; kind < TARGET_COUNT; kind++) {
        targets->limits[kind] = call_number(call, target_traits[kind].flag, 0);
        has_latency |= kind != TARGET_CPU && targets->limits[kind] > 0;
    }
    targets->request = call_text(call, "request");
    targets->burst = call_number(call, "burst", 0);
    if (targets->limits[TARGET_CPU] > 1)
        return error_input(error,
                           "--max-cpu is a part of all the CPUs' time, at most 100%%; write it as in 70%%");
    if (targets->request && !has_latency)
        return error_input(error, "--request says which calls a latency target is for; add --p99 TIME");
    return has_latency || targets->limits[TARGET_CPU] > 0 ||
           error_input(error, "capacity needs a target: --p99 TIME, --p50, --p999 or --max-cpu 70%%");
}

static bool read_purchase(Call *call, Sizing *sizing, Error *error)
{
    sizing->buys = call_has(call, "buy") || call_has(call, "spares");
    sizing->terms.spares = (uint32_t)call_number(call, "spares", 1);
    for (CostKind kind = COST_PRICE; kind < COST_COUNT; kind++) {
        WordList costs = call_list(call, cost_names[kind]);
        sizing->buys |= costs.count > 0;
        if (!purchase_read_costs(&sizing->terms, kind, costs.items, costs.count, &sizing->grid, error))
            return false;
    }
    return !sizing->buys || sizing->rate > 0 ||
           error_input(error, "to count servers, capacity needs the load that they must carry; add --rate N");
}

static bool find_capacity(Call *call, Sizing *sizing, Error *error)
{
    if (!read_targets(call, &sizing->targets, error) || !call_grid(call, &sizing->grid, error) ||
        !read_purchase(call, sizing, error))
        return false;
    const Scenario *scenario = call_scenario(call, error);
    StudyOptions study_options = call_study_options(call);
    if (!scenario || !study_sizing(sizing, scenario, &study_options, &call->notes, error))
        return false;
    capacity_report(sizing, &call->output);
    size_t failures = 0;
    for (size_t i = 0; i < sizing->count; i++)
        failures += sizing->configurations[i].failure != NULL;
    if (failures > 0)
        error_set(&call->verdict, ERROR_FAILED, NO_PLACE, "%zu of %zu configurations could not be run",
                  failures, sizing->count);
    return true;
}

bool command_capacity(Call *call, Error *error)
{
    Sizing sizing = {.changes = call_change_names(call, "change"),
                     .rate = call_number(call, "rate", 0),
                     .wants_curves = call_has(call, "plot") || call_has(call, "report")};
    bool is_done = find_capacity(call, &sizing, error);
    sizing_free(&sizing);
    return is_done;
}
