#include "report/answers/planning/sweep_figures.h"

#include "report/answers/planning/grid_report.h"
#include "report/answers/planning/sweep_measured.h"

enum { GUIDE_STEPS = 60 };

static Estimate throughput_of(const Result *run)
{
    return run->throughput;
}

static Estimate p99_of(const Result *run)
{
    return run->latency.p99;
}

static Estimate cpu_busy_of(const Result *run)
{
    return run->cpu_busy;
}

const SweptMetric swept_metrics[SWEPT_METRIC_COUNT] = {
    {"throughput",
     "Throughput",
     {"calls a second", MEASURE_NUMBER, false},
     throughput_of,
     GROUP_WHOLE,
     "throughput"},
    {"latency", "Latency", {"p99 latency", MEASURE_TIME, true}, p99_of, GROUP_LATENCY, "p99"},
    {"cpu", "CPU use", {"CPU busy", MEASURE_SHARE, false}, cpu_busy_of, GROUP_WHOLE, "cpu_busy"},
};

static void draw_law(const Usl *law, double first, double last, const char *name, Figure *figure)
{
    Series *series = figure_series(figure, name);
    series->role = SERIES_GUIDE;
    for (int step = 0; step <= GUIDE_STEPS; step++) {
        double cpus = first * pow(last / first, (double)step / GUIDE_STEPS);
        series_add(series, (Point){.x = cpus, .y = usl_throughput(law, cpus)});
    }
}

/* The ideal is in proportion to the CPUs, from the best of the curves' first points. */
static void draw_guides(const Sweep *sweep, const Scaling *curves, size_t count, Figure *figure)
{
    Usl ideal = {0};
    double first = INFINITY, last = 0;
    for (const Scaling *curve = curves; curve < curves + count; curve++) {
        const Result *start = sweep->points[curve->points[0]].run;
        ideal.lambda = fmax(ideal.lambda, start->throughput.mean / start->cpus);
        first = fmin(first, start->cpus);
        last = fmax(last, sweep->points[curve->points[curve->count - 1]].run->cpus);
    }
    if (last > first)
        draw_law(&ideal, first, last, "ideal", figure);
    if (count == 1 && curves->has_usl)
        draw_law(&curves->usl, first, last, "USL fit", figure);
}

static void draw_measured(const SweepMeasurements *measured, const SweptMetric *swept, Figure *figure)
{
    Series *series = NULL;
    for (size_t i = 0; i < measured->count; i++) {
        const Observation *seen = measured->items[i].observation;
        if (!observation_is(seen, swept->group, swept->key) || !(seen->low > 0) || isinf(seen->high))
            continue;
        series = series ? series : figure_series(figure, "measured");
        series->role = SERIES_MEASURED;
        series_add(series, (Point){measured->items[i].x, (seen->low + seen->high) / 2, seen->low, seen->high,
                                   .label = measured->items[i].label});
    }
}

void sweep_draw(const Sweep *sweep, const Scaling *curves, size_t count, Page *page)
{
    const Grid *grid = &sweep->grid;
    const GridAxis *axis = &grid->axes[grid_main_axis(grid)];
    SweepMeasurements measured;
    sweep_find_measured(sweep, curves, count, &measured);
    for (const SweptMetric *swept = swept_metrics; swept < swept_metrics + SWEPT_METRIC_COUNT; swept++) {
        Figure *figure = grid_figure(page, grid, swept->name, swept->title, swept->y);
        for (const Scaling *curve = curves; curve < curves + count; curve++) {
            Series *series = grid_series(page, figure, grid, curve->peak);
            for (size_t i = 0; i < curve->count; i++) {
                const Result *run = sweep->points[curve->points[i]].run;
                Point point = grid_place(grid, curve->points[i], swept->of(run));
                point.is_extrapolated = run->extrapolated;
                series_add(series, point);
            }
        }
        figure->has_like_axes = swept->of == throughput_of && grid_axis_is_cpus(axis);
        if (figure->has_like_axes)
            draw_guides(sweep, curves, count, figure);
        draw_measured(&measured, swept, figure);
    }
    sweep_measurements_free(&measured);
}
