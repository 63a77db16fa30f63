#include <string.h>

#include "cli/call.h"
#include "model/schema/schema.h"

bool command_schema(Call *call, Error *error)
{
    const char *kind = call->operands.count ? call->operands.items[0] : "scenario";
    bool is_machine = strcmp(kind, "machine") == 0;
    if (!is_machine && strcmp(kind, "scenario") != 0)
        return error_input(error, "there are schemas for \"scenario\" and \"machine\", not for \"%s\"", kind);
    schema_write_json(is_machine ? &schema_machine : &schema_scenario, &call->output.file);
    json_object_update_new(call->output.json, json_loads(call->output.file.bytes, 0, NULL));
    call->output.json_is_file = true;
    return true;
}
