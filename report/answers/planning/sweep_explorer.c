#include "report/answers/planning/sweep_explorer.h"

#include <string.h>

#include "report/answers/planning/grid_report.h"
#include "report/answers/planning/sweep_figures.h"
#include "report/answers/runs/result_report.h"

enum { FUNCTIONS_SHOWN = 5 };

static json_t *axis_json(const GridAxis *axis, Page *page)
{
    Axis drawn = grid_figure_axis(page, axis);
    json_t *object = json_pack("{s:o, s:b, s:b}", "name", json_text(drawn.label), "logarithmic",
                               drawn.logarithmic, "scales", grid_axis_is_cpus(axis));
    json_t *values = json_put(object, "values", json_array()),
           *names = json_put(object, "names", json_array());
    json_t *numbers = axis->is_numeric ? json_put(object, "numbers", json_array()) : NULL;
    for (size_t i = 0; i < axis->count; i++) {
        json_array_append_new(values, json_text(grid_value_name(axis, i)));
        json_array_append_new(names, json_text(grid_value_words(page, axis, i)));
        if (numbers)
            json_array_append_new(numbers, json_number(axis->numbers[i]));
    }
    return object;
}

/* Its shares of busy time, as times a call. */
static json_t *part_json(const FunctionResult *function, double cpu_per_request)
{
    double work = fmax(0, function->share - function->stall_share - function->spin_share);
    return json_pack("{s:o, s:s, s:o, s:o, s:o}", "name", json_text(function->name), "words",
                     phrase_time(function->share * cpu_per_request).text, "work", json_number(work), "stall",
                     json_number(function->stall_share), "spin", json_number(function->spin_share));
}

static json_t *parts_json(const Result *run)
{
    json_t *parts = json_array();
    FunctionResult rest = {.name = "(all others)"};
    for (size_t i = 0; i < run->function_count; i++) {
        const FunctionResult *function = &run->functions[i];
        if (i < FUNCTIONS_SHOWN && function->share > 0) {
            json_array_append_new(parts, part_json(function, run->cpu_per_request.mean));
            continue;
        }
        rest.share += function->share;
        rest.stall_share += function->stall_share;
        rest.spin_share += function->spin_share;
    }
    if (rest.share > 0)
        json_array_append_new(parts, part_json(&rest, run->cpu_per_request.mean));
    return parts;
}

static const char *time_words(const Result *run, Arena *arena)
{
    const char *latency =
        isnan(run->latency.mean.mean)
            ? ""
            : arena_format(arena, "%s from asking to answer, and ", phrase_time(run->latency.mean.mean).text);
    return arena_format(arena, "%s%s on a CPU, of which %s is stalls and %s spinning.", latency,
                        phrase_time(run->cpu_per_request.mean).text, phrase_share(run->stall_share).text,
                        phrase_share(run->spin_share).text);
}

static json_t *run_json(const Result *run, Page *page)
{
    json_t *object = json_pack("{s:b, s:o, s:o, s:o}", "extrapolated", run->extrapolated, "bottleneck",
                               json_text(run->bottleneck.words), "time",
                               json_text(time_words(run, &page->arena)), "parts", parts_json(run));
    json_t *values = json_put(object, "y", json_array()), *words = json_put(object, "words", json_array());
    for (const SweptMetric *swept = swept_metrics; swept < swept_metrics + SWEPT_METRIC_COUNT; swept++) {
        Estimate y = swept->of(run);
        json_array_append_new(
            values, json_pack("[o, o, o]", json_number(y.mean), json_number(y.low), json_number(y.high)));
        json_array_append_new(words,
                              json_sprintf("%s%s", estimate_words(page, y, swept->y.measure, swept->y.label),
                                           result_marks(&page->arena, run)));
    }
    return object;
}

static json_t *point_json(const SweepPoint *point, Page *page)
{
    if (point->run)
        return run_json(point->run, page);
    return point->failure ? json_pack("{s:o}", "error", json_text(point->failure->message)) : json_null();
}

void sweep_add_explorer(const Sweep *sweep, Output *output)
{
    static const char *const measures[] = {
        [MEASURE_NUMBER] = "number", [MEASURE_TIME] = "time", [MEASURE_SHARE] = "share"};
    json_t *axes = json_array(), *figures = json_array(), *points = json_array();
    for (size_t i = 0; i < sweep->grid.axis_count; i++)
        json_array_append_new(axes, axis_json(&sweep->grid.axes[i], &output->page));
    for (const SweptMetric *swept = swept_metrics; swept < swept_metrics + SWEPT_METRIC_COUNT; swept++)
        json_array_append_new(figures,
                              json_pack("{s:s, s:s, s:b}", "label", swept->y.label, "measure",
                                        measures[swept->y.measure], "logarithmic", swept->y.logarithmic));
    for (size_t i = 0; i < sweep->point_count; i++)
        json_array_append_new(points, point_json(&sweep->points[i], &output->page));
    output_widget(output, WIDGET_EXPLORER, "Explore the points",
                  json_pack("{s:o, s:I, s:o, s:o}", "axes", axes, "along",
                            (json_int_t)grid_main_axis(&sweep->grid), "figures", figures, "points", points));
}
