#include "cli/call_count.h"
#include "cli/interrupt.h"
#include "report/answers/inputs/record_report.h"

enum { LOCKS_SHOWN = 12 };

bool command_record(Call *call, Error *error)
{
    RecordPlan plan = {.folder = call_text(call, "folder"),
                       .skips_locks = call_has(call, "no-locks"),
                       .skips_perf = call_has(call, "no-perf")};
    if (!plan.folder)
        return error_input(error, "a recording is a folder; name it with -o DIR");
    if (!call_count_plan(call, &plan.count, error))
        return false;
    plan.count.interrupted = interrupt_catch();
    Recording recording;
    bool is_recorded = record_server(&plan, &recording, &call->notes, error);
    if (is_recorded)
        record_report(&recording, plan.folder, LOCKS_SHOWN, &call->output);
    recording_free(&recording);
    return is_recorded;
}
