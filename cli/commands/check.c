#include "study/check/check.h"
#include "cli/call.h"
#include "evidence/input_files.h"
#include "infer/import.h"
#include "report/answers/inputs/check_report.h"

/* Takes the scenario that a sketch makes out of the rest of what was imported. */
static Scenario *load_sketch(Call *call, const char *name, Error *error)
{
    Imported imported;
    if (!import_paths(&name, 1, &(ImportFlags){0}, &imported, &call->notes, error))
        return NULL;
    Scenario *scenario = imported.scenario;
    scenario->name = arena_text(&scenario->arena, name);
    imported.scenario = NULL;
    imported_free(&imported);
    return scenario;
}

static bool check_one(Call *call, const char *name, Error *error)
{
    bool is_sketch = input_is_sketch(name);
    if (!is_sketch && check_names_machine(name)) {
        Machine *machine = call_machine(call, name, NULL, error);
        if (machine)
            check_report_machine(name, machine, &call->output);
        return machine != NULL;
    }
    Scenario *scenario =
        is_sketch ? load_sketch(call, name, error) : scenario_load(name, &call->notes, error);
    if (!scenario)
        return false;
    Program *program =
        call_adjust(call, scenario, error) ? check_scenario(scenario, &call->notes, error) : NULL;
    bool is_sound = program != NULL;
    if (is_sound) {
        check_report_scenario(scenario, program, &call->output);
        program_free(program);
    }
    scenario_free(scenario);
    return is_sound;
}

bool command_check(Call *call, Error *error)
{
    for (size_t i = 0; i < call->operands.count; i++)
        if (!check_one(call, call->operands.items[i], error))
            return false;
    json_t *warnings = json_put(call->output.json, "warnings", json_array());
    for (size_t i = 0; i < call->notes.count; i++)
        json_array_append_new(warnings, json_text(call->notes.lines[i]));
    return true;
}
