#include "validate/validation.h"

#include <stdlib.h>
#include <string.h>

#include "base/names.h"
#include "model/bundled.h"
#include "validate/study_schema.h"

static bool load(Validation *validation, const char *name, Notes *notes, Error *error)
{
    Scenario *scenario = scenario_load(name, notes, error);
    if (!scenario)
        return false;
    *ARENA_PUSH(&validation->arena, validation->scenarios, validation->scenario_count) = scenario;
    return study_schema_check(scenario, error);
}

static bool load_all(Validation *validation, const Selection *selection, Notes *notes, Error *error)
{
    for (size_t i = 0; i < selection->name_count; i++)
        if (!load(validation, selection->names[i], notes, error))
            return false;
    for (size_t i = 0; selection->name_count == 0 && i < bundled_count; i++)
        if (bundled_files[i].kind & (BUNDLED_STUDY | BUNDLED_BENCHMARK) &&
            !load(validation, bundled_files[i].name, notes, error))
            return false;
    return true;
}

typedef struct {
    const Scenario **items;
    size_t count;
} Chosen;

static bool choose(Validation *validation, const Selection *selection, Chosen *benchmarks, Chosen *studies,
                   Error *error)
{
    Nearest nearest = {.typed = selection->machine};
    for (size_t i = 0; i < validation->scenario_count; i++) {
        const Scenario *scenario = validation->scenarios[i];
        bool is_benchmark = scenario_is_benchmark(scenario);
        if (!is_benchmark && !node_get(scenario->root, "changes"))
            return error_input(error,
                               "%s has nothing to validate; a study needs `changes`, and what was measured "
                               "after them under `published`",
                               scenario->name);
        if (is_benchmark ? selection->skip_benchmarks : selection->skip_studies)
            continue;
        if (selection->machine) {
            nearest_offer(&nearest, scenario_machine_name(scenario));
            if (strcmp(selection->machine, scenario_machine_name(scenario)) != 0)
                continue;
        }
        Chosen *chosen = is_benchmark ? benchmarks : studies;
        *ARENA_PUSH(&validation->arena, chosen->items, chosen->count) = scenario;
    }
    if (benchmarks->count + studies->count > 0)
        return true;
    if (!selection->machine)
        return error_input(error, "none of those scenarios is of the kind asked for");
    error_set(error, ERROR_INPUT, NO_PLACE, "nothing was measured on a machine named \"%s\"",
              selection->machine);
    return nearest_suggest(&nearest, error);
}

static bool run_studies(Validation *validation, Chosen studies, const StudyOptions *options, Notes *notes,
                        Error *error)
{
    for (size_t i = 0; i < studies.count; i++) {
        Study *study = study_validate(studies.items[i], options, notes, error);
        if (!study)
            return false;
        *ARENA_PUSH(&validation->arena, validation->studies, validation->study_count) = study;
    }
    return true;
}

Validation *validation_run(const Selection *selection, const StudyOptions *options, Notes *notes,
                           Error *error)
{
    Validation *validation = NEW(Validation, 1);
    Chosen benchmarks = {0}, studies = {0};
    if (load_all(validation, selection, notes, error) &&
        choose(validation, selection, &benchmarks, &studies, error) &&
        benchmarks_validate(benchmarks.items, benchmarks.count, selection->refit, options, &validation->arena,
                            &validation->benchmarks, error) &&
        run_studies(validation, studies, options, notes, error))
        return validation;
    validation_free(validation);
    return NULL;
}

void validation_free(Validation *validation)
{
    if (!validation)
        return;
    for (size_t i = 0; i < validation->study_count; i++)
        study_free(validation->studies[i]);
    for (size_t i = 0; i < validation->scenario_count; i++)
        scenario_free(validation->scenarios[i]);
    benchmarks_free(&validation->benchmarks);
    arena_free(&validation->arena);
    free(validation);
}
