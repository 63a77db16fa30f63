#include "calibrate/survey/survey.h"
#include "cli/call.h"
#include "evidence/readers/machines/hwloc_topology.h"
#include "report/answers/inputs/calibration_report.h"

static bool from_files(Call *call, MadeMachine *made, Error *error)
{
    WordList paths = call_list(call, "from");
    MachineSources sources = {paths.items, paths.count, call_text(call, "machine"), call_study_options(call)};
    return machine_from_files(&call->arena, &sources, made, &call->notes, error);
}

static bool from_probes(Call *call, MadeMachine *made, Error *error)
{
    if (call_has(call, "machine"))
        return error_input(error,
                           "--machine is what --from starts from; without --from, this host is measured");
    StudyOptions settings = call_study_options(call);
    Survey survey = {
        .arena = &call->arena, .counters = counters_from_papi(), .options = &settings, .notes = &call->notes};
    if (!topology_of_host(&call->arena, &survey.host, error) || !survey_host(&survey, error))
        return false;
    *made = (MadeMachine){.tree = survey.tree};
    json_put(call->output.json, "host_busy", json_boolean(survey.host_was_busy));
    return true;
}

bool command_calibrate(Call *call, Error *error)
{
    MadeMachine made;
    return (call_has(call, "from") ? from_files : from_probes)(call, &made, error) &&
           calibration_report(&made, &call->output, error);
}
