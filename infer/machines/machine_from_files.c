#include <string.h>
#include <unistd.h>

#include "base/names.h"
#include "infer/machines/machine_from.h"
#include "infer/machines/machine_tree.h"

/* All that was read. The arrays live in the arena. */
typedef struct {
    Arena arena;
    EvidenceFile *files;
    const Evidence **tables;
    Scenario **scenarios;
    CurvePoint *points;
    size_t file_count, table_count, scenario_count, point_count;
    NameMap scenario_index; /* by path */
} Inputs;

static void inputs_free(Inputs *inputs)
{
    for (size_t i = 0; i < inputs->file_count; i++)
        evidence_free(&inputs->files[i]);
    for (size_t i = 0; i < inputs->scenario_count; i++)
        scenario_free(inputs->scenarios[i]);
    name_map_free(&inputs->scenario_index);
    arena_free(&inputs->arena);
}

static bool read_file(Inputs *inputs, const char *path, Notes *notes, Error *error)
{
    EvidenceFile file;
    if (!evidence_load(path, &file, notes, error))
        return false;
    *ARENA_PUSH(&inputs->arena, inputs->files, inputs->file_count) = file;
    size_t before = inputs->table_count;
    for (size_t i = 0; i < file.count; i++)
        if (evidence_describes_machine(file.tables[i]) || file.tables[i]->point_count)
            *ARENA_PUSH(&inputs->arena, inputs->tables, inputs->table_count) = file.tables[i];
    if (inputs->table_count > before)
        return true;
    const Evidence *table = evidence_main(&file);
    if (!table->figure_count || table->function_count || table->lock_count || table->request_count ||
        table->data_count)
        return error_at(
            error, table->place,
            "this is %s output, which says nothing of a machine; `hotline import` makes a scenario from it",
            table->kind);
    notes_add(notes, table->place,
              "this tells nothing of the machine; a clock needs the cycles and the CPU time of one process");
    return true;
}

/* A file beside the CSV, or else a bundled name. */
static const char *scenario_path(Arena *arena, const char *csv, const char *name)
{
    const char *slash = strrchr(csv, '/');
    const char *path = *name == '/' ? name
                       : slash      ? arena_format(arena, "%.*s/%s", (int)(slash - csv), csv, name)
                                    : arena_format(arena, "./%s", name);
    return strchr(name, '/') || strstr(name, ".yaml") || access(path, F_OK) == 0 ? path : name;
}

static bool add_point(Inputs *inputs, const char *csv, const SeenPoint *point, uint32_t most_cpus,
                      Notes *notes, Error *error)
{
    Place place = {csv, point->line, 0};
    if (point->cpus > most_cpus)
        return error_at(error, place, "the point is at %u CPUs, but the machine has %u", point->cpus,
                        most_cpus);
    const char *path = scenario_path(&inputs->arena, csv, point->scenario);
    size_t index = name_map_get(&inputs->scenario_index, path);
    if (index == NAME_MISSING) {
        Error cause;
        Scenario *scenario = scenario_load(path, notes, &cause);
        if (!scenario)
            return error_at(error, place, "%s", cause.message);
        name_map_put(&inputs->scenario_index, path, index = inputs->scenario_count);
        *ARENA_PUSH(&inputs->arena, inputs->scenarios, inputs->scenario_count) = scenario;
    }
    *ARENA_PUSH(&inputs->arena, inputs->points, inputs->point_count) =
        (CurvePoint){inputs->scenarios[index], point->cpus, point->throughput};
    return true;
}

static bool fit_curves(Arena *arena, Inputs *inputs, const StudyOptions *options, MadeMachine *made,
                       Notes *notes, Error *error)
{
    Machine machine;
    if (!machine_tree_read(made->tree, &machine, error))
        return false;
    for (size_t t = 0; t < inputs->table_count; t++) {
        const Evidence *table = inputs->tables[t];
        for (size_t i = 0; i < table->point_count; i++)
            if (!add_point(inputs, table->place.file, &table->points[i], machine_cpus(&machine), notes,
                           error))
                return false;
    }
    if (inputs->point_count == 0)
        return true;
    CurveFit *fit = curve_fit(made->tree, inputs->points, inputs->point_count, false, options, error);
    if (!fit)
        return false;
    made->tree = node_copy(arena, fit->machine);
    if (fit->draws.count && !fit->draws.check.is_sound)
        notes_add(notes, NO_PLACE,
                  "the effort was too low for the fit to be sure of its ensemble; try a higher --effort");
    bool done = true;
    for (size_t i = 0; done && i < inputs->point_count; i++) {
        const CurvePoint *point = &inputs->points[i];
        CurvePoint predicted = *point;
        done = curve_fit_predict(fit, &predicted, fit->machine, NULL, options, error);
        *ARENA_PUSH(arena, made->points, made->point_count) = (FittedPoint){
            arena_text(arena, point->scenario->name), point->cpus, point->throughput, predicted.throughput};
    }
    curve_fit_free(fit);
    return done;
}

static bool make_machine(Arena *arena, Inputs *inputs, const MachineSources *sources, MadeMachine *made,
                         Notes *notes, Error *error)
{
    for (size_t i = 0; i < sources->path_count; i++)
        if (!read_file(inputs, sources->paths[i], notes, error))
            return false;
    const Node *base = NULL;
    if (sources->base && !(base = machine_load(arena, sources->base, error)))
        return false;
    made->tree = machine_from_evidence(arena, inputs->tables, inputs->table_count, base, notes, error);
    return made->tree && fit_curves(arena, inputs, &sources->options, made, notes, error) &&
           machine_tree_assume_rest(arena, made->tree, error);
}

bool machine_from_files(Arena *arena, const MachineSources *sources, MadeMachine *made, Notes *notes,
                        Error *error)
{
    Inputs inputs = {0};
    *made = (MadeMachine){0};
    bool done = make_machine(arena, &inputs, sources, made, notes, error);
    inputs_free(&inputs);
    return done;
}
