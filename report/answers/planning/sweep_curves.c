/* What the curves of a sweep show, in words and JSON. */
#include "report/answers/planning/grid_report.h"
#include "report/answers/planning/sweep_figures.h"
#include "report/answers/planning/sweep_report.h"
#include "report/answers/planning/sweep_verdict.h"
#include "report/answers/runs/result_json.h"
#include "report/answers/runs/result_report.h"
#include "study/sweep/scaling.h"

/* A larger error than this means that the curve does not have the law's shape. */
#define POOR_FIT 0.1

enum { MOST_CURVES_SHOWN = 12, MOST_CHANGES_TOLD = 5 };

typedef struct {
    const Sweep *sweep;
    const Grid *grid;
    size_t main_axis;
    Page *page;
} Telling;

static const Result *run_of(const Telling *telling, size_t point)
{
    return telling->sweep->points[point].run;
}

/* "cpus=16" */
static const char *place_words(const Telling *telling, size_t point)
{
    const GridAxis *axis = &telling->grid->axes[telling->main_axis];
    return arena_format(&telling->page->arena, "%s=%s", axis->path,
                        axis->values[grid_position(telling->grid, point, telling->main_axis)]);
}

static bool changes_at(const Telling *telling, const Scaling *scaling, size_t i)
{
    return i > 0 && scaling_bottleneck_changes(run_of(telling, scaling->points[i - 1]),
                                               run_of(telling, scaling->points[i]));
}

static void tell_bottlenecks(const Telling *telling, const Scaling *scaling)
{
    Text text = {0};
    size_t changes = 0;
    for (size_t i = 1; i < scaling->count; i++) {
        size_t point = scaling->points[i];
        if (changes_at(telling, scaling, i) && ++changes <= MOST_CHANGES_TOLD)
            text_format(&text, "; from %s, %s", place_words(telling, point),
                        bottleneck_label(&telling->page->arena, &run_of(telling, point)->bottleneck));
    }
    if (changes > MOST_CHANGES_TOLD)
        text_format(&text, "; and %s",
                    phrase_count((double)(changes - MOST_CHANGES_TOLD), "more change").text);
    page_line(telling->page, "Bottleneck: %s%s, %s%s.", changes ? "at " : "throughout",
              changes ? place_words(telling, scaling->points[0]) : "",
              bottleneck_label(&telling->page->arena, &run_of(telling, scaling->points[0])->bottleneck),
              text_string(&text));
    text_free(&text);
}

static void tell_usl(const Usl *usl, Page *page)
{
    const char *peak = isinf(usl->peak_cpus) ? "no peak"
                                             : arena_format(&page->arena, "a peak at %s",
                                                            phrase_count(round(usl->peak_cpus), "CPU").text);
    page_line(page, "Universal Scalability Law (USL): lambda %s, sigma %.3g, kappa %.3g, with %s. %s %s%s.",
              phrase_number(usl->lambda).text, usl->sigma, usl->kappa, peak,
              usl->worst_error > POOR_FIT ? "It misses a point by" : "It fits within",
              phrase_share(usl->worst_error).text,
              usl->worst_error > POOR_FIT ? ", so do not rely on it" : "");
}

static void tell_curve(const Telling *telling, const Scaling *scaling, bool is_alone)
{
    Page *page = telling->page;
    if (!is_alone)
        page_paragraph(page, "With %s, %s.",
                       grid_point_words(page, telling->grid, scaling->peak, telling->main_axis),
                       verdict_of_curve(telling->sweep, scaling, page));
    if (scaling->knee != NO_POINT)
        page_line(page, "Knee: %s, at %s calls a second. Beyond it, more adds less than half as much.",
                  place_words(telling, scaling->knee),
                  phrase_number(run_of(telling, scaling->knee)->throughput.mean).text);
    else if (telling->grid->axes[telling->main_axis].is_numeric && scaling->count > 2 && !scaling->by_latency)
        page_line(page, "Knee: none among these values.");
    tell_bottlenecks(telling, scaling);
    if (scaling->has_usl)
        tell_usl(&scaling->usl, page);
}

static json_t *landmark_json(const Telling *telling, size_t point)
{
    if (point == NO_POINT)
        return json_null();
    json_t *landmark = json_object();
    json_put(landmark, "at", grid_point_json(telling->grid, point, SIZE_MAX));
    json_put(landmark, "throughput", estimate_json(run_of(telling, point)->throughput));
    return landmark;
}

static json_t *usl_json(const Usl *usl)
{
    json_t *object = json_object();
    json_put_number(object, "lambda", usl->lambda);
    json_put_number(object, "sigma", usl->sigma);
    json_put_number(object, "kappa", usl->kappa);
    json_put_number(object, "peak_cpus", usl->peak_cpus);
    json_put_number(object, "worst_error", usl->worst_error);
    return object;
}

static void put_curve(const Telling *telling, const Scaling *scaling, json_t *curve)
{
    json_put(curve, "at", grid_point_json(telling->grid, scaling->peak, telling->main_axis));
    json_put_text(curve, "along", telling->grid->axes[telling->main_axis].path);
    json_put(curve, "verdict", verdict_json(telling->sweep, scaling));
    json_put(curve, "peak", landmark_json(telling, scaling->peak));
    json_put(curve, "knee", landmark_json(telling, scaling->knee));
    json_put(curve, "usl", scaling->has_usl ? usl_json(&scaling->usl) : json_null());
    json_t *stretches = json_put(curve, "bottlenecks", json_array());
    for (size_t i = 0; i < scaling->count; i++) {
        if (i > 0 && !changes_at(telling, scaling, i))
            continue;
        const Bottleneck *bottleneck = &run_of(telling, scaling->points[i])->bottleneck;
        json_t *stretch = json_push_object(stretches);
        json_put(stretch, "from", grid_point_json(telling->grid, scaling->points[i], SIZE_MAX));
        json_put_text(stretch, "kind", bottleneck_kind_name(bottleneck->kind));
        json_put_text(stretch, "name", bottleneck->name);
    }
}

/* Has the same columns whatever the curve lacks. */
static json_t *curve_row(const Telling *telling, const Scaling *scaling)
{
    static const Usl no_usl = {NAN, NAN, NAN, NAN, NAN};
    const struct {
        const char *name;
        size_t point;
    } landmarks[] = {{"peak", scaling->peak}, {"knee", scaling->knee}};
    json_t *row = grid_point_json(telling->grid, scaling->peak, telling->main_axis);
    for (size_t i = 0; i < COUNT_OF(landmarks); i++) {
        size_t point = landmarks[i].point;
        json_t *landmark = json_put(row, landmarks[i].name, json_object());
        json_put(landmark, "at",
                 point == NO_POINT ? json_null() : grid_value_json(telling->grid, point, telling->main_axis));
        json_put_number(landmark, "throughput",
                        point == NO_POINT ? NAN : run_of(telling, point)->throughput.mean);
    }
    json_put(row, "usl", usl_json(scaling->has_usl ? &scaling->usl : &no_usl));
    return row;
}

void sweep_report_curves(const Sweep *sweep, Output *output)
{
    Telling telling = {sweep, &sweep->grid, grid_main_axis(&sweep->grid), &output->page};
    Scaling *curves = ARENA_NEW(&output->page.arena, Scaling, grid_curve_count(&sweep->grid));
    size_t count = 0;
    for (size_t i = 0; i < grid_curve_count(&sweep->grid); i++) {
        curves[count] = scaling_of_curve(sweep, i, &output->page.arena);
        count += curves[count].count > 0;
    }
    json_t *list = json_put(output->json, "curves", json_array());
    output_row(output, "curves", NULL);
    for (size_t i = 0; i < count; i++) {
        put_curve(&telling, &curves[i], json_push_object(list));
        output_row(output, "curves", curve_row(&telling, &curves[i]));
    }
    if (count == 0) {
        page_answer(telling.page, "%s: every point failed", sweep->name);
        return;
    }
    page_answer(telling.page, "%s: %s", sweep->name, verdict_of_curves(sweep, curves, count, telling.page));
    size_t shown = count < MOST_CURVES_SHOWN ? count : MOST_CURVES_SHOWN;
    for (size_t i = 0; i < shown; i++)
        tell_curve(&telling, &curves[i], grid_curve_count(&sweep->grid) == 1);
    if (shown < count)
        page_paragraph(telling.page,
                       "Those are the first %zu of %zu curves, and figures show the same; --table curves "
                       "has them all.",
                       shown, count);
    sweep_draw(sweep, curves, shown, telling.page);
}
