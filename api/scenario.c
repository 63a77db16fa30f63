/* Each way to make or alter a scenario builds a new one, so that a failure changes nothing. */
#include <stdlib.h>
#include <string.h>

#include "api/api.h"
#include "model/edits/change.h"

typedef struct Making Making;
struct Making {
    Scenario *(*make)(const Making *making, Notes *notes, Error *error);
    const hl_scenario *from; /* may be NULL */
    const char *name, *text;
    hl_scenario *made;
};

static Scenario *make_by_loading(const Making *making, Notes *notes, Error *error)
{
    return scenario_load(making->name, notes, error);
}

static Scenario *make_by_parsing(const Making *making, Notes *notes, Error *error)
{
    return scenario_parse(making->name, making->text, strlen(making->text), notes, error);
}

static Scenario *make_by_changing(const Making *making, Notes *notes, Error *error)
{
    return change_apply(making->from->inner, making->name, notes, error);
}

static Scenario *make_by_setting(const Making *making, Notes *notes, Error *error)
{
    Scenario *copy = scenario_copy(making->from->inner);
    if (scenario_set(copy, making->name, making->text, notes, error))
        return copy;
    scenario_free(copy);
    return NULL;
}

static bool make_handle(void *context, Error *error)
{
    Making *making = context;
    hl_scenario *made = making->made = NEW(hl_scenario, 1);
    for (size_t i = 0; making->from && i < making->from->notes.count; i++)
        notes_add(&made->notes, NO_PLACE, "%s", making->from->notes.lines[i]);
    made->inner = making->make(making, &made->notes, error);
    return made->inner != NULL;
}

static hl_scenario *make(Making making, hl_error **error)
{
    if (api_call(make_handle, &making, error))
        return making.made;
    hl_scenario_free(making.made);
    return NULL;
}

hl_scenario *hl_scenario_load(const char *name, hl_error **error)
{
    return API_REQUIRE(name, error) ? make((Making){make_by_loading, .name = name}, error) : NULL;
}

hl_scenario *hl_scenario_parse(const char *name, const char *text, hl_error **error)
{
    if (!API_REQUIRE(name && text, error))
        return NULL;
    return make((Making){make_by_parsing, .name = name, .text = text}, error);
}

hl_scenario *hl_scenario_apply(const hl_scenario *scenario, const char *change, hl_error **error)
{
    if (!API_REQUIRE(scenario && change, error))
        return NULL;
    return make((Making){make_by_changing, .from = scenario, .name = change}, error);
}

bool hl_scenario_set(hl_scenario *scenario, const char *path, const char *value, hl_error **error)
{
    if (!API_REQUIRE(scenario && path && value, error))
        return false;
    hl_scenario *made = make((Making){make_by_setting, .from = scenario, .name = path, .text = value}, error);
    if (!made)
        return false;
    hl_scenario old = *scenario;
    *scenario = *made;
    *made = old;
    hl_scenario_free(made);
    return true;
}

const char *hl_scenario_warning(const hl_scenario *scenario, size_t index)
{
    return scenario && index < scenario->notes.count ? scenario->notes.lines[index] : NULL;
}

void hl_scenario_free(hl_scenario *scenario)
{
    if (!scenario)
        return;
    if (scenario->inner)
        scenario_free(scenario->inner);
    notes_free(&scenario->notes);
    free(scenario);
}
