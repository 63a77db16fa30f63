#include "evidence/trace/trace.h"

#include <unistd.h>

#include "cli/call.h"
#include "cli/interrupt.h"
#include "report/answers/inputs/trace_report.h"

enum { ROWS_SHOWN = 8 };

bool command_trace(Call *call, Error *error)
{
    WordList functions = call_list(call, "call");
    TracePlan plan = {call_text(call, "folder"),
                      call->operands.count ? call->operands.items : (const char *[]){NULL},
                      call_text(call, "load"),
                      functions.items,
                      functions.count,
                      call_number(call, "calls", 0),
                      (uint32_t)call_number(call, "cpus", 0),
                      call_number(call, "duration", 0),
                      call_text(call, "kernel"),
                      call_text(call, "disk"),
                      call_text(call, "nfsd"),
                      call_text(call, "mix"),
                      STDERR_FILENO};
    if (!plan.folder)
        return error_input(error, "a trace is a folder; name it with -o DIR");
    StudyOptions settings = call_study_options(call);
    settings.cancelled = interrupt_catch();
    EvidenceFile file;
    if (!trace_run(&plan, &settings, &call->notes, error) ||
        !evidence_load(arena_format(&call->arena, "%s/" TRACE_FILE, plan.folder), &file, &call->notes, error))
        return false;
    trace_report(evidence_main(&file), plan.folder, ROWS_SHOWN, &call->output);
    evidence_free(&file);
    return true;
}
