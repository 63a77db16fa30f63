#include "fit/curves/curve_fit.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "fit/curves/knob.h"
#include "fit/curves/point.h"
#include "fit/curves/search.h"
#include "study/workers/parallel.h"

enum { FITTED_DIGITS = 3 };

typedef struct {
    CurveFit *fit;
    const CurvePoint *points;
    size_t point_count;
    uint64_t seed;
    Scenario **placed; /* each point's scenario, on its CPUs of the base machine */
    Knobs knobs;
} CurveFitting;

/* Compiles `placed`, a copy of `scenario`, with those of the figures that are its unknowns. */
static Program *compile_with(const Scenario *placed, const Scenario *scenario, const CurveFigure *figures,
                             size_t count, Error *error)
{
    const char **names = NEW(const char *, count);
    double *values = NEW(double, count);
    Member member = {.names = names, .values = values};
    for (size_t i = 0; i < count; i++) {
        if (!figures[i].scenario || !knob_is_shared(figures[i].scenario, scenario, figures[i].name))
            continue;
        names[member.count] = figures[i].name;
        values[member.count++] = figures[i].quantity.value;
    }
    Program *program = program_compile(placed, &member, NULL, error);
    free((void *)names);
    free(values);
    return program;
}

static CurveFigure figure_at(const Knob *knob, double position)
{
    return (CurveFigure){knob->name, knob->scenario, {knob_value(knob, position), knob->unit}};
}

static Program *compile_at(const CurveFitting *fitting, const double *positions, size_t point, Error *error)
{
    const Knobs *knobs = &fitting->knobs;
    CurveFigure *figures = NEW(CurveFigure, knobs->count);
    for (size_t i = 0; i < knobs->count; i++)
        figures[i] = figure_at(&knobs->items[i], positions[i]);
    Program *program =
        compile_with(fitting->placed[point], fitting->points[point].scenario, figures, knobs->count, error);
    for (size_t i = 0; program && i < knobs->count; i++)
        if (!knobs->items[i].scenario)
            memcpy((char *)&program->machine + knobs->items[i].offset, &figures[i].quantity.value,
                   sizeof(double));
    free(figures);
    return program;
}

static bool residual_at(void *context, const double *positions, size_t point, double *residual, Error *error)
{
    const CurveFitting *fitting = context;
    Program *program = compile_at(fitting, positions, point, error);
    if (!program)
        return false;
    double throughput;
    bool done = point_throughput(program, fitting->seed, POINT_ROUGH, &throughput, error);
    program_free(program);
    if (done)
        *residual = log(throughput / fitting->points[point].throughput);
    return done;
}

static bool find_knobs(CurveFitting *fitting, const Node *base, Error *error)
{
    Arena *arena = &fitting->fit->arena;
    for (size_t i = 0; i < fitting->point_count; i++) {
        const CurvePoint *point = &fitting->points[i];
        if (!(point->throughput > 0) || !isfinite(point->throughput))
            return error_input(error, "the throughput of %s on %u CPUs must be above 0",
                               point->scenario->name, point->cpus);
        fitting->placed[i] = point_scenario(point->scenario, base, point->cpus, error);
        if (!fitting->placed[i] || !knobs_add_scenario(&fitting->knobs, arena, point->scenario, error))
            return false;
    }
    Program *program = program_compile(fitting->placed[0], NULL, NULL, error);
    if (!program)
        return false;
    knobs_add_machine(&fitting->knobs, arena, base, &program->machine);
    program_free(program);
    return true;
}

static void write_figure(CurveFit *fit, const Knob *knob, Quantity quantity)
{
    Arena *arena = &fit->arena;
    Node *parent = knob->level == NONE ? fit->machine : node_get(fit->machine, "levels")->items[knob->level];
    Node *figure = node_put(arena, parent, knob->key, node_map(arena));
    Text value = {0};
    quantity_write(quantity, FITTED_DIGITS, &value);
    node_put(arena, figure, "value", node_scalar(arena, arena_text(arena, text_string(&value))));
    node_put(arena, figure, "origin", node_scalar(arena, "fitted"));
    node_put(arena, figure, "source", node_scalar(arena, "throughput curves"));
    text_free(&value);
}

static bool turn_knobs(CurveFitting *fitting, const StudyOptions *options, Error *error)
{
    CurveFit *fit = fitting->fit;
    const Knobs *knobs = &fitting->knobs;
    SearchProblem problem = {.knob_count = knobs->count,
                             .point_count = fitting->point_count,
                             .residual = residual_at,
                             .context = fitting,
                             .knobs = ARENA_NEW(&fit->arena, double, knobs->count),
                             .told = ARENA_NEW(&fit->arena, bool, knobs->count)};
    for (size_t i = 0; i < knobs->count; i++)
        problem.knobs[i] = knobs->items[i].start;
    if (!search_knobs(&problem, options, error))
        return false;
    for (size_t i = 0; i < knobs->count; i++) {
        if (!problem.told[i])
            continue;
        CurveFigure figure = figure_at(&knobs->items[i], problem.knobs[i]);
        *ARENA_PUSH(&fit->arena, fit->figures, fit->figure_count) = figure;
        if (!figure.scenario)
            write_figure(fit, &knobs->items[i], figure.quantity);
    }
    return true;
}

static bool predict_point(void *context, size_t index, Error *error)
{
    const CurveFitting *fitting = context;
    const CurvePoint *point = &fitting->points[index];
    Program *program = curve_fit_compile(fitting->fit, point->scenario, point->cpus, error);
    if (!program)
        return false;
    bool done = point_throughput(program, fitting->seed, POINT_FINE, &fitting->fit->predicted[index], error);
    program_free(program);
    return done;
}

CurveFit *curve_fit(const Node *base, const CurvePoint *points, size_t count, const StudyOptions *options,
                    Error *error)
{
    if (count == 0) {
        error_set(error, ERROR_INPUT, NO_PLACE, "there are no points to fit the machine to");
        return NULL;
    }
    CurveFit *fit = NEW(CurveFit, 1);
    fit->machine = node_copy(&fit->arena, base);
    fit->predicted = ARENA_NEW(&fit->arena, double, count);
    CurveFitting fitting = {.fit = fit,
                            .points = points,
                            .point_count = count,
                            .seed = options->seed,
                            .placed = ARENA_NEW(&fit->arena, Scenario *, count)};
    Tasks predictions = {.count = count, .work = predict_point, .context = &fitting};
    bool done = find_knobs(&fitting, base, error) && turn_knobs(&fitting, options, error) &&
                parallel_map(&predictions, options, error);
    for (size_t i = 0; i < count && fitting.placed[i]; i++)
        scenario_free(fitting.placed[i]);
    if (done)
        return fit;
    curve_fit_free(fit);
    return NULL;
}

void curve_fit_free(CurveFit *fit)
{
    if (!fit)
        return;
    arena_free(&fit->arena);
    free(fit);
}

Program *curve_fit_compile(const CurveFit *fit, const Scenario *scenario, uint32_t cpus, Error *error)
{
    Scenario *placed = point_scenario(scenario, fit->machine, cpus, error);
    if (!placed)
        return NULL;
    Program *program = compile_with(placed, scenario, fit->figures, fit->figure_count, error);
    scenario_free(placed);
    return program;
}
