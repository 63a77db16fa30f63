#include <string.h>

#include "cli/call_import.h"
#include "report/answers/inputs/import_report.h"

bool command_import(Call *call, Error *error)
{
    Imported imported;
    if (!call_import(call, &imported, error))
        return false;
    const char *path = call_text(call, "output");
    path = path && strcmp(path, "-") != 0 ? path : NULL;
    bool done = import_report(&imported, path, &call->output, error);
    if (done)
        scenario_write(imported.scenario, path, &call->output.file);
    imported_free(&imported);
    return done;
}
