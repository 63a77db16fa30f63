#include "study/sweep/scaling.h"

#include <string.h>

/* A smaller rise than this, from the first point, may be noise. */
#define LEAST_RISE 1.05

/* Of a dozen equal points, the highest and lowest differ by so many of a pair's 95% margins one time in
 * twenty. */
static const double MANY_COMPARISONS = 1.6;
static const double LEAST_DIFFERENCE =
    0.005; /* relative; runs with no noise at all still differ by rounding */

/* The law has three coefficients, so it fits any three points. */
enum { FEWEST_POINTS_FOR_LAW = 4 };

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

static Estimate merit(const Result *run, bool by_latency)
{
    return by_latency ? (Estimate){.mean = -run->latency.p99.mean, .noise = run->latency.p99.noise}
                      : run->throughput;
}

static double margin_between(Estimate first, Estimate second)
{
    double noise = MANY_COMPARISONS * hypot(fmax(first.noise, 0), fmax(second.noise, 0));
    return fmax(noise, LEAST_DIFFERENCE * fabs(second.mean));
}

bool scaling_is_worse(const Result *run, const Result *than, bool by_latency)
{
    Estimate own = merit(run, by_latency), other = merit(than, by_latency);
    return other.mean - own.mean > margin_between(own, other);
}

/* The points of a curve that a verdict may rest on. */
typedef struct {
    size_t *points;
    const Result **runs;
    size_t count;
} SoundPoints;

static SoundPoints sound_points(const Scaling *scaling, const Sweep *sweep, bool with_overloaded,
                                Arena *arena)
{
    SoundPoints sound = {ARENA_NEW(arena, size_t, scaling->count),
                         ARENA_NEW(arena, const Result *, scaling->count), 0};
    for (size_t i = 0; i < scaling->count; i++) {
        sound.points[sound.count] = scaling->points[i];
        sound.runs[sound.count] = sweep->points[scaling->points[i]].run;
        sound.count += with_overloaded || !sound.runs[sound.count]->overloaded;
    }
    return sound;
}

static const Result *top_of(const SoundPoints *sound, bool by_latency)
{
    const Result *top = sound->runs[0];
    for (size_t i = 1; i < sound->count; i++)
        top = merit(sound->runs[i], by_latency).mean > merit(top, by_latency).mean ? sound->runs[i] : top;
    return top;
}

/* On a plateau, chance decides which point is highest. Where it starts is of more use. */
static size_t first_of_the_best(const SoundPoints *sound, bool by_latency)
{
    const Result *top = top_of(sound, by_latency);
    size_t first = 0;
    while (scaling_is_worse(sound->runs[first], top, by_latency))
        first++;
    return first;
}

static CurveShape shape_of(const SoundPoints *sound, bool by_latency, bool is_ordered)
{
    if (sound->count == 1)
        return CURVE_SINGLE;
    const Result *top = top_of(sound, by_latency);
    size_t first = first_of_the_best(sound, by_latency), worse = 0;
    for (size_t i = 0; i < sound->count; i++)
        worse += scaling_is_worse(sound->runs[i], top, by_latency);
    if (worse == 0)
        return CURVE_FLAT;
    if (worse > first || !is_ordered)
        return CURVE_PEAKED;
    return first + 1 == sound->count ? CURVE_RISING : CURVE_PLATEAU;
}

static bool has_fixed_load(const SoundPoints *all)
{
    bool fixed = all->runs[0]->fixed_load > 0;
    for (size_t i = 1; i < all->count; i++)
        fixed &= fabs(all->runs[i]->fixed_load / all->runs[0]->fixed_load - 1) < LEAST_DIFFERENCE;
    return fixed;
}

/* The rise before it, and the shortfall of the last point after it, must both be more than noise. */
static bool knee_is_clear(const SoundPoints *sound, const double *x, const double *y, size_t knee)
{
    size_t last = sound->count - 1;
    double slope = 0;
    for (size_t i = 1; i <= knee; i++)
        slope = x[i] > x[0] ? fmax(slope, (y[i] - y[0]) / (x[i] - x[0])) : slope;
    double shortfall = y[knee] + slope * (x[last] - x[knee]) - y[last];
    return scaling_is_worse(sound->runs[0], sound->runs[knee], false) &&
           shortfall > margin_between(sound->runs[knee]->throughput, sound->runs[last]->throughput);
}

static void fit_shape(Scaling *scaling, const Sweep *sweep, const SoundPoints *sound, Arena *arena)
{
    size_t main_axis = grid_main_axis(&sweep->grid);
    const GridAxis *axis = &sweep->grid.axes[main_axis];
    double *x = ARENA_NEW(arena, double, sound->count), *y = ARENA_NEW(arena, double, sound->count);
    bool law_applies = strcmp(axis->path, "cpus") == 0 && sound->count >= FEWEST_POINTS_FOR_LAW;
    for (size_t i = 0; i < sound->count; i++) {
        x[i] = axis->numbers[grid_position(&sweep->grid, sound->points[i], main_axis)];
        y[i] = sound->runs[i]->throughput.mean;
        law_applies &= x[i] >= 1 && y[i] > 0;
    }
    size_t knee = scaling_knee(x, y, sound->count);
    scaling->knee = knee != NO_POINT && knee_is_clear(sound, x, y, knee) ? sound->points[knee] : NO_POINT;
    scaling->has_usl = law_applies && usl_fit(x, y, sound->count, &scaling->usl);
}

static void judge(Scaling *scaling, const Sweep *sweep, Arena *arena)
{
    SoundPoints all = sound_points(scaling, sweep, true, arena),
                sound = sound_points(scaling, sweep, false, arena);
    scaling->by_latency = has_fixed_load(&all);
    if (sound.count == 0) {
        scaling->best = scaling->peak = all.points[first_of_the_best(&all, false)];
        return;
    }
    bool is_ordered = sweep->grid.axes[grid_main_axis(&sweep->grid)].is_numeric;
    scaling->peak = sound.points[first_of_the_best(&sound, false)];
    scaling->best = sound.points[first_of_the_best(&sound, scaling->by_latency)];
    scaling->shape = shape_of(&sound, scaling->by_latency, is_ordered);
    if (is_ordered && !scaling->by_latency && scaling->shape != CURVE_FLAT)
        fit_shape(scaling, sweep, &sound, arena);
}

Scaling scaling_of_curve(const Sweep *sweep, size_t curve, Arena *arena)
{
    size_t length = sweep->point_count / grid_curve_count(&sweep->grid);
    Scaling scaling = {
        .points = ARENA_NEW(arena, size_t, length), .peak = NO_POINT, .best = NO_POINT, .knee = NO_POINT};
    grid_curve(&sweep->grid, curve, scaling.points);
    for (size_t i = 0; i < length; i++)
        if (sweep->points[scaling.points[i]].run)
            scaling.points[scaling.count++] = scaling.points[i];
    if (scaling.count > 0)
        judge(&scaling, sweep, arena);
    return scaling;
}
