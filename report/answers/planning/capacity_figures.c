/* The answer of `capacity`, as figures. */
#include "report/answers/planning/capacity_report.h"
#include "report/answers/planning/grid_report.h"
#include "report/answers/runs/result_report.h"

static void draw_configurations(const Sizing *sizing, Page *page)
{
    const Grid *grid = &sizing->grid;
    bool has_chances = sizing->rate > 0 && !sizing->buys;
    Figure *figure = has_chances
                         ? grid_figure(page, grid, "chance", "Runs that meet the target",
                                       (Axis){"runs", MEASURE_SHARE, false})
                         : grid_figure(page, grid, "capacities", "Capacity", metric_axis(METRIC_THROUGHPUT));
    size_t length = sizing->count / grid_curve_count(grid);
    size_t *points = ARENA_NEW(&page->arena, size_t, length);
    for (size_t curve = 0; curve < grid_curve_count(grid); curve++) {
        grid_curve(grid, curve, points);
        Series *series = grid_series(page, figure, grid, points[0]);
        for (size_t i = 0; i < length; i++) {
            const Configuration *configuration = &sizing->configurations[points[i]];
            Estimate chance = {configuration->chance, NAN, NAN, NAN};
            if (!configuration->failure)
                grid_series_add(series, grid, points[i], has_chances ? chance : configuration->capacity.rate);
        }
    }
}

static void draw_capacity(const Sizing *sizing, const Configuration *configuration, Page *page)
{
    Figure *figure = page_figure(page, FIGURE_INTERVALS, "capacity", "Capacity");
    figure->y = metric_axis(METRIC_THROUGHPUT);
    Series *series = figure_series(figure, NULL);
    if (sizing->changes)
        series_add(series, estimate_point(0, configuration->baseline.rate, "unchanged"));
    series_add(series,
               estimate_point(0, configuration->capacity.rate,
                              sizing->changes ? sizing->changes : configuration->capacity.run->scenario));
}

static void draw_curve(const Targets *targets, TargetKind kind, const Capacity *capacity, Series *series)
{
    for (size_t i = 0; capacity->curve[0] && i <= CAPACITY_CURVE_POINTS; i++) {
        const Result *run = i < CAPACITY_CURVE_POINTS ? capacity->curve[i] : capacity->run;
        series_add(series, estimate_point(run->offered, target_figure(targets, kind, run), NULL));
    }
}

/* The figure that decides the capacity, against the load. */
static void draw_load(const Sizing *sizing, const Configuration *configuration, Page *page)
{
    const Targets *targets = &sizing->targets;
    TargetKind kind = targets_tightest(targets, configuration->capacity.run);
    Figure *figure = page_figure(page, FIGURE_CURVES, "load",
                                 configuration->capacity.ensemble == ENSEMBLE_NONE
                                     ? "Under rising load"
                                     : "Under rising load, with typical values of the unknowns");
    figure->x = (Axis){"calls offered a second", MEASURE_NUMBER, false};
    figure->y = (Axis){target_traits[kind].words, target_measure(kind), false};
    if (sizing->changes)
        draw_curve(targets, kind, &configuration->baseline, figure_series(figure, "unchanged"));
    draw_curve(targets, kind, &configuration->capacity, figure_series(figure, sizing->changes));
    figure_rule(figure, (Rule){false, targets->limits[kind], "target"});
    figure_rule(figure, (Rule){true, configuration->capacity.rate.mean, "capacity"});
}

void capacity_report_figures(const Sizing *sizing, Page *page)
{
    if (sizing->count > 1)
        draw_configurations(sizing, page);
    draw_load(sizing, &sizing->configurations[sizing->best], page);
    draw_capacity(sizing, &sizing->configurations[sizing->best], page);
}
