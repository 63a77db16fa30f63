#include "report/answers/validation/patches_report.h"

#include <math.h>

#include "report/answers/runs/result_json.h"

static const struct {
    const char *key, *words;
} predictors[PREDICTOR_COUNT] = {{"hotline", "hotline"},
                                 {"envelope", "the envelope, 1 / (1 - share)"},
                                 {"square_root", "its square root"},
                                 {"constant", "+60%, whatever the patch"}};

static void add_answer(const PatchScores *scores, Page *page)
{
    double best = INFINITY, worst = 0;
    for (size_t i = PREDICTOR_HOTLINE + 1; i < PREDICTOR_COUNT; i++) {
        best = fmin(best, scores->scores[i].factor);
        worst = fmax(worst, scores->scores[i].factor);
    }
    page_answer(
        page,
        "Over %zu real patch%s, the predicted speed-up is off by a factor of %.2f; three plain rules are "
        "off by %.2f to %.2f.",
        scores->count, scores->count == 1 ? "" : "es", scores->scores[PREDICTOR_HOTLINE].factor, best, worst);
    if (scores->answered)
        page_line(page, "%zu of %zu intervals hold the outcome, and the median one spans a factor of %.2f.",
                  scores->scores[PREDICTOR_HOTLINE].held, scores->count,
                  scores->scores[PREDICTOR_HOTLINE].median_span);
    page_line(page, "%zu are off by more than a factor of 2.", scores->scores[PREDICTOR_HOTLINE].far_off);
    if (scores->limits_known)
        page_line(page,
                  "The limit after the patch is named rightly in %zu of the %zu whose profiles show it.",
                  scores->limits_named, scores->limits_known);
    if (scores->answered < scores->count)
        page_line(page, "%zu gave no answer, which is scored as a prediction of no gain.",
                  scores->count - scores->answered);
    page_line(page, "These are the cases that hotline was developed on.");
    if (scores->each_left_out)
        page_line(page, "Each has the model's error that the others teach. Together they teach %.2f.",
                  scores->learnt);
    else
        page_line(page, "They have the shipped error, which they helped to teach. Name no case to have "
                        "each left out.");
}

static void add_tables(const PatchScores *scores, Page *page)
{
    PageTable *table = page_table(page, "Scores", "predictor|>score|>within 1.25");
    for (size_t i = 0; i < PREDICTOR_COUNT; i++) {
        table_cell(table, predictors[i].words);
        table_format(table, "%.2f", scores->scores[i].factor);
        table_format(table, "%zu of %zu", scores->scores[i].close, scores->count);
    }
    table = page_table(page, "Patches", "patch|>measured|>predicted|>95% interval|held|>error|>envelope's");
    for (const PatchCase *patch = scores->cases; patch < scores->cases + scores->count; patch++) {
        table_cell(table, patch->name);
        table_cell(table, phrase_gain(patch->measured).text);
        table_cell(table, phrase_gain(patch->gain.mean).text);
        table_cell(table,
                   patch->failure ? "" : phrase_range(MEASURE_GAIN, patch->gain.low, patch->gain.high).text);
        table_cell(table, patch->grades[PREDICTOR_HOTLINE].held ? "yes" : "no");
        table_format(table, "%.2f", grade_factor(patch->grades[PREDICTOR_HOTLINE]));
        table_format(table, "%.2f", grade_factor(patch->grades[PREDICTOR_ENVELOPE]));
    }
    for (const PatchCase *patch = scores->cases; patch < scores->cases + scores->count; patch++)
        if (patch->failure)
            page_paragraph(page, "%s: %s", patch->name, patch->failure);
    page->html_only = true;
    table = page_table(page, "Sources", "patch|measured by|doubt");
    for (const PatchCase *patch = scores->cases; patch < scores->cases + scores->count; patch++) {
        table_cell(table, patch->name);
        table_cell(table, patch->source);
        table_cell(table, patch->doubt ? patch->doubt : "");
    }
    page->html_only = false;
}

static void add_figure(const PatchScores *scores, Page *page)
{
    Figure *figure = page_figure(page, FIGURE_SCATTER, "patches", "Real patches: predicted against measured");
    figure->x = (Axis){.label = "measured speed-up", .measure = MEASURE_NUMBER, .logarithmic = true};
    figure->y = (Axis){.label = "predicted speed-up", .measure = MEASURE_NUMBER, .logarithmic = true};
    Series *own = figure_series(figure, predictors[PREDICTOR_HOTLINE].words),
           *envelope = figure_series(figure, predictors[PREDICTOR_ENVELOPE].words);
    for (const PatchCase *patch = scores->cases; patch < scores->cases + scores->count; patch++) {
        double measured = 1 + patch->measured;
        series_add(own, (Point){.x = measured,
                                .y = 1 + patch->gain.mean,
                                .low = 1 + patch->gain.low,
                                .high = 1 + patch->gain.high});
        series_add(envelope, (Point){.x = measured, .y = 1 + patch->predicted[PREDICTOR_ENVELOPE]});
    }
}

static void put_case(const PatchCase *patch, json_t *row)
{
    json_put_text(row, "name", patch->name);
    json_put_text(row, "group", patch->group);
    json_put_number(row, "measured", patch->measured);
    json_put(row, "gain", estimate_json(patch->gain));
    json_put(row, "simulated_gain", estimate_json(patch->simulated_gain));
    json_put(row, "held", json_boolean(patch->grades[PREDICTOR_HOTLINE].held));
    json_put_number(row, "span", patch->grades[PREDICTOR_HOTLINE].span);
    json_put_number(row, "error", grade_factor(patch->grades[PREDICTOR_HOTLINE]));
    json_t *rivals = json_put(row, "rivals", json_object());
    for (size_t i = PREDICTOR_HOTLINE + 1; i < PREDICTOR_COUNT; i++) {
        json_t *rival = json_put(rivals, predictors[i].key, json_object());
        json_put_number(rival, "gain", patch->predicted[i]);
        json_put_number(rival, "error", grade_factor(patch->grades[i]));
    }
    json_put(row, "names_limit", patch->after ? json_boolean(patch->names_limit) : json_null());
    json_put_text(row, "failure", patch->failure);
    json_put_text(row, "source", patch->source);
    json_put_text(row, "doubt", patch->doubt);
}

static void add_data(const PatchScores *scores, Output *output)
{
    json_t *rows = json_put(output->json, "patches", json_array());
    for (size_t i = 0; i < scores->count; i++)
        put_case(&scores->cases[i], json_push_object(rows));
    output_rows(output, "patches", rows);
    json_t *summary = json_put(output->json, "patch_summary", json_object());
    json_put_count(summary, "cases", scores->count);
    json_put_count(summary, "answered", scores->answered);
    json_put_count(summary, "held", scores->scores[PREDICTOR_HOTLINE].held);
    json_put_number(summary, "median_span", scores->scores[PREDICTOR_HOTLINE].median_span);
    json_put_count(summary, "far_off", scores->scores[PREDICTOR_HOTLINE].far_off);
    json_put_count(summary, "limits_known", scores->limits_known);
    json_put_count(summary, "limits_named", scores->limits_named);
    if (scores->each_left_out) {
        json_t *learnt = json_put(summary, "learnt", json_object());
        json_put_number(learnt, "error", scores->learnt);
    }
    rows = json_put(summary, "scores", json_array());
    for (size_t i = 0; i < PREDICTOR_COUNT; i++) {
        json_t *row = json_push_object(rows);
        json_put_text(row, "predictor", predictors[i].key);
        json_put_number(row, "score", scores->scores[i].factor);
        json_put_count(row, "close", scores->scores[i].close);
    }
    output_rows(output, "scores", rows);
}

void patches_report(const PatchScores *scores, Output *output)
{
    add_answer(scores, &output->page);
    add_tables(scores, &output->page);
    add_figure(scores, &output->page);
    add_data(scores, output);
}
