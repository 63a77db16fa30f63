#include "cli/call_player.h"
#include "report/answers/runs/folded.h"
#include "report/answers/runs/result_report.h"
#include "report/answers/runs/trace_report.h"
#include "study/runs/study_run.h"

/* Private work is recorded but not told, so --explain needs several events for each line that it prints. */
enum { TRACED_EVENTS = 20000, EXPLAINED_EVENTS = 60, RECORDED_FOR_EACH_TOLD = 4 };

static bool add_trace(Call *call, const StudyOptions *settings, Error *error)
{
    TracedRun run;
    uint32_t events = (uint32_t)call_number(call, "events", TRACED_EVENTS);
    if (!study_trace(call->scenario, settings, events, true, &run, error))
        return false;
    Text json = {0};
    trace_write(&run, &json);
    call_attach(call, "trace", &json);
    traced_run_free(&run);
    return true;
}

static bool add_explanation(Call *call, const StudyOptions *settings, Error *error)
{
    TracedRun run;
    uint32_t told = (uint32_t)call_number(call, "events", EXPLAINED_EVENTS);
    if (!study_trace(call->scenario, settings, TRACED_EVENTS + RECORDED_FOR_EACH_TOLD * told, false, &run,
                     error))
        return false;
    trace_explain(&run, told, &call->output);
    traced_run_free(&run);
    return true;
}

bool command_run(Call *call, Error *error)
{
    if (call_has(call, "events") && !call_has(call, "trace") && !call_has(call, "explain"))
        return error_input(error,
                           "--events is for --trace and --explain; --duration sets the length of a run");
    StudyOptions settings = call_study_options(call);
    Scenario *scenario = call_changed_scenario(call, error);
    Result *result = scenario ? study_run(scenario, &settings, &call->notes, error) : NULL;
    if (!result)
        return false;
    result_report(result, call_change_names(call, "change"), (size_t)call_number(call, "top", DEFAULT_TOP),
                  &call->output);
    if (call_has(call, "folded")) {
        Text stacks = {0};
        folded_write(result, &stacks);
        call_attach(call, "folded", &stacks);
    }
    call_play_run(call, scenario, result);
    result_free(result);
    /* The result stands even if these further runs fail. */
    if (!call_has(call, "trace") || add_trace(call, &settings, &call->verdict))
        if (call_has(call, "explain"))
            add_explanation(call, &settings, &call->verdict);
    return true;
}
