#include "report/answers/validation/benchmarks_report.h"

#include <math.h>
#include <string.h>

void benchmarks_report_answer(Page *page, const Benchmarks *benchmarks)
{
    const BenchmarkScore *all = &benchmarks->overall;
    if (all->hotline.count == 0)
        return;
    page_answer(page, "Benchmarks: the median error is %s and the 90th percentile %s, over %s on %s.",
                phrase_share(all->hotline.median).text, phrase_share(all->hotline.p90).text,
                phrase_count((double)all->hotline.count, "predicted point").text,
                phrase_count((double)benchmarks->machine_count, "machine").text);
    if (all->from_levels.count)
        page_line(page, "Given only each machine's levels, the median error is %s on the %s with think time.",
                  phrase_share(all->from_levels.median).text,
                  phrase_count((double)all->from_levels.count, "point").text);
    page_line(page, "They are a development set: the model's mechanisms were chosen with them in view.");
}

static void add_summary_cells(PageTable *table, Score summary)
{
    table_cell(table, phrase_share(summary.median).text);
    table_cell(table, phrase_share(summary.p90).text);
}

static void add_score_row(PageTable *table, const char *machine, Score ours, Score rival)
{
    table_cell(table, machine ? machine : "all");
    table_format(table, "%zu", ours.count);
    add_summary_cells(table, ours);
    add_summary_cells(table, rival);
}

static void add_scores(Page *page, const Benchmarks *benchmarks)
{
    PageTable *handoff =
        page_table(page, "Errors on the predicted points, beside one hand-off for each access",
                   "machine|>points|>median|>90th|>one hand-off: median|>90th");
    PageTable *usl = page_table(page,
                                "Errors past each curve's first three points, beside the Universal "
                                "Scalability Law fitted to those",
                                "machine|>points|>median|>90th|>USL: median|>90th");
    for (size_t i = 0; i <= benchmarks->machine_count; i++) {
        const BenchmarkScore *score =
            i < benchmarks->machine_count ? &benchmarks->machines[i] : &benchmarks->overall;
        add_score_row(handoff, score->machine, score->hotline, score->one_handoff);
        add_score_row(usl, score->machine, score->hotline_beside_usl, score->usl);
    }
    const BenchmarkScore *all = &benchmarks->overall;
    if (all->hotline_with_easy.count > all->hotline.count)
        page_paragraph(page,
                       "Curves without contention are easy and are left out. With them, the median is "
                       "%s and the 90th percentile %s.",
                       phrase_share(all->hotline_with_easy.median).text,
                       phrase_share(all->hotline_with_easy.p90).text);
}

static double relative_error(double predicted, const BenchmarkPoint *point)
{
    return predicted / point->measured - 1;
}

static void add_point_row(PageTable *table, const BenchmarkPoint *point)
{
    table_cell(table, point->name);
    table_format(table, "%u", point->cpus);
    table_cell(table, point->fitted ? "fit" : point->easy ? "predict, easy" : "predict");
    table_cell(table, phrase_number(point->measured).text);
    table_cell(table, phrase_number(point->predicted).text);
    table_cell(table, phrase_gain(relative_error(point->predicted, point)).text);
    table_cell(table, phrase_gain(relative_error(point->one_handoff, point)).text);
    table_cell(table, isnan(point->usl) ? "-" : phrase_gain(relative_error(point->usl, point)).text);
}

static void add_fitted_figures(Page *page, const BenchmarkScore *score)
{
    Text list = {0};
    for (size_t i = 0; i < score->figure_count; i++) {
        const CurveParameter *figure = &score->figures[i];
        text_format(&list, "%s%s ", i ? ", " : "", figure->name);
        quantity_write(figure->quantity, 3, &list);
        if (figure->scenario)
            text_format(&list, " (%s)", figure->scenario->name);
    }
    page_paragraph(page, "Fitted: %s.", score->figure_count ? text_string(&list) : "nothing");
    text_free(&list);
}

static void add_machine(Page *page, const Benchmarks *benchmarks, const BenchmarkScore *score, Figure *figure)
{
    page_heading(page, "%s", score->machine);
    add_fitted_figures(page, score);
    PageTable *table =
        page_table(page, NULL, "benchmark|>CPUs|use|>measured|>hotline|>error|>one hand-off|>USL");
    Series *series = figure_series(figure, score->machine);
    for (size_t i = 0; i < benchmarks->point_count; i++) {
        const BenchmarkPoint *point = &benchmarks->points[i];
        if (strcmp(point->machine, score->machine) != 0)
            continue;
        add_point_row(table, point);
        if (!point->fitted)
            series_add(series, (Point){.x = point->measured, .y = point->predicted});
    }
}

void benchmarks_report_tables(Page *page, const Benchmarks *benchmarks)
{
    if (benchmarks->point_count == 0)
        return;
    add_scores(page, benchmarks);
    Figure *figure = page_figure(page, FIGURE_SCATTER, "benchmarks", "Predicted against measured");
    figure->x = (Axis){"measured operations a second", MEASURE_NUMBER, true};
    figure->y = (Axis){"predicted operations a second", MEASURE_NUMBER, true};
    for (size_t i = 0; i < benchmarks->machine_count; i++)
        add_machine(page, benchmarks, &benchmarks->machines[i], figure);
}

static void put_summary(json_t *score, const char *key, Score summary)
{
    json_t *json = json_put(score, key, json_object());
    json_put_count(json, "points", summary.count);
    json_put_number(json, "median", summary.median);
    json_put_number(json, "p90", summary.p90);
}

static void put_score(json_t *json, const BenchmarkScore *score)
{
    json_put_text(json, "machine", score->machine ? score->machine : "all");
    put_summary(json, "hotline", score->hotline);
    put_summary(json, "one_handoff", score->one_handoff);
    put_summary(json, "usl", score->usl);
    put_summary(json, "hotline_beside_usl", score->hotline_beside_usl);
    put_summary(json, "hotline_with_easy", score->hotline_with_easy);
    put_summary(json, "from_levels", score->from_levels);
    json_put_text(json, "refitted", score->refitted);
    json_t *figures = json_put(json, "figures", json_array());
    for (size_t i = 0; i < score->figure_count; i++) {
        const CurveParameter *figure = &score->figures[i];
        json_t *item = json_push_object(figures);
        json_put_text(item, "name", figure->name);
        json_put_text(item, "scenario", figure->scenario ? figure->scenario->name : NULL);
        json_put_number(item, "value", figure->quantity.value);
        Text typed = {0};
        quantity_write(figure->quantity, 3, &typed);
        json_put_text(item, "text", text_string(&typed));
        text_free(&typed);
    }
}

static void put_point(json_t *json, const BenchmarkPoint *point)
{
    json_put_text(json, "machine", point->machine);
    json_put_text(json, "name", point->name);
    json_put_count(json, "cpus", point->cpus);
    json_put_number(json, "measured", point->measured);
    json_put_number(json, "predicted", point->predicted);
    json_put(json, "fitted", json_boolean(point->fitted));
    json_put(json, "easy", json_boolean(point->easy));
    json_put_number(json, "error", relative_error(point->predicted, point));
    json_put_number(json, "one_handoff", point->one_handoff);
    json_put_number(json, "usl", point->usl);
    json_put(json, "think_time", json_boolean(point->has_think_time));
    json_put_number(json, "from_levels", point->from_levels);
}

void benchmarks_report_data(Output *output, const Benchmarks *benchmarks)
{
    json_t *points = json_put(output->json, "benchmarks", json_array());
    json_t *scores = json_put(output->json, "errors", json_array());
    if (benchmarks->point_count == 0)
        return;
    for (size_t i = 0; i < benchmarks->point_count; i++)
        put_point(json_push_object(points), &benchmarks->points[i]);
    for (size_t i = 0; i < benchmarks->machine_count; i++)
        put_score(json_push_object(scores), &benchmarks->machines[i]);
    put_score(json_push_object(scores), &benchmarks->overall);
    output_rows(output, "benchmarks", points);
    output_rows(output, "errors", scores);
}
