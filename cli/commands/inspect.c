#include <unistd.h>

#include "cli/call.h"
#include "evidence/trace/trace.h"
#include "report/answers/inputs/evidence_json.h"
#include "report/answers/inputs/inspect_report.h"
#include "report/answers/inputs/trace_report.h"

enum { DEFAULT_ROWS = 20 };

bool command_inspect(Call *call, Error *error)
{
    EvidenceFile file;
    const char *path = call->operands.items[0],
               *in_folder = arena_format(&call->arena, "%s/" TRACE_FILE, path);
    size_t top = (size_t)call_number(call, "top", DEFAULT_ROWS);
    if (!evidence_load(access(in_folder, F_OK) == 0 ? in_folder : path, &file, &call->notes, error))
        return false;
    if (evidence_main(&file)->trace) {
        trace_report(evidence_main(&file), path, top, &call->output);
        evidence_free(&file);
        return true;
    }
    double seconds = call_number(call, "seconds", 0);
    evidence_set_seconds(&file, seconds);
    evidence_json(&file, &call->output, &call->notes);
    inspect_report(&file, top, seconds, &call->output);
    evidence_sheets(&call->output);
    evidence_free(&file);
    return true;
}
