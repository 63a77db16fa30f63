#include "study/sweep/scaling.h"

#include <stdlib.h>
#include <string.h>

/* A smaller rise than this, from the first point, may be noise. */
#define LEAST_RISE 1.05

static bool gains_less_from(const double *x, const double *y, size_t count, size_t point, double slope)
{
    for (size_t i = point + 1; i < count; i++)
        if (y[i] - y[point] > slope * (x[i] - x[point]))
            return false;
    return true;
}

size_t scaling_knee(const double *x, const double *y, size_t count)
{
    double best_slope = 0;
    for (size_t i = 1; i + 1 < count; i++) {
        if (x[i] <= x[0] || y[i] <= LEAST_RISE * y[0])
            continue;
        /* From the first point, not the one before: noise between close neighbours would look steep. */
        best_slope = fmax(best_slope, (y[i] - y[0]) / (x[i] - x[0]));
        if (gains_less_from(x, y, count, i, best_slope / 2))
            return i;
    }
    return NO_POINT;
}

bool scaling_bottleneck_changes(const Result *before, const Result *after)
{
    const Bottleneck *from = &before->bottleneck;
    const Bottleneck *to = &after->bottleneck;
    return from->kind != to->kind || (from->kind != BOTTLENECK_CPU && strcmp(from->name, to->name) != 0);
}

/* On a plateau, chance decides which point is highest. Where it starts is of more use. */
static void find_peak(Scaling *scaling, const Sweep *sweep)
{
    Estimate highest = {.mean = -1};
    for (size_t i = 0; i < scaling->count; i++)
        if (sweep->points[scaling->points[i]].run->throughput.mean > highest.mean)
            highest = sweep->points[scaling->points[i]].run->throughput;
    for (size_t i = scaling->count; i-- > 0;)
        if (sweep->points[scaling->points[i]].run->throughput.mean >= highest.mean - fmax(highest.noise, 0))
            scaling->peak = scaling->points[i];
}

static void fit_shape(Scaling *scaling, const Sweep *sweep)
{
    size_t main_axis = grid_main_axis(&sweep->grid);
    const GridAxis *axis = &sweep->grid.axes[main_axis];
    if (!axis->is_numeric)
        return;
    double *x = NEW(double, scaling->count);
    double *y = NEW(double, scaling->count);
    bool law_applies = strcmp(axis->path, "cpus") == 0;
    for (size_t i = 0; i < scaling->count; i++) {
        x[i] = axis->numbers[grid_position(&sweep->grid, scaling->points[i], main_axis)];
        y[i] = sweep->points[scaling->points[i]].run->throughput.mean;
        law_applies &= x[i] >= 1 && y[i] > 0;
    }
    size_t knee = scaling_knee(x, y, scaling->count);
    scaling->knee = knee == NO_POINT ? NO_POINT : scaling->points[knee];
    scaling->has_usl = law_applies && usl_fit(x, y, scaling->count, &scaling->usl);
    free(x);
    free(y);
}

Scaling scaling_of_curve(const Sweep *sweep, size_t curve, Arena *arena)
{
    size_t length = sweep->point_count / grid_curve_count(&sweep->grid);
    Scaling scaling = {.points = ARENA_NEW(arena, size_t, length), .peak = NO_POINT, .knee = NO_POINT};
    grid_curve(&sweep->grid, curve, scaling.points);
    for (size_t i = 0; i < length; i++)
        if (sweep->points[scaling.points[i]].run)
            scaling.points[scaling.count++] = scaling.points[i];
    find_peak(&scaling, sweep);
    fit_shape(&scaling, sweep);
    return scaling;
}
