#include <string.h>

#include "cli/call.h"
#include "report/answers/inputs/evidence_json.h"
#include "report/answers/inputs/inspect_report.h"

enum { DEFAULT_ROWS = 20 };

bool command_inspect(Call *call, Error *error)
{
    EvidenceFile file;
    if (!evidence_load(call->operands.items[0], &file, &call->notes, error))
        return false;
    evidence_set_seconds(&file, call_number(call, "seconds", 0));
    inspect_report(&file, (size_t)call_number(call, "top", DEFAULT_ROWS), &call->output.page);
    evidence_json(&file, &call->output, &call->notes);
    evidence_sheets(&call->output);
    evidence_free(&file);
    return true;
}
