/* The scenario that a call names, as its flags adjust it. */
#include <string.h>

#include "base/names.h"
#include "cli/call.h"
#include "model/edits/change.h"
#include "model/scenario/machine.h"
#include "model/yaml/path.h"
#include "study/check/check.h"
#include "study/observed/observed.h"

/* Says which flag an error is about. */
static bool blame(const char *option, const char *value, Error *error)
{
    size_t length = strlen(value);
    bool is_named =
        strncmp(error->message, value, length) == 0 && strncmp(error->message + length, ": ", 2) == 0;
    error_set(error, error->kind, NO_PLACE, "--%s %.200s: %s", option, value,
              error->message + (is_named ? length + 2 : 0));
    return false;
}

static bool apply_set(Call *call, Scenario *scenario, const char *assignment, Error *error)
{
    const char *equals = assignment + path_length(assignment);
    if (!*equals || equals == assignment || !equals[1])
        return error_input(error, "write PATH=VALUE, such as load.clients=64");
    const char *path = arena_slice(&call->arena, assignment, (size_t)(equals - assignment));
    return scenario_set(scenario, path, equals + 1, &call->notes, error);
}

static bool switch_off(Call *call, Scenario *scenario, const char *effect, Error *error)
{
    bool is_all = strcmp(effect, "all") == 0, is_known = is_all;
    Nearest nearest = {.typed = effect};
    for (size_t i = 0; i < machine_parameter_count; i++) {
        const MachineParameter *figure = &machine_parameters[i];
        if (!figure->off)
            continue;
        nearest_offer(&nearest, figure->name);
        if (!is_all && strcmp(figure->name, effect) != 0)
            continue;
        is_known = true;
        const char *path = arena_format(&call->arena, "machine.%s", figure->name);
        if (!scenario_set(scenario, path, figure->off, &call->notes, error))
            return false;
    }
    if (is_known)
        return true;
    error_set(error, ERROR_INPUT, NO_PLACE, "no effect is named \"%s\" (`hotline list` has them)", effect);
    return nearest_suggest(&nearest, error);
}

static bool apply_without(Call *call, Scenario *scenario, const char *effects, Error *error)
{
    for (char *rest = arena_text(&call->arena, effects); rest;)
        if (!switch_off(call, scenario, strsep(&rest, ","), error))
            return false;
    return true;
}

/* A path is not YAML: it may hold a colon or start with a bracket. */
static bool apply_machine(Call *call, Scenario *scenario, const char *machine, Error *error)
{
    if (machine[0] == '{')
        return scenario_set(scenario, "machine", machine, &call->notes, error);
    return scenario_set_node(scenario, "machine", node_scalar(&call->arena, machine), &call->notes, error);
}

static bool apply_cpus(Call *call, Scenario *scenario, const char *cpus, Error *error)
{
    return scenario_set(scenario, "cpus", cpus, &call->notes, error);
}

/* The machine comes first, so that the other flags adjust the new one. */
static const struct {
    const char *option;
    bool (*apply)(Call *call, Scenario *scenario, const char *value, Error *error);
} adjustments[] = {
    {"machine", apply_machine}, {"cpus", apply_cpus}, {"set", apply_set}, {"without", apply_without}};

enum { FIRST_ADJUSTMENT_OF_IMPORTED = 2 };

static bool adjust_from(size_t first, Call *call, Scenario *scenario, Error *error)
{
    for (size_t kind = first; kind < COUNT_OF(adjustments); kind++) {
        WordList values = call_list(call, adjustments[kind].option);
        for (size_t i = 0; i < values.count; i++)
            if (!adjustments[kind].apply(call, scenario, values.items[i], error))
                return blame(adjustments[kind].option, values.items[i], error);
    }
    const char *platform = node_get_text(node_get(scenario->root, "network"), "platform");
    return !platform || call_protect(call, platform, error);
}

bool call_adjust(Call *call, Scenario *scenario, Error *error)
{
    return adjust_from(0, call, scenario, error);
}

bool call_adjust_imported(Call *call, Scenario *scenario, Error *error)
{
    return adjust_from(FIRST_ADJUSTMENT_OF_IMPORTED, call, scenario, error);
}

bool call_adjusts(const Call *call)
{
    for (size_t kind = 0; kind < COUNT_OF(adjustments); kind++)
        if (call_has(call, adjustments[kind].option))
            return true;
    return false;
}

Machine *call_machine(Call *call, const char *name, const Node **tree, Error *error)
{
    if (call_adjusts(call) || call_has(call, "change")) {
        error_set(error, ERROR_INPUT, NO_PLACE,
                  "%s is a machine, and only a scenario can be adjusted by flags", name);
        return NULL;
    }
    Machine *machine = ARENA_NEW(&call->arena, Machine, 1);
    const Node *root = check_machine(&call->arena, name, machine, error);
    if (tree)
        *tree = root;
    return root ? machine : NULL;
}

Scenario *call_scenario(Call *call, Error *error)
{
    if (call->scenario)
        return call->scenario;
    call->scenario = scenario_load(call->operands.items[0], &call->notes, error);
    if (!call->scenario || !observed_check_form(call->scenario, error) ||
        !call_adjust(call, call->scenario, error))
        return NULL;
    call_warn(call);
    return call->scenario;
}

const char *call_change_names(Call *call, const char *option)
{
    WordList changes = call_list(call, option);
    const char *names = changes.items[0];
    for (size_t i = 1; i < changes.count; i++)
        names = arena_format(&call->arena, "%s+%s", names, changes.items[i]);
    return names;
}

Scenario *call_scenario_with(Call *call, const char *option, Error *error)
{
    Scenario *scenario = call_scenario(call, error);
    const char *names = call_change_names(call, option);
    if (!scenario || !names)
        return scenario;
    call->scenario = change_apply(scenario, names, &call->notes, error);
    scenario_free(scenario);
    call_warn(call);
    return call->scenario;
}

Scenario *call_changed_scenario(Call *call, Error *error)
{
    return call_scenario_with(call, "change", error);
}
