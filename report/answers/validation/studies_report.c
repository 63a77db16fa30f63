#include "report/answers/validation/studies_report.h"

#include <string.h>

#include "report/answers/runs/result_report.h"

enum { SAVING_ROWS = 8, LOCK_ROWS = 3 };

void studies_report_answer(Page *page, Study *const *studies, size_t count)
{
    if (count == 0)
        return;
    size_t verdicts[VERDICT_UNPUBLISHED + 1] = {0};
    for (size_t i = 0; i < count; i++)
        for (size_t j = 0; j < studies[i]->comparison->change_count; j++)
            verdicts[studies[i]->changes[j].verdict]++;
    page_answer(page, "Studies: %zu hit, %zu missed, %zu uninformative, %s.", verdicts[VERDICT_HIT],
                verdicts[VERDICT_MISS], verdicts[VERDICT_UNINFORMATIVE],
                phrase_count((double)verdicts[VERDICT_ILLUSTRATION], "illustration").text);
    page_line(page,
              "Each is fitted on figures from before its change. The outcomes were known when they were "
              "modelled, so they are reproductions, not blind predictions.");
}

static Measure measure_of_figure(PublishedKind kind)
{
    static const Measure measures[] = {[PUBLISHED_GAIN] = MEASURE_GAIN,
                                       [PUBLISHED_SHARE] = MEASURE_SHARE,
                                       [PUBLISHED_THROUGHPUT] = MEASURE_NUMBER,
                                       [PUBLISHED_BYTES] = MEASURE_BANDWIDTH};
    return measures[kind];
}

static Measure measure_of_unit(Unit unit)
{
    static const Measure measures[UNIT_FREQUENCY + 1] = {
        [UNIT_TIME] = MEASURE_TIME, [UNIT_BYTES] = MEASURE_BYTES, [UNIT_BANDWIDTH] = MEASURE_BANDWIDTH};
    return measures[unit];
}

static void add_range_cell(PageTable *table, Measure measure, double low, double high)
{
    if (low == high)
        table_cell(table, phrase(measure, low).text);
    else if (isinf(low) || isinf(high))
        table_format(table, "%s %s", isinf(low) ? "under" : "over",
                     phrase(measure, isinf(low) ? high : low).text);
    else
        table_cell(table, isnan(low) ? "-" : phrase_range(measure, low, high).text);
}

static void add_summary_row(PageTable *table, const Study *study, const StudiedChange *change)
{
    table_cell(table, study->name);
    table_cell(table, change->result->name);
    table_estimate(table, change->result->gain, MEASURE_GAIN);
    const PublishedMetric *gain = studied_change_published_gain(change);
    add_range_cell(table, MEASURE_GAIN, gain ? gain->low : NAN, gain ? gain->high : NAN);
    table_cell(table, verdict_name(change->verdict));
}

static void add_summary(Page *page, Study *const *studies, size_t count)
{
    PageTable *table = page_table(page, "Gains", "study|change|>predicted|>95% interval|>published|verdict");
    Figure *figure = page_figure(page, FIGURE_INTERVALS, "studies", "Predicted and published gains");
    figure->y = (Axis){"gain", MEASURE_GAIN, false};
    Series *series = figure_series(figure, NULL);
    for (size_t i = 0; i < count; i++) {
        for (size_t j = 0; j < studies[i]->comparison->change_count; j++) {
            const StudiedChange *change = &studies[i]->changes[j];
            add_summary_row(table, studies[i], change);
            const PublishedMetric *gain = studied_change_published_gain(change);
            if (!gain)
                continue;
            series_add(series, estimate_point(0, change->result->gain, studies[i]->name));
            series_add(series,
                       (Point){.y = (gain->low + gain->high) / 2,
                               .label = arena_format(&page->arena, "%s, published", studies[i]->name)});
        }
    }
}

static void add_figure_row(PageTable *table, const PublishedMetric *figure)
{
    Measure measure = measure_of_figure(figure->kind);
    table_format(table, "%s%s%s", figure->name, figure->label ? ", " : "",
                 figure->label ? figure->label : "");
    add_range_cell(table, measure, figure->before, figure->before);
    table_cell(table, phrase(measure, figure->predicted.mean).text);
    add_range_cell(table, measure, figure->predicted.low, figure->predicted.high);
    add_range_cell(table, measure, figure->low, figure->high);
    bool in_interval = figure->predicted.low <= figure->high && figure->predicted.high >= figure->low;
    if (figure->not_reproduced)
        table_cell(table, "not reproduced");
    else if (figure->agrees && !in_interval && figure->margin > 0)
        table_cell(table, "yes, within the margin");
    else
        table_cell(table, figure->agrees ? "yes" : "no");
}

static void add_savings(Page *page, const ChangeResult *change)
{
    PageTable *table =
        page_table(page, "CPU time a call", "function|>before|>after|>saved|>in stalls|>in spinning");
    for (size_t i = 0; i < change->saving_count && i < SAVING_ROWS; i++) {
        const Saving *saving = &change->savings[i];
        const double times[] = {saving->before, saving->after, saving->saved, saving->stall_saved,
                                saving->spin_saved};
        table_cell(table, saving->function);
        for (size_t j = 0; j < COUNT_OF(times); j++)
            table_cell(table, phrase_time(times[j]).text);
    }
}

static LockCaller caller_in(const Result *result, const char *lock_name, const char *name)
{
    const LockResult *lock = result_lock(result, lock_name);
    for (size_t i = 0; lock && i < lock->caller_count; i++)
        if (strcmp(lock->callers[i].name, name) == 0)
            return lock->callers[i];
    return (LockCaller){0};
}

static void add_lock_waits(Page *page, const Result *before, const Result *after)
{
    PageTable *table = page_table(page, "The locks most waited for, in each second",
                                  "lock|caller|>contended before|>after|>wait before|>after");
    for (size_t i = 0; i < before->lock_count && i < LOCK_ROWS; i++) {
        const LockResult *lock = &before->locks[i];
        for (size_t j = 0; j < lock->caller_count; j++) {
            const LockCaller *was = &lock->callers[j];
            LockCaller now = caller_in(after, lock->name, was->name);
            table_cell(table, lock->name);
            table_cell(table, was->name);
            table_cell(table, phrase_number(was->contended).text);
            table_cell(table, phrase_number(now.contended).text);
            table_cell(table, phrase_time(was->wait_total).text);
            table_cell(table, phrase_time(now.wait_total).text);
        }
    }
}

static void add_change(Page *page, const Study *study, const StudiedChange *change)
{
    const ChangeResult *result = change->result;
    page_paragraph(page, "%s: %s.", result->name, verdict_name(change->verdict));
    page_line(page, "From the ranges alone: %s.", estimate_words(page, change->prior_gain, MEASURE_GAIN, ""));
    if (study->unknown_count > 0)
        page_line(page, "From the fit: %s.", estimate_words(page, result->gain, MEASURE_GAIN, ""));
    result_add_cautions(result->run, result->name, page);
    PageTable *table = page_table(page, NULL, "figure|>before|>after|>95% interval|>published|agrees");
    for (size_t i = 0; i < change->figure_count; i++)
        add_figure_row(table, &change->figures[i]);
    for (size_t i = 0; i < change->figure_count; i++)
        if (change->figures[i].not_reproduced)
            page_paragraph(page, "Not reproduced: %s", change->figures[i].not_reproduced);
    if (study->itemise) {
        add_savings(page, result);
        add_lock_waits(page, study->comparison->baseline, result->run);
    }
}

static void add_unknowns(Page *page, const Study *study)
{
    PageTable *table = page_table(page, "What was fitted", "unknown|>range|>median|>95% of the fit");
    for (size_t i = 0; i < study->unknown_count; i++) {
        const FittedUnknown *unknown = &study->unknowns[i];
        Measure measure = measure_of_unit(unknown->prior.unit);
        table_cell(table, unknown->prior.name);
        add_range_cell(table, measure, unknown->prior.low, unknown->prior.high);
        table_cell(table, phrase(measure, unknown->median).text);
        add_range_cell(table, measure, unknown->low, unknown->high);
    }
}

static void add_curve_table(Page *page, const StudyCurve *curve, Axis y)
{
    PageTable *table = page_table(page, curve->title, NULL);
    table_column(table, curve->label, true);
    for (size_t i = 0; i < curve->series_count; i++) {
        table_column(table, curve->series[i].change ? curve->series[i].change : y.label, true);
        table_column(table, "95% interval", true);
    }
    if (curve->published_count > 0)
        table_column(table, "published", true);
    for (size_t x = 0; x < curve->x_count; x++) {
        table_cell(table, phrase(measure_of_unit(curve->unit), curve->xs[x]).text);
        for (size_t i = 0; i < curve->series_count; i++)
            table_estimate(table, curve->series[i].values[x], y.measure);
        PublishedPoint here = {.low = NAN, .high = NAN};
        for (size_t i = 0; i < curve->published_count; i++)
            if (curve->published[i].x == curve->xs[x])
                here = curve->published[i];
        if (curve->published_count > 0)
            add_range_cell(table, y.measure, here.low, here.high);
    }
}

static void add_curve_figure(Page *page, const StudyCurve *curve, Axis y)
{
    Figure *figure = page_figure(page, FIGURE_CURVES, curve->name, curve->title);
    figure->x =
        (Axis){arena_text(&page->arena, curve->label), measure_of_unit(curve->unit), curve->xs[0] > 0};
    figure->y = y;
    for (size_t i = 0; i < curve->series_count; i++) {
        Series *series =
            figure_series(figure, curve->series[i].change ? curve->series[i].change : "predicted");
        for (size_t x = 0; x < curve->x_count; x++)
            series_add(series, estimate_point(curve->xs[x], curve->series[i].values[x], NULL));
    }
    if (curve->published_count == 0)
        return;
    Series *marks = figure_series(figure, "published");
    marks->role = SERIES_MEASURED;
    for (size_t i = 0; i < curve->published_count; i++) {
        PublishedPoint point = curve->published[i];
        series_add(marks, (Point){point.x, (point.low + point.high) / 2, point.low, .high = point.high});
    }
}

static void add_curve(Page *page, const Study *study, const StudyCurve *curve)
{
    Axis y = curve->series[0].change ? (Axis){"gain", MEASURE_GAIN, false}
                                     : metric_axis(study->comparison->baseline->metric);
    add_curve_table(page, curve, y);
    if (curve->series[0].change)
        page_paragraph(page,
                       "These are at typical values of the unknowns, so the intervals hold noise alone.");
    add_curve_figure(page, curve, y);
    Measure measure = measure_of_unit(curve->unit);
    for (size_t i = 0; i < curve->series_count; i++) {
        size_t loss = curve->series[i].first_loss;
        if (loss > 0)
            page_line(page, "%s starts to lose between %s and %s %s.", curve->series[i].change,
                      phrase(measure, curve->xs[loss - 1]).text, phrase(measure, curve->xs[loss]).text,
                      curve->label);
    }
}

static void add_study(Page *page, const Study *study)
{
    page_heading(page, "%s", study->name);
    if (study->description)
        page_line(page, "%s", study->description);
    if (study->source)
        page_line(page, "Source: %s", study->source);
    if (study->illustration)
        page_line(page, "An illustration, never counted as a hit: %s", study->illustration);
    if (study->note)
        page_line(page, "%s", study->note);
    result_add_cautions(study->comparison->baseline, "baseline", page);
    for (size_t i = 0; i < study->comparison->change_count; i++)
        add_change(page, study, &study->changes[i]);
    for (size_t i = 0; i < study->curve_count; i++)
        add_curve(page, study, &study->curves[i]);
    add_unknowns(page, study);
}

void studies_report_tables(Page *page, Study *const *studies, size_t count)
{
    if (count == 0)
        return;
    add_summary(page, studies, count);
    for (size_t i = 0; i < count; i++)
        add_study(page, studies[i]);
}
