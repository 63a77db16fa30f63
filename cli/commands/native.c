#include "calibrate/survey/survey.h"
#include "cli/call.h"
#include "evidence/readers/machines/hwloc_topology.h"
#include "report/answers/validation/native_report.h"

/* Unless a machine was asked for, the prediction is for this host. The flags then adjust it in turn. */
static bool move_to_host(Call *call, const Topology *host, const StudyOptions *settings, Error *error)
{
    if (native_machine_is_host(call->scenario, host))
        return true;
    if (call_has(call, "machine")) {
        notes_add(
            &call->notes, NO_PLACE,
            "that machine was not calibrated on this host, so the prediction is for it as written; leave out "
            "--machine to predict for this one");
        return true;
    }
    Survey survey = {&call->arena, *host, counters_from_papi(), settings, &call->notes, .tree = NULL};
    notes_add(
        &call->notes, NO_PLACE,
        "this host is calibrated first, and takes the place of the scenario's machine; to do that once, run "
        "`hotline calibrate -o here.yaml` and give --machine here.yaml");
    call_warn(call);
    return survey_host(&survey, error) &&
           scenario_set_node(call->scenario, "machine", survey.tree, &call->notes, error) &&
           call_adjust(call, call->scenario, error);
}

bool command_native(Call *call, Error *error)
{
    Topology host;
    StudyOptions settings = call_study_options(call);
    const char *change = call_change_names(call, "change");
    if (!call_scenario(call, error) || !topology_of_host(&call->arena, &host, error) ||
        !native_precheck(call->scenario, change, &host, error) ||
        !move_to_host(call, &host, &settings, error))
        return false;
    const Scenario *scenario = call_scenario_with(call, "change", error);
    NativeResult *result =
        scenario ? native_compare(scenario, !change, &host, &settings, &call->notes, error) : NULL;
    if (!result)
        return false;
    native_report(result, change, &call->output);
    native_result_free(result);
    return true;
}
