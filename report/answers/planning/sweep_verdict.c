#include "report/answers/planning/sweep_verdict.h"

#include "report/answers/planning/grid_report.h"
#include "report/answers/runs/result_json.h"
#include "report/answers/runs/result_report.h"

enum { MOST_NAMED = 4 };

static const Result *run_at(const Sweep *sweep, size_t point)
{
    return sweep->points[point].run;
}

static const char *figure_words(const Result *run, bool by_latency, Page *page)
{
    return by_latency ? estimate_words(page, run->latency.p99, MEASURE_TIME, "")
                      : estimate_words(page, run->throughput, MEASURE_NUMBER, "calls a second");
}

/* "cpus=16" */
static const char *place_on_curve(const Sweep *sweep, size_t point, Page *page)
{
    size_t main_axis = grid_main_axis(&sweep->grid);
    const GridAxis *axis = &sweep->grid.axes[main_axis];
    return arena_format(&page->arena, "%s=%s", axis->path,
                        axis->values[grid_position(&sweep->grid, point, main_axis)]);
}

typedef struct {
    const char *words;
    size_t count;
} PlaceList;

static void list_place(PlaceList *list, const char *place, const char *separator, Page *page)
{
    if (list->count++ <= MOST_NAMED)
        list->words = arena_format(&page->arena, "%s%s%s", list->words, list->count > 1 ? separator : "",
                                   list->count > MOST_NAMED ? "and more" : place);
}

static const char *with_list(const char *words, const char *link, PlaceList list, Page *page)
{
    return list.count ? arena_format(&page->arena, "%s%s%s", words, link, list.words) : words;
}

static bool is_tied(const Sweep *sweep, size_t point, size_t best, bool by_latency)
{
    return point != best && !run_at(sweep, point)->overloaded &&
           !scaling_is_worse(run_at(sweep, point), run_at(sweep, best), by_latency);
}

/* The very highest or lowest of a curve's points and `top`, which may be SIZE_MAX: as the table shows it. */
static size_t top_point(const Sweep *sweep, const Scaling *curve, size_t top, bool by_latency)
{
    for (size_t i = 0; i < curve->count; i++) {
        const Result *run = run_at(sweep, curve->points[i]);
        if (!run->overloaded &&
            (top == SIZE_MAX || (by_latency ? run->latency.p99.mean < run_at(sweep, top)->latency.p99.mean
                                            : run->throughput.mean > run_at(sweep, top)->throughput.mean)))
            top = curve->points[i];
    }
    return top;
}

/* A plateau is named by where it starts, but a peak by its top. */
static size_t named_point(const Sweep *sweep, const Scaling *curve)
{
    return curve->shape == CURVE_PEAKED ? top_point(sweep, curve, SIZE_MAX, curve->by_latency) : curve->best;
}

static const char *shape_words(const Sweep *sweep, const Scaling *curve, Page *page)
{
    bool by_latency = curve->by_latency,
         is_ordered = sweep->grid.axes[grid_main_axis(&sweep->grid)].is_numeric;
    const char *figure = figure_words(run_at(sweep, named_point(sweep, curve)), by_latency, page);
    const char *place = place_on_curve(sweep, named_point(sweep, curve), page),
               *subject = by_latency ? "p99" : "throughput";
    Arena *arena = &page->arena;
    switch (curve->shape) {
    case CURVE_OVERLOADED:
    case CURVE_SINGLE:
        return arena_format(arena, "%s is %s at %s", subject, figure, place);
    case CURVE_FLAT:
        return arena_format(arena, "%s is flat, at %s: no point can be told from the others", subject,
                            figure);
    case CURVE_RISING:
        return arena_format(arena, "%s is still %s at %s, where it is %s", subject,
                            by_latency ? "falling" : "rising", place, figure);
    case CURVE_PLATEAU:
        return arena_format(arena, "%s levels off from %s, at %s", subject, place, figure);
    case CURVE_PEAKED:
        break;
    }
    return arena_format(arena, "the %s is %s at %s",
                        by_latency   ? "lowest p99"
                        : is_ordered ? "peak"
                                     : "highest",
                        figure, place);
}

static const char *at_load(const Sweep *sweep, const Scaling *curve, const char *words, Page *page)
{
    return curve->by_latency ? arena_format(&page->arena, "at %s calls a second, %s",
                                            phrase_number(run_at(sweep, curve->best)->fixed_load).text, words)
                             : words;
}

const char *verdict_of_curve(const Sweep *sweep, const Scaling *curve, Page *page)
{
    if (curve->shape == CURVE_OVERLOADED)
        return "it is overloaded at every point";
    PlaceList overloaded = {"", 0}, tied = {"", 0};
    for (size_t i = 0; i < curve->count; i++) {
        const char *place = place_on_curve(sweep, curve->points[i], page);
        if (run_at(sweep, curve->points[i])->overloaded)
            list_place(&overloaded, place, ", ", page);
        else if (curve->shape == CURVE_PEAKED &&
                 is_tied(sweep, curve->points[i], named_point(sweep, curve), curve->by_latency))
            list_place(&tied, place, ", ", page);
    }
    const char *words = at_load(sweep, curve, shape_words(sweep, curve, page), page);
    return with_list(with_list(words, ", tied with ", tied, page), "; it is overloaded at ", overloaded,
                     page);
}

static bool share_one_load(const Sweep *sweep, const Scaling *curves, size_t count)
{
    bool same = true;
    for (size_t i = 0; i < count; i++)
        same &= curves[i].by_latency && (float)run_at(sweep, curves[i].best)->fixed_load ==
                                            (float)run_at(sweep, curves[0].best)->fixed_load;
    return same;
}

const char *verdict_of_curves(const Sweep *sweep, const Scaling *curves, size_t count, Page *page)
{
    if (grid_curve_count(&sweep->grid) == 1)
        return verdict_of_curve(sweep, curves, page);
    bool by_latency = share_one_load(sweep, curves, count);
    size_t best = SIZE_MAX;
    for (const Scaling *each = curves; each < curves + count; each++)
        if (each->shape != CURVE_OVERLOADED)
            best = top_point(sweep, each, best, by_latency);
    if (best == SIZE_MAX)
        return "it is overloaded at every point";
    PlaceList tied = {"", 0};
    for (const Scaling *each = curves; each < curves + count; each++)
        if (is_tied(sweep, each->best, best, by_latency))
            list_place(&tied, grid_point_words(page, &sweep->grid, each->best, SIZE_MAX), "; ", page);
    const char *words =
        arena_format(&page->arena, "the %s is %s at %s", by_latency ? "lowest p99" : "highest",
                     figure_words(run_at(sweep, best), by_latency, page),
                     grid_point_words(page, &sweep->grid, best, SIZE_MAX));
    return with_list(by_latency ? at_load(sweep, curves, words, page) : words, ", tied with ", tied, page);
}

json_t *verdict_json(const Sweep *sweep, const Scaling *curve)
{
    static const char *const shapes[] = {
        [CURVE_OVERLOADED] = "overloaded", [CURVE_SINGLE] = "single",   [CURVE_FLAT] = "flat",
        [CURVE_RISING] = "improving",      [CURVE_PLATEAU] = "plateau", [CURVE_PEAKED] = "peak"};
    bool has_best = curve->shape != CURVE_OVERLOADED && curve->shape != CURVE_FLAT;
    json_t *verdict = json_object();
    json_put_text(verdict, "on", curve->by_latency ? "p99" : "throughput");
    json_put_text(verdict, "shape", shapes[curve->shape]);
    json_put(verdict, "best",
             has_best ? grid_point_json(&sweep->grid, named_point(sweep, curve), SIZE_MAX) : json_null());
    return verdict;
}
